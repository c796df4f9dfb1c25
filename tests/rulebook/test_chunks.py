"""A long card reference, which is laid out in cached chunks."""

import re

import pytest
import weasyprint
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from cardgen.catalog import load_deck
from cardgen.core.cache import Cache
from cardgen.rulebook import RulebookOptions, build_rulebook
from cardgen.rulebook.printing import chunks
from tests.rulebook.helpers import ParsedPdf, make_chapter_file, make_png_bytes, write_project

CARD_NUMBERS = range(101, 125)
ENTRY_ID = re.compile(r'<article class="entry" id="card\.c(\d+)"')
FILES = {
    "card_data/game.yaml": "name: Wolves",
    "card_data/decks/mine.yaml": "game: none\npacks: [mine]",
    "card_data/rules/90-tips.md": "---\ntitle: Tips\npart: extra\n---\nKeep [[card:c102]].",
    **make_chapter_file("Start with [[card:c124]].\n\n[[cards:c102]]"),
}


@pytest.fixture(scope="module", autouse=True)
def small_chunks():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chunks, "MIN_CHUNK_ENTRIES", 8)
        patch.setattr(chunks, "MAX_CHUNK_ENTRIES", 8)
        yield


def build_book(directory, overrides=None, files=None, **options):
    """`overrides` maps card numbers to the YAML keys that replace their text."""
    overrides = {
        103: 'rule: "See [[chapter:tips]]."',
        120: 'rule: "Recall [[chapter:play]] and [[card:c101]]."',
    } | (overrides or {})
    cards = "".join(
        f"- {{id: c{number}, name: Wolf{number}x, {overrides.get(number, 'text: Bite.')}}}\n"
        for number in CARD_NUMBERS
    )
    files = {"card_data/packs/mine.yaml": f"cards:\n{cards}"} | (files or {})
    project = write_project(directory, files, FILES)
    return build_rulebook(project, load_deck(project, "mine"), RulebookOptions(**options))


def read_pdf(artifacts):
    return ParsedPdf(artifacts.files["rulebook.pdf"])


def get_page_text(pdf, index):
    return " ".join(pdf.page_texts[index].split())


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return Cache(tmp_path_factory.mktemp("cache"), "test")


@pytest.fixture(scope="module")
def book(tmp_path_factory, cache):
    """The unedited book, whose layouts are in `cache`."""
    with cache.activate():
        artifacts = build_book(tmp_path_factory.mktemp("book"))
    assert artifacts.diagnostics == ()
    return read_pdf(artifacts)


@pytest.fixture
def layout_calls(monkeypatch):
    """The card numbers of each document that WeasyPrint is given."""
    calls, parse_html = [], weasyprint.HTML

    def record_call(*, string, **options):
        calls.append([int(number) for number in ENTRY_ID.findall(string)])
        return parse_html(string=string, **options)

    monkeypatch.setattr(weasyprint, "HTML", record_call)
    return calls


def assert_page_references_are_correct(pdf):
    def get_page_number(anchor):
        return pdf.get_page_index(anchor) + 1

    index = " ".join(" ".join(pdf.page_texts[pdf.get_page_index("book.index") :]).split())
    for number in CARD_NUMBERS:
        page_number = get_page_number(f"card.c{number}")
        assert re.search(rf"Wolf{number}x\s+1 card", pdf.page_texts[page_number - 1])
        assert re.search(rf"Wolf{number}x ?(\d+, ?)?{page_number}\b", index)
    text = " ".join(" ".join(pdf.page_texts).split())
    assert f"See Tips (page {get_page_number('chapter.tips')})" in text
    assert f"Recall Play (page {get_page_number('chapter.play')})" in text
    contents = "".join(pdf.get_text_rows(pdf.get_page_index("book.contents"))).replace(" ", "")
    assert f"Cardreference{get_page_number('book.reference')}" in contents
    assert f"Tips{get_page_number('chapter.tips')}" in contents


def test_page_references_are_correct_across_chunks(book):
    assert_page_references_are_correct(book)


def test_chunk_pages_have_one_footer_with_their_page_number(book):
    for index in range(book.get_page_index("card.c101"), book.get_page_index("chapter.tips")):
        page = book.document[index]
        footer = page.get_textpage().get_text_bounded(top=page.get_height() * 0.05)
        assert sorted(footer.split()) == sorted([str(index + 1), "Card", "reference"])


def test_links_and_bookmarks_lead_across_chunks(book):
    def get_link_targets(anchor):
        page = book.reader.pages[book.get_page_index(anchor)]
        return {link.get_object().get("/Dest") for link in page["/Annots"]}

    assert {"card.c101", "chapter.play"} <= get_link_targets("card.c120")
    assert "card.c124" in get_link_targets("chapter.play")
    assert "card.c102" in get_link_targets("chapter.tips")
    bookmarks = [
        (mark.get_title(), mark.level, mark.get_dest().get_index())
        for mark in book.document.get_toc()
    ]
    assert bookmarks[-len(CARD_NUMBERS) - 3 :] == [
        ("Card reference", 0, book.get_page_index("book.reference")),
        *((f"Wolf{n}x", 1, book.get_page_index(f"card.c{n}")) for n in CARD_NUMBERS),
        ("Tips", 0, book.get_page_index("chapter.tips")),
        ("Index", 0, book.get_page_index("book.index")),
    ]
    assert [title for title, *_ in bookmarks].count("Card reference") == 1


def test_each_card_image_is_embedded_once(book):
    image_count = len(CARD_NUMBERS) + 5  # the cover's five are larger
    assert book.content.count(b"/DCTDecode") == image_count
    assert b"placeholder" not in book.content


def test_edit_lays_out_only_its_chunk(book, cache, layout_calls, tmp_path):
    edit = {112: "text: Howl twice."}
    with cache.activate():
        rebuilt = build_book(tmp_path, edit)
    assert layout_calls == [list(range(109, 117))]
    assert "Howl twice." in " ".join(read_pdf(rebuilt).page_texts)
    assert rebuilt.files == build_book(tmp_path, edit).files


def test_changed_card_image_needs_no_layout(book, cache, layout_calls, tmp_path):
    with cache.activate():
        rebuilt = build_book(tmp_path, {103: 'text: Growl., rule: "See [[chapter:tips]]."'})
    assert layout_calls == []
    assert read_pdf(rebuilt).content != book.content


def test_edit_that_adds_a_page_renumbers_later_chunks(book, cache, layout_calls, tmp_path):
    with cache.activate():
        pdf = read_pdf(build_book(tmp_path, {112: f"rule: {'Howl again. ' * 600}"}))
    assert pdf.get_page_index("card.c117") > book.get_page_index("card.c117")
    assert not any(117 in call for call in layout_calls)
    assert_page_references_are_correct(pdf)


def test_booklet_has_every_chunk_page(tmp_path):
    pdf = read_pdf(build_book(tmp_path, booklet=True))
    names = re.findall(r"Wolf(\d+)x\s+1 card", " ".join(pdf.page_texts))
    assert sorted(map(int, names)) == list(CARD_NUMBERS)
    assert not pdf.reader.outline and not any("/Annots" in page for page in pdf.reader.pages)


def test_overflow_in_a_chunk_reports_its_page_in_the_book(tmp_path):
    css = '[id="card.c112"] h3 { margin-left: 170mm; white-space: nowrap }'
    artifacts = build_book(tmp_path, files={"templates/rulebook/extra.css": css})
    (diagnostic,) = artifacts.diagnostics
    page_number = read_pdf(artifacts).get_page_index("card.c112") + 1
    assert f"text runs off page {page_number} " in diagnostic.message


def test_custom_running_header_shows_each_pages_first_entry(tmp_path):
    css = """
        .entry h3 { string-set: entry content() }
        @page { @top-center { content: "From " string(entry) } }
        """
    pdf = read_pdf(build_book(tmp_path, files={"templates/rulebook/extra.css": css}))
    first_entries = {pdf.get_page_index(f"card.c{n}"): n for n in reversed(CARD_NUMBERS)}
    assert len(first_entries) > 2
    for index, number in first_entries.items():
        assert f"From Wolf{number}x" in get_page_text(pdf, index)


def test_custom_image_in_every_chunk_is_embedded_once(tmp_path):
    files = {
        "templates/rulebook/extra.css": ".entry h3 { background: url(tile.png) no-repeat }",
        "templates/rulebook/tile.png": make_png_bytes(),
    }
    pdf = read_pdf(build_book(tmp_path, files=files))
    assert len(re.findall(rb"/Width 40\b", pdf.content)) == 1


def test_right_to_left_chunks_have_images_on_the_right(tmp_path):
    pdf = read_pdf(
        build_book(tmp_path, files={"card_data/game.yaml": "name: Wolves\nlanguage: he"})
    )
    page = pdf.document[pdf.get_page_index("card.c112")]
    left_edges = [image.get_bounds()[0] for image in page.get_objects([FPDF_PAGEOBJ_IMAGE])]
    assert len(left_edges) == 8 and min(left_edges) > page.get_width() / 2
