"""The downloads page offers only files that are up to date with the project."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from cardgen.catalog import load_project
from cardgen.core import limits
from tests.cli_runner import run_successfully
from tests.sheets.helpers import render_pages
from tests.site.helpers import (
    PHONE_VIEWPORT,
    find_dead_links,
    find_serious_violations,
    read_page,
    write_project,
)

CARDS = {"cards.pdf", "cards-letter.pdf"}
PRINT_FILES = CARDS | {"rulebook.pdf", "rulebook.html"}
PLAYTEST = ("playtest", "--games", "30", "--jobs", "1")
GAME = """
name: Pips
colours: [{id: red, hex: "#CF2B2B"}, {id: blue, hex: "#1F4E9E"}]
colour_set:
  - {id: "1", name: "1", class: number, number: 1, copies: 15}
  - {id: "2", name: "2", class: number, number: 2, copies: 15}
"""


@pytest.fixture(scope="session")
def shared_built_project(tmp_path_factory):
    directory = tmp_path_factory.mktemp("built")
    files = {
        "card_data/game.yaml": GAME,
        "card_data/packs/beasts.yaml": "colours: [red, blue]",
        "card_data/decks/zoo.yaml": "packs: [beasts]\nplayers: 3",
        "card_data/rules/1-play.md": "Match a pip.",
    }
    write_project(directory, **files)
    run_successfully(directory, "build", *PLAYTEST[1:])
    return directory


@pytest.fixture
def built_project(shared_built_project, tmp_path):
    return shutil.copytree(shared_built_project, tmp_path, dirs_exist_ok=True)


def list_downloads(project):
    site = project / "build/site"
    links = {link for link in read_page(site / "downloads.html").links if "downloads/" in link}
    assert links == {file.relative_to(site).as_posix() for file in site.glob("downloads/*/*")}
    return {link.removeprefix("downloads/zoo/") for link in links}


def read_downloads_text(project):
    return read_page(project / "build/site/downloads.html").text


def edit_file(file, old, new):
    file.write_text(file.read_text().replace(old, new))


def test_a_built_deck_is_offered_with_its_playtest_summary(built_project, cardgen):
    shutil.rmtree(built_project / "build/site")
    run = cardgen("site")
    assert (run.status, run.err) == (0, "")
    assert "zoo" in run.out
    assert list_downloads(built_project) == PRINT_FILES | {"playtest.html"}
    for name in list_downloads(built_project) - {"cards-letter.pdf", "playtest.html"}:
        copy = built_project / "build/site/downloads/zoo" / name
        assert copy.read_bytes() == (built_project / "build/zoo" / name).read_bytes()
    assert json.loads((built_project / "build/zoo/playtest.json").read_text())[
        "headline"
    ] in read_downloads_text(built_project)
    assert "7 A4 sheets" in read_downloads_text(built_project)
    assert "decks/zoo.html" in read_page(built_project / "build/site/downloads.html").links
    assert find_dead_links(built_project / "build/site") == []


def test_published_report_is_complete_and_links_to_deck(shared_built_project):
    original = read_page(shared_built_project / "build/zoo/playtest.html")
    published = read_page(shared_built_project / "build/site/downloads/zoo/playtest.html")
    assert set(published.links) - set(original.links) == {"../../downloads.html#zoo"}
    assert published.text.replace("← Pips", "").split() == original.text.split()


def test_the_page_fits_a_phone_and_axe_finds_nothing_serious(shared_built_project, visit):
    page = visit(
        shared_built_project / "build/site/downloads.html",
        viewport=PHONE_VIEWPORT,
        color_scheme="dark",
    )
    assert page.get_by_role("table").is_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE_VIEWPORT["width"]
    assert find_serious_violations(page) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "remaining"),
    [
        ("rules/1-play.md", "pip", "colour", CARDS | {"playtest.html"}),
        ("game.yaml", "#CF2B2B", "#AA0000", {"playtest.html"}),
        ("game.yaml", "15", "16", set()),
        ("decks/zoo.yaml", "players: 3", "players: 3\nsize: poker", {"playtest.html"}),
        ("game.yaml", "name: Pips", "name: Pips\nsize: poker", {"playtest.html"}),
        ("decks/zoo.yaml", "players: 3", "players: 3\nname: Ark", set()),
        ("game.yaml", 'name: "2"', "name: Two", set()),
        ("game.yaml", "name: Pips", "name: Dots", set()),
    ],
)
def test_stale_files_are_unpublished(built_project, cardgen, file, old, new, remaining):
    edit_file(built_project / "card_data" / file, old, new)
    run = cardgen("site")
    assert list_downloads(built_project) == remaining
    assert "cardgen build zoo" in run.err
    assert "must still be made" in read_downloads_text(built_project)


def test_language_change_unpublishes_print_files(built_project, cardgen):
    edit_file(built_project / "card_data/game.yaml", "name: Pips", "name: Pips\nlanguage: de")
    assert "cardgen build zoo" in cardgen("site").err
    assert list_downloads(built_project) == {"playtest.html"}
    missing = "The card sheets for this version of the deck must still be made."
    assert load_project(built_project).language.translate(missing) in read_downloads_text(
        built_project
    )


def test_partial_reprint_is_not_published(built_project, cardgen):
    assert cardgen("cards", "--only", "card:red-1").status == 0
    cardgen("site")
    assert "cards.pdf" not in list_downloads(built_project)


def test_a_failed_deck_shows_its_verdict_and_no_print_files(built_project, cardgen, visit):
    edit_file(
        built_project / "card_data/decks/zoo.yaml",
        "players: 3",
        "players: 3\nrules: {turn_limit: 10}",
    )
    assert cardgen(*PLAYTEST).status == 1
    assert cardgen("cards").status == 0
    assert "failed its playtest" in cardgen("site").err
    assert list_downloads(built_project) == {"playtest.html"}
    assert re.search(r"Playtest\s+Failed", read_downloads_text(built_project))
    builder = visit(built_project / "build/site/builder.html")
    expect(builder.get_by_text("This deck failed its playtest")).to_be_visible()
    expect(builder.get_by_role("button", name="PDF for A4")).to_be_disabled()


def test_a_file_that_cardgen_did_not_write_is_not_published(cardgen, tmp_path):
    write_project(tmp_path, **{"build/zoo/cards.pdf": "my tax return"})
    assert cardgen("site").status == 0
    assert list_downloads(tmp_path) == set()
    assert "No print files" in read_downloads_text(tmp_path)


@pytest.mark.parametrize(
    ("options", "other_papers"),
    [
        ((), {"letter": ()}),
        (("--paper", "letter", "--back-offset", "2,1"), {"a4": ()}),
        (("--layout", "gutterfold", "--size", "mini", "--low-ink"), {"letter": None}),
        (("--layout", "single", "--bleed", "3"), {"a4": (), "letter": ()}),
    ],
)
def test_alternate_paper_pdf_matches_cards_command(cardgen, tmp_path, options, other_papers):
    def pages(file):
        return [page.crop(0, 0, 197, 197).tobytes() for page in render_pages(file.read_bytes(), 2)]

    write_project(tmp_path)
    assert cardgen("cards", *options).status == cardgen("site").status == 0
    assert list_downloads(tmp_path) == {
        "cards.pdf",
        *(f"cards-{paper}.pdf" for paper in other_papers),
    }
    for paper, paper_options in other_papers.items():
        cardgen(
            "cards",
            *(options if paper_options is None else paper_options),
            "--paper",
            paper,
            "-o",
            paper,
        )
        other_paper_pdf = tmp_path / f"build/site/downloads/zoo/cards-{paper}.pdf"
        assert pages(other_paper_pdf) == pages(tmp_path / paper / "cards.pdf")
    text = read_downloads_text(tmp_path).replace("\xa0", " ")
    assert "Cards on A4" in text and "Cards on Letter" in text
    assert ("44.45 \u00d7 63.5 mm" if "mini" in options else "63 \u00d7 88 mm") in text
    assert "The rulebook for this version of the deck must still be made" in text


def test_omitted_paper_size_is_reported(cardgen, tmp_path, monkeypatch):
    write_project(tmp_path, **{"card_data/game.yaml": "name: Maps\nsize: 190x280"})
    cardgen("cards")
    assert "Letter has no room" in cardgen("site").err
    assert "do not fit on Letter" in read_downloads_text(tmp_path)
    monkeypatch.setattr(limits, "MAX_SITE_PRINT_BYTES", 1000)
    assert "no second copy on Letter" in cardgen("site").err
    assert "too large a file" in read_downloads_text(tmp_path)
    assert list_downloads(tmp_path) == {"cards.pdf"}


def test_removed_and_unbuilt_decks_are_reported(built_project, cardgen):
    (built_project / "card_data/decks/zoo.yaml").rename(built_project / "card_data/decks/ark.yaml")
    (built_project / "card_data/decks/old-cage.yaml").write_text("packs: [gone]")
    with (built_project / "card_data/game.yaml").open("a") as file:
        file.write("\npublish: {decks: all}\n")
    assert re.search("deck 'zoo'.* no longer offers", cardgen("site").err)
    assert list_downloads(built_project) == set()
    assert "Old Cage is left out" in read_downloads_text(built_project)
    page = read_page(built_project / "build/site/downloads.html")
    assert "ark" in page.ids and any(link.endswith("name=Ark") for link in page.links)
    cardgen("cards", "ark")
    assert "none for old-cage" in cardgen("site").out


def test_builder_links_to_preset_files_until_deck_is_modified(shared_built_project, visit):
    site = shared_built_project / "build/site"
    page = visit(site / "downloads.html")
    page.get_by_role("link", name="Open it in the deck builder").click()
    letter = page.get_by_role("link", name="Cards on Letter")
    expect(letter).to_have_attribute("href", (site / "downloads/zoo/cards-letter.pdf").as_uri())
    page.get_by_text("House rules").click()
    page.get_by_label("Hand size").fill("3")
    expect(letter).to_be_hidden()
    expect(page.get_by_text("has not been playtested")).to_be_visible()
    page.get_by_label("Hand size").fill("")
    expect(letter).to_be_visible()
