"""`cardgen rulebook`, on small projects."""

import builtins
import errno
import os
import re
import subprocess
import sys

import pytest
from fontTools.ttLib import TTFont

from cardgen.faces.bundled_fonts import FONT_FILES
from cardgen.rulebook.printing import booklet, pango
from tests.rulebook.helpers import HtmlPage, ParsedPdf, make_chapter_file, normalise_text

MINIMAL_FILES = {
    "card_data/packs/mine.yaml": """
        cards:
          - {id: wolf, name: "Wolf <b {{ 7*7 }}", text: "**Bite** for 3 ♠ [[icon:sword]] <script>"}
        """,
    "card_data/decks/mine.yaml": "game: none\npacks: [mine]",
}


@pytest.fixture
def rulebook_runner(cardgen, project_factory, tmp_path):
    def run_rulebook(files, *options):
        project = project_factory(files, base=MINIMAL_FILES)
        return cardgen("rulebook", "--project", project.directory, "-o", tmp_path / "out", *options)

    return run_rulebook


def read_rulebook_pdf(tmp_path):
    return ParsedPdf((tmp_path / "out/rulebook.pdf").read_bytes())


@pytest.mark.slow
def test_project_with_only_cards_builds_a_rulebook(rulebook_runner, tmp_path):
    result = rulebook_runner({}, "--paper", "Letter")
    pdf = read_rulebook_pdf(tmp_path)
    assert (result.status, result.err, set(pdf.page_sizes)) == (0, "", {(216, 279)})
    assert f"{len(pdf.page_sizes)} Letter pages" in result.out
    text = " ".join(pdf.page_texts)
    assert all(literal in text for literal in ("Wolf <b {{ 7*7 }}", "Bite for 3 ♠", "<script>"))
    assert not re.search("players|Glossary|house ruling", text)
    page = HtmlPage((tmp_path / "out/rulebook.html").read_text(encoding="utf-8"))
    assert not page.find_by_tag("script") and page.find_by_tag("svg")


def test_a_booklet_folds_into_reading_order(rulebook_runner, tmp_path):
    aid = {"card_data/rules/90-aid.md": "---\ntitle: Quick look\npart: aid\n---\nBite."}
    result = rulebook_runner(
        aid | make_chapter_file("Howl." + "\n\nWait." * 40 + "\n\nSleep."), "--booklet"
    )
    pdf = read_rulebook_pdf(tmp_path)
    assert set(pdf.page_sizes) == {(297, 210)} and "2 A4 sheets" in result.out
    assert "short edge" in result.out

    def get_half_page_text(side, right):
        page = pdf.document[side]
        middle = page.get_width() / 2
        text = page.get_textpage().get_text_bounded(left=middle * right, right=middle * (1 + right))
        return normalise_text(text)

    # Reading order of the folded stack: right half of the first side, left half of the second, and
    # so on.
    reading_order = [(0, 1), (1, 0), (2, 1), (3, 0), (3, 1), (2, 0), (1, 1), (0, 0)]
    pages = [get_half_page_text(*half_page) for half_page in reading_order]
    expected = ["rulebook", "howl", "sleep", "index", "", "", "", "quicklook"]
    assert all(
        word in page if word else not page for word, page in zip(expected, pages, strict=True)
    )


@pytest.mark.parametrize("pages", range(1, 18))
def test_any_booklet_has_each_page_once_and_in_order(pages):
    sides = booklet.pair_booklet_pages(pages)
    inward = [side[1 - n % 2] for n, side in enumerate(sides)]
    outward = [side[n % 2] for n, side in enumerate(sides)][::-1]
    assert len(sides) % 2 == 0
    assert inward + outward == [*range(pages), *[None] * (-pages % 4)]


@pytest.mark.slow
def test_output_is_reproducible_across_processes(rulebook_runner, tmp_path):
    rulebook_runner({"card_data/game.yaml": "name: Orchard"})
    moved = (tmp_path / "orchard").rename(tmp_path / "elsewhere").as_posix()
    command = ["-m", "cardgen", "rulebook", "--project", moved, "-o", tmp_path / "again"]
    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    subprocess.run([sys.executable, *command], check=True, env=environment, capture_output=True)
    for name in ("rulebook.pdf", "rulebook.html"):
        assert (tmp_path / "again" / name).read_bytes() == (tmp_path / "out" / name).read_bytes()


@pytest.mark.slow
def test_long_aid_shrinks_to_one_page_or_overflows_untruncated(rulebook_runner, tmp_path):
    def make_aid_chapter(lines):
        steps = "\n".join(f"- Step{number}x" for number in range(lines))
        return make_chapter_file(steps, "title: Quick look\npart: aid")

    (diagnostic,) = rulebook_runner(make_aid_chapter(84), "--paper", "a5").err.splitlines()
    assert diagnostic.startswith("note: the player aid is too long for a card")
    assert all(
        word in read_rulebook_pdf(tmp_path).page_texts[-1]
        for word in ("Quick look", "Step0x", "Step83x")
    )
    assert "does not fit one page" in rulebook_runner(make_aid_chapter(180), "--paper", "a5").err
    text = "".join(read_rulebook_pdf(tmp_path).page_texts)
    assert all(f"Step{number}x" in text for number in range(180))


@pytest.mark.slow
def test_a_table_too_wide_for_the_page_is_reported(rulebook_runner):
    result = rulebook_runner(make_chapter_file("|" + " Heading |" * 30 + "\n|" + "---|" * 30))
    assert result.status == 0 and "text runs off page 2" in result.err


@pytest.mark.slow
def test_entry_longer_than_a_page_is_not_truncated(rulebook_runner, tmp_path):
    rule = " ".join(f"word{number}x" for number in range(900))
    pack = {"card_data/packs/mine.yaml": f"cards: [{{id: wolf, name: Wolf, rule: {rule}}}]"}
    assert rulebook_runner(pack, "--paper", "a5").err == ""
    assert re.findall(r"word\d+x", " ".join(read_rulebook_pdf(tmp_path).page_texts)) == rule.split()


@pytest.mark.slow
def test_long_index_starts_under_heading_and_is_complete(rulebook_runner, tmp_path):
    titles = [f"The extraordinarily long road to town{number}x" for number in range(75)]
    assert (
        rulebook_runner(
            make_chapter_file("\n".join(f"## {t}\nGo." for t in titles)), "--paper", "a5"
        ).err
        == ""
    )
    pdf = read_rulebook_pdf(tmp_path)
    first = pdf.get_page_index("book.index")
    assert "town0x" in pdf.page_texts[first]
    assert re.findall(r"town\d+x", "".join(pdf.page_texts[first:])) == [
        t.split()[-1] for t in titles
    ]


def test_error_writes_no_output(rulebook_runner, tmp_path):
    result = rulebook_runner(make_chapter_file("[[card:wolff]]"))
    assert result.status == 2 and "10-play.md:4" in result.err
    assert not (tmp_path / "out").exists()


def test_unknown_paper_is_an_error(rulebook_runner):
    result = rulebook_runner({}, "--paper", "lettre")
    assert result.status == 2 and "did you mean 'letter'" in result.err


def test_a_file_outside_the_project_is_never_loaded(rulebook_runner, tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("private")
    cover = f"<a rel='attachment' href='{private.as_uri()}'>x</a>"
    result = rulebook_runner({"templates/rulebook/cover.html": cover})
    assert result.status == 2 and "fetches nothing" in result.err


def test_corrupt_image_is_an_error(rulebook_runner):
    result = rulebook_runner(
        make_chapter_file("\n\n![](map.png)") | {"card_data/map.png": b"not a picture"}
    )
    assert result.status == 2 and "10-play.md:4" in result.err and "map.png" in result.err


def test_a_stylesheet_applies_and_its_typos_are_reported(rulebook_runner, tmp_path):
    css = "/*\n*/ .cover { background: #ff0000 } p { background: url(a.svg) }\nh1 { colr: red }"
    blank = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'
    result = rulebook_runner({"templates/rulebook/extra.css": css, "a.svg": blank})
    (warning,) = result.err.splitlines()
    assert result.status == 0 and "extra.css:3" in warning and "colr" in warning
    cover = read_rulebook_pdf(tmp_path).document[0].render(scale=0.5).to_pil()
    assert cover.getpixel((25, 200))[:3] == (255, 0, 0)


@pytest.mark.slow
def test_missing_glyph_is_reported_until_custom_font_provides_it(rulebook_runner, tmp_path):
    assert "U+72FC" in rulebook_runner(make_chapter_file("The 狼 bites.")).err
    font = TTFont(FONT_FILES["regular"], lazy=True)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap = {ord("狼"): table.cmap[ord("W")], ord(" "): table.cmap[ord(" ")]}
    font.save(tmp_path / "own.ttf")
    files = {
        "own.ttf": (tmp_path / "own.ttf").read_bytes(),
        "card_data/game.yaml": "fonts: [{id: own, regular: own.ttf}]",
    }
    assert rulebook_runner(files).err == ""
    fonts = read_rulebook_pdf(tmp_path).reader.pages[1]["/Resources"]["/Font"].values()
    assert any("Fallback" in font.get_object()["/BaseFont"] for font in fonts)


def test_missing_pango_writes_html_and_reports_install_command(
    rulebook_runner, tmp_path, monkeypatch
):
    real_import = builtins.__import__

    def import_without_pango(name, *arguments, **options):
        if name.startswith("weasyprint"):
            raise OSError("cannot load library 'libpango-1.0-0'")
        return real_import(name, *arguments, **options)

    monkeypatch.delitem(sys.modules, "cardgen.rulebook.printing.pdf", raising=False)
    monkeypatch.delattr("cardgen.rulebook.printing.pdf", raising=False)
    monkeypatch.setattr(builtins, "__import__", import_without_pango)
    result = rulebook_runner({})
    assert result.status == 2 and pango.get_install_instructions() in result.err
    assert [path.name for path in (tmp_path / "out").glob("rulebook.*")] == ["rulebook.html"]


@pytest.mark.parametrize(
    ("system", "release", "command"),
    [
        ("darwin", {}, "brew install pango"),
        ("darwin", {}, "export DYLD_FALLBACK_LIBRARY_PATH="),
        ("win32", {}, "UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango"),
        ("linux", {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "apt install libpango"),
        ("linux", {"ID": "fedora"}, "dnf install pango"),
        ("linux", {}, "package manager"),
    ],
)
def test_pango_install_command_matches_platform(monkeypatch, system, release, command):
    monkeypatch.setattr(pango.sys, "platform", system)
    monkeypatch.setattr(pango.platform, "freedesktop_os_release", lambda: release)
    assert command in pango.get_install_instructions()


def test_full_temporary_directory_is_an_error_with_hint(rulebook_runner, tmp_path, monkeypatch):
    def raise_disk_full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("weasyprint.text.fonts.FontConfiguration.add_font_face", raise_disk_full)
    result = rulebook_runner({})
    assert result.status == 2
    assert re.search("temporary folder.*No space left on device.*TMPDIR", result.err)
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("| Roll | Outcome |\n|---|---|\n", "| {} | Take a token |\n"),
        ("", "- Token {}: take it, and pass it to the left.\n"),
    ],
)
def test_long_table_or_list_continues_in_second_aid_column(rulebook_runner, tmp_path, head, row):
    steps = "## Step\n\n- Draw a card.\n- Play a card.\n- Discard a card.\n\n" * 2
    rows = "".join(row.format(number) for number in range(101, 131))
    text = f"---\ntitle: Aid\npart: aid\n---\n{steps}## Rolls\n\n{head}{rows}\n{steps}"
    assert "warning" not in rulebook_runner({"card_data/rules/90-aid.md": text}).err
    last = read_rulebook_pdf(tmp_path).page_texts[-1]
    assert re.findall(r"1\d\d", last) == [str(number) for number in range(101, 131)]
    assert last.count("Outcome") == 2 * bool(head)
