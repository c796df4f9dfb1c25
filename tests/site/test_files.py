"""The generated site files, checked without a browser."""

import json
import re

import pytest
from PIL import Image

from cardgen.catalog import HOUSE_MARK, load_project
from cardgen.site import build_site
from tests.site.helpers import find_dead_links, read_page, write_project, write_site


def read_search_index(site):
    script = (site / "assets/search-index.js").read_text()
    return json.loads(script.splitlines()[0].partition(" = ")[2].rstrip(";"))


def test_every_game_pack_card_and_family_has_page(site, soloverse):
    names = {f"rules/{game.id}.html": game.name for game in soloverse.games.values()}
    names |= {f"packs/{pack.id}.html": pack.name for pack in soloverse.packs.values()}
    names |= {f"cards/{card.id}.html": card.name for card in soloverse.cards.values()}
    names["cards/skip.html"] = "Skip"
    for url, name in names.items():
        heading = re.search("<h1>(.*)</h1>", (site / url).read_text(encoding="utf-8"))[1]
        assert heading.replace("&#39;", "'") == name


def test_no_link_is_dead_absolute_or_outside(site, small_site):
    for directory in (site, small_site):
        index = read_search_index(directory)
        urls = [entry[key] for entry in index for key in ("address", "picture") if key in entry]
        assert find_dead_links(directory, urls) == []


def test_link_checker_detects_each_kind_of_dead_link(tmp_path):
    links = ["gone.html", "#gone", "/index.html", "https://example.com/", "../index.html"]
    page = "".join(f'<link id="here" href="{link}">' for link in [*links, "index.html#here"])
    (tmp_path / "index.html").write_text(page)
    assert {link for _, link in find_dead_links(tmp_path)} == set(links)


def test_stylesheet_loads_only_local_fonts_with_licences(site):
    css = (site / "assets/site.css").read_text(encoding="utf-8")
    fonts = [site / "assets" / url for url in re.findall(r'url\("(.*?)"\)', css)]
    assert "@import" not in css
    assert {font.read_bytes()[:4] for font in fonts} == {b"wOFF"}
    notices = " ".join(file.read_text(encoding="utf-8") for file in fonts[0].parent.glob("*.txt"))
    assert "SIL OPEN FONT LICENSE" in notices
    assert "Apache" in notices


def test_no_page_repeats_an_id(site):
    for file in [*site.glob("*.html"), *site.glob("rules/*"), *site.glob("packs/*")]:
        ids = read_page(file).ids
        assert len(ids) == len(set(ids)), file.name


def test_each_image_matches_its_card_colour(site, soloverse):
    for colour in soloverse.colours.values():
        background = Image.open(site / f"pictures/{colour.id}-7.jpg").getpixel((160, 3))
        assert background == pytest.approx(tuple(bytes.fromhex(colour.hex[1:])), abs=12)


def test_rulings_page_lists_every_marked_sentence(site):
    pages = [*site.glob("*.html"), *site.glob("*/*.html")]
    marks = {
        id
        for file in pages
        for id in re.findall(r'class="house" id="(.*?)"', file.read_text("utf-8"))
    }
    listed = {link.partition("#")[2] for link in read_page(site / "rulings.html").links}
    assert marks
    assert marks <= listed


def test_references_are_links_and_notes_show_conditions(tmp_path):
    pack = f"""
cards:
  - id: dragon
    name: Dragon
    rule: Beats a [[card:newt]] in its [[term:lair]]. Ties go to the elder.{HOUSE_MARK}
    notes: [{{text: It cannot swim., packs: [ponds]}}]
"""
    files = {
        "card_data/packs/beasts.yaml": pack,
        "card_data/packs/ponds.yaml": "name: Ponds\ncards: [{id: newt, name: Newt}]",
        "card_data/glossary.yaml": "terms: [{name: Lair, text: Where a beast sleeps.}]",
        "card_data/rules/1-play.md": "---\ntitle: Playing\n---\n## Waking\nWake a [[card:dragon]].",
    }
    site = write_site(write_project(tmp_path, **files), tmp_path / "out")
    card = read_page(site / "cards/dragon.html")
    assert {"../cards/newt.html", "../glossary.html#lair"} <= set(card.links)
    assert re.search(r"With Ponds\s+It cannot swim", card.text)
    rulings = read_page(site / "rulings.html").text
    assert "Ties go to the elder." in rulings
    assert "Beats a" not in rulings
    assert "../cards/dragon.html" in read_page(site / "rules/index.html").links
    assert find_dead_links(site) == []


def test_print_only_project_has_no_empty_sections(small_site):
    home = read_page(small_site / "index.html").text
    assert "Dragon" in home
    for absent in ("Rules", "Packs", "Learn to play", "Crazy"):
        assert absent not in home
    assert not (small_site / "rules").exists()
    assert re.search(r"cost\s*5", read_page(small_site / "cards/dragon.html").text, re.IGNORECASE)
    assert "Librarian" in read_page(small_site / "cards/index.html").text


def test_site_output_is_independent_of_project_path(tmp_path):
    first, second = (load_project(write_project(tmp_path / name)) for name in "ab")
    assert build_site(first).files == build_site(second).files


def test_rebuild_deletes_removed_card_and_preserves_untracked_file(cardgen, tmp_path):
    write_project(tmp_path)
    assert cardgen("site").status == 0
    (tmp_path / "build/site/notes.txt").write_text("mine")
    (tmp_path / "card_data/packs/beasts.yaml").write_text("cards: [{id: newt, name: Newt}]")
    assert cardgen("site").status == 0
    assert [file.name for file in (tmp_path / "build/site/cards").iterdir()] == ["newt.html"]
    assert (tmp_path / "build/site/notes.txt").read_text() == "mine"


def test_broken_reference_is_error_and_broken_deck_is_warning(cardgen, tmp_path):
    write_project(tmp_path, **{"card_data/decks/bad.yaml": "game: none\npacks: [bests]"})
    assert cardgen("site").status == 2  # it is the default deck, so nothing could be published
    (tmp_path / "card_data/game.yaml").write_text("publish: {decks: all}")
    run = cardgen("site")
    assert run.status == 0
    assert re.search(r"warning: .*bad.yaml:2.*bests", run.err)
    pack = "cards:\n- {id: newt, name: Newt, rule: 'See [[card:nwet]].'}"
    (tmp_path / "card_data/packs/beasts.yaml").write_text(pack)
    run = cardgen("site")
    assert run.status == 2
    assert re.search(r"beasts.yaml:2.*nwet", run.err)


def test_images_match_deck_print_size(tmp_path):
    write_project(
        tmp_path, **{"card_data/decks/zoo.yaml": "game: none\npacks: beasts\nsize: 60x120"}
    )
    site = write_site(tmp_path, tmp_path / "out")
    assert Image.open(site / "pictures/dragon.jpg").size == (400, 800)


def test_a_project_with_no_cards_yet_has_a_site(tmp_path):
    write_project(tmp_path, **{"card_data/packs/beasts.yaml": "name: Beasts"})
    assert find_dead_links(write_site(tmp_path, tmp_path / "out")) == []
