"""`publish` in game.yaml, its defaults, and what the terminal says about them."""

from contextlib import closing

import pypdfium2
import pytest
from playwright.sync_api import expect

from cardgen.pipeline.preview import Preview
from tests.markers import mark_case_slow
from tests.site.helpers import PHONE_VIEWPORT, find_dead_links, read_page, write_project
from tests.site.searching import find_strings
from tests.site.test_secrets import BUILD_OPTIONS, SCRIPT

BUILD = ("build", "--jobs", 1)  # a worker process would load the fonts and templates again
NEXT_YEAR = {
    "card_data/packs/future.yaml": "cards: [{id: wyvern, name: Wyvern}]",
    "card_data/decks/zz-next.yaml": "game: none\npacks: [future]",
}
SCRIPTED = {
    "card_data/games/orchard.py": SCRIPT.replace("PROMPT", "Scriptprompt"),
    "card_data/games/scoring.py": "def get_value(card): return card.fields['points']",
    "card_data/packs/fruit.yaml": "cards: [{id: fig, name: Fig, copies: 20, fields: {points: 1}}]",
    "card_data/decks/fruit.yaml": "{game: orchard, packs: [fruit], players: 2}",
    "card_data/packs/suits.yaml": "cards: [{id: a, name: A, colour: red, number: 1, copies: 30}]"
    "\ncolours: [red]",
    "card_data/decks/shedding.yaml": "{packs: [suits], players: 2}",
}


def set_publish(directory, value):
    (directory / "card_data/game.yaml").write_text(f"name: Menagerie\npublish: {value}\n")


def list_stems(directory):
    return sorted(path.stem for path in directory.glob("*"))


@pytest.mark.parametrize(
    ("publish", "command", "expected"),
    [
        ("", ["site"], ["zoo"]),
        mark_case_slow("", [*BUILD, "zz-next"], ["zz-next"]),
        mark_case_slow("", [*BUILD, "--all"], ["zoo", "zz-next"]),
        mark_case_slow("", [*BUILD, "--published"], ["zoo"]),
        ("{decks: all}", ["site"], ["zoo", "zz-next"]),
        ("{decks: ZZ Next}", ["site"], ["zz-next"]),
        mark_case_slow("{decks: [zoo]}", [*BUILD, "--all"], ["zoo"]),
    ],
)
def test_the_site_has_the_chosen_decks(cardgen, tmp_path, publish, command, expected):
    set_publish(write_project(tmp_path, **NEXT_YEAR), publish)
    assert cardgen(*command).status == 0
    site = tmp_path / "build/site"
    assert list_stems(site / "decks") == expected
    assert bool(find_strings(site, ["Wyvern"])) == ("zz-next" in expected)
    assert find_dead_links(site) == []


@pytest.mark.slow
def test_the_terminal_says_what_is_left_out_on_an_unchanged_build_too(cardgen, tmp_path):
    write_project(tmp_path, **NEXT_YEAR)
    first, second = cardgen(*BUILD, "zoo"), cardgen(*BUILD, "zoo")
    assert "Nothing has changed" in second.err
    for run in (first, second):
        assert run.out.splitlines()[-2:] == [
            "  Published: deck zoo, with 3 card designs.",
            "  Left out: deck zz-next; 1 card design that no published deck has (pack future). "
            "To add, set in card_data/game.yaml: publish: {decks: all}",
        ]


@pytest.mark.slow
def test_a_changed_choice_removes_the_old_files_and_directories(cardgen, tmp_path):
    edition = {"card_data/languages/de.yaml": "cards: {dragon: {name: Drache}}"}
    write_project(tmp_path, **NEXT_YEAR, **SCRIPTED, **edition)
    set_publish(tmp_path, "{decks: all, play: true}")
    site = tmp_path / "build/site"
    assert cardgen(*BUILD, "zz-next").status == cardgen("site", "--language", "de").status == 0
    assert len(find_strings(site, ["Wyvern", "zz-next", "Scriptprompt"])) == 3
    set_publish(tmp_path, "{decks: [zoo]}")
    assert cardgen("site").status == 0
    assert (site / "de/decks/zoo.html").is_file()
    assert find_strings(site, ["Wyvern", "zz-next", "Scriptprompt"]) == {}
    assert [path for path in site.rglob("*") if path.is_dir() and not any(path.iterdir())] == []


@pytest.mark.parametrize(
    ("publish", "options", "expected"),
    [
        ("{decks: all}", [], ["shedding"]),
        ("{decks: all, play: true}", [], ["fruit", "shedding"]),
        ("{decks: all, play: false}", [], []),
        ("{decks: all, play: true}", ["--no-play"], []),
    ],
)
def test_a_script_is_published_only_under_play(cardgen, tmp_path, publish, options, expected):
    set_publish(write_project(tmp_path, **SCRIPTED), publish)
    run, site = cardgen("site", *options), tmp_path / "build/site"
    assert list_stems(site / "play/boxes") == expected
    assert (site / "play.html").exists() == bool(expected)
    assert bool(find_strings(site, ["Scriptprompt"])) == ("fruit" in expected)
    assert ("publish: {play: true}" in run.out) == ("true" not in publish)


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        "Privatename / 0  # Privatecomment",
        "while True:\n        table.turn(table.players[0])  # Privatecomment",
    ],
)
def test_a_report_that_quotes_the_script_is_not_published(cardgen, tmp_path, body):
    script = {"card_data/games/orchard.py": f"def play(table):\n    {body}\n"}
    write_project(tmp_path, **SCRIPTED | script)
    assert "quotes the script" in cardgen("build", "fruit", *BUILD_OPTIONS).err
    assert "playtest.html" in find_strings(tmp_path / "build/fruit", ["Private"])["Private"]
    assert find_strings(tmp_path / "build/site", ["Privatename", "Privatecomment"]) == {}
    assert "Failed" in read_page(tmp_path / "build/site/downloads.html").text


@pytest.mark.slow
def test_a_deck_given_by_path_is_published_only_if_no_deck_is_listed(cardgen, tmp_path):
    write_project(tmp_path, **NEXT_YEAR, **{"drafts/zoo.yaml": "game: none\npacks: [future]"})
    site = tmp_path / "build/site"
    assert cardgen("build", "drafts/zoo.yaml", *BUILD_OPTIONS).status == 0
    assert find_strings(site, ["Wyvern", "Librarian"]).keys() == {"Wyvern"}
    set_publish(tmp_path, "{decks: [zoo]}")
    assert cardgen("build", "drafts/zoo.yaml", *BUILD_OPTIONS).status == 0
    assert find_strings(site, ["Wyvern", "Librarian"]).keys() == {"Librarian"}


@pytest.mark.parametrize(
    ("publish", "message"),
    [
        ("{decks: [zo]}", "unknown deck 'zo'; did you mean 'zoo'?"),
        ("{decks: []}", "the list is empty"),
        ("{decks: [all, zoo]}", "either all or the ids"),
        ("{play: maybe}", "expected true or false"),
        ("{deck: [zoo]}", "did you mean 'decks'?"),
    ],
)
def test_a_bad_choice_is_one_error_and_no_site(cardgen, tmp_path, publish, message):
    set_publish(write_project(tmp_path), publish)
    run = cardgen("site")
    assert run.status == 2 and run.err.count("error:") == 1
    assert "game.yaml:2" in run.err and message in run.err
    assert not (tmp_path / "build").exists()


def test_the_preview_shows_everything(tmp_path):
    set_publish(write_project(tmp_path, **NEXT_YEAR, **SCRIPTED), "{decks: zoo, print_files: no}")
    preview = Preview(tmp_path, tmp_path / "build/site", lambda update: None)
    preview.rebuild()
    assert b"Wyvern" in preview.read_file("cards/wyvern.html")[0]
    assert b"Fig" in preview.read_file("play/decks/fruit.json")[0]
    assert b"PDF for A4" in preview.read_file("builder.html")[0]


def test_without_print_files_there_is_no_card_pdf_and_no_kit(cardgen, tmp_path, visit):
    set_publish(write_project(tmp_path), "{print_files: false}")
    assert "print_files: true" in cardgen(*BUILD).out
    site = tmp_path / "build/site"
    downloads = {path.name for path in (site / "downloads").rglob("*") if path.is_file()}
    assert downloads == {"rulebook.pdf", "rulebook.html"}
    assert (tmp_path / "build/zoo/cards.pdf").is_file()
    assert "not offered for printing" in read_page(site / "downloads.html").text
    assert find_dead_links(site) == []
    builder = visit(site / "builder.html", viewport=PHONE_VIEWPORT)
    expect(builder.locator("[data-part=total]")).to_have_text("4")
    expect(builder.get_by_role("button", name="Download the deck file")).to_be_enabled()
    expect(builder.get_by_role("button", name="PDF for")).to_have_count(0)


def render_backs(file):
    """The second page without its footer, which has the print code."""
    with closing(pypdfium2.PdfDocument(file)) as document:
        return document[1].render(crop=(40, 60, 40, 60)).to_pil().tobytes()


@pytest.mark.slow
@pytest.mark.parametrize("source", ["printer.yaml", "option"])
def test_only_the_authors_pdf_has_the_back_offset(cardgen, tmp_path, source):
    write_project(tmp_path)
    assert cardgen("cards", "-o", "unmoved").status == 0
    if source == "printer.yaml":
        (tmp_path / "card_data/printer.yaml").write_text("back_offsets: [{x: 3, y: -2}]")
    run = cardgen(*BUILD, *(["--back-offset", "3,-2"] if source == "option" else []))
    assert run.status == 0 and "0,0" not in run.text
    expected = render_backs(tmp_path / "unmoved/cards.pdf")
    assert render_backs(tmp_path / "build/site/downloads/zoo/cards.pdf") == expected
    assert render_backs(tmp_path / "build/zoo/cards.pdf") != expected
