import re
from pathlib import Path

from tests.site.helpers import read_page, search_site, write_project, write_site

QUESTIONS = [
    line.split(" | ")
    for line in (Path(__file__).parent / "questions.txt").read_text().splitlines()
    if not line.startswith("#")
]


def read_page_text(file):
    return " ".join(read_page(file).text.split())


def search_top_three(page, query):
    return search_site(page, query).evaluate_all("all => all.slice(0, 3).map(each => each.href)")


def test_search_top_three_recall_is_at_least_90_percent(visit, site):
    page = visit(site / "index.html")
    missed = {}
    for question, answers in QUESTIONS:
        links = search_top_three(page, question)
        if not any(link.endswith(tuple(answers.split())) for link in links):
            missed[question] = [link.rpartition("/")[2] for link in links]
    assert len(QUESTIONS) >= 40
    assert len(missed) <= len(QUESTIONS) / 10, missed
    assert not missed.keys() & {question for question, _ in QUESTIONS[:3]}


def test_search_prefers_last_visited_deck(visit, site):
    page = visit(site / "decks/battle-solitaire.html")
    page.get_by_role("link", name="Cards", exact=True).click()
    page.wait_for_url("**/cards.html")
    assert search_top_three(page, "setup")[0].endswith("decks/battle-solitaire.html#battle-setup")
    page = visit(site / "cards.html")
    assert search_top_three(page, "setup")[0].endswith("decks/core.html#setup")


def test_learn_to_play_teaches_only_the_default_deck(visit, site, soloverse):
    page = visit(site / "index.html")
    page.get_by_role("link", name="Learn to play").click()
    assert page.url.endswith("decks/core.html")
    assert page.locator("main h2").first.inner_text() == "Quick start"
    text = page.locator("main").inner_text()
    assert "189 cards" in text
    assert "Bodyguard" not in text
    assert {file.stem for file in (site / "decks").iterdir()} == set(soloverse.deck_files)


def test_all_packs_page_labels_expansions_and_names_no_deck(visit, site, soloverse):
    page = visit(site / "rules/crazy-eights.html")
    assert not re.search("[Tt]his deck", page.locator("main").inner_text())
    unlabelled = page.locator("main a[href*='/cards/']").evaluate_all(
        """all => all.filter(link => {
            const block = link.closest("td, li, p, .example");
            return !block.querySelector(".expansion") && !link.closest(".setup-steps")
                && !link.closest(".chapter").querySelector(":scope > p > .when");
        }).map(link => link.pathname.split("/").pop().replace(".html", ""))"""
    )
    core = {name for card in soloverse.packs["core"].cards for name in (card.id, card.family)}
    assert set(unlabelled) <= core
    assert unlabelled
    assert "Field Deck" in page.locator("figcaption p", has_text="Shuffled apart").inner_text()


def test_game_page_lists_incompatible_packs(site, soloverse):
    excluded_packs = [
        p for p in soloverse.packs.values() if p.games and "battle-solitaire" not in p.games
    ]
    notice = re.search(
        "cannot use these packs: (.*?)\\.", read_page_text(site / "rules/battle-solitaire.html")
    )
    assert notice[1] == ", ".join(pack.name for pack in excluded_packs)
    for card in (card for pack in excluded_packs for card in pack.cards):
        assert "In Battle Solitaire" not in read_page_text(site / f"cards/{card.id}.html"), card.id


def test_labels_show_no_raw_data_keys(site):
    pages = "".join(
        read_page_text(file) for file in (*site.glob("packs/*"), site / "cards/crisis.html")
    )
    assert "House rule: Harmony victory" in pages
    assert not re.search(r"[Ww]ith \w+( \w+)?: [a-z]", pages)


def test_site_shows_deck_copy_and_field_overrides(tmp_path):
    deck = "game: none\npacks: [beasts]\ncopies: {dragon: 5}\nadjust: {dragon: {HP: 9}}"
    pack = "show: [HP]\ncards: [{id: dragon, name: Dragon, fields: {HP: 2}}, {id: imp, name: Imp}]"
    write_project(
        tmp_path, **{"card_data/decks/zoo.yaml": deck, "card_data/packs/beasts.yaml": pack}
    )
    site = write_site(tmp_path, tmp_path / "out")
    assert "6 cards" in read_page_text(site / "packs/beasts.html")
    assert "6 cards" in read_page_text(site / "decks/zoo.html")
    assert "5 copies" in read_page_text(site / "cards/dragon.html")
    assert "HP 9" in read_page_text(site / "decks/zoo.html")


def test_the_gallery_finds_a_class_and_offers_only_packs_with_cards(visit, site, soloverse):
    page = visit(site / "cards.html", "?q=trap")
    shown = page.locator("[data-card]:not([hidden])").evaluate_all(
        "a => a.map(c => c.dataset.card)"
    )
    assert {c.id for c in soloverse.cards.values() if c.card_class.id == "trap"} <= set(shown)
    offered = page.locator("[name=pack] option").evaluate_all("a => a.map(o => o.value)")
    assert offered[1:] == [pack.id for pack in soloverse.packs.values() if pack.cards]
