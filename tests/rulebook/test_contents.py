"""A rulebook contains only its deck's content, and derives the rest from the card data."""

from textwrap import dedent

import pytest

from cardgen.catalog import load_deck
from cardgen.core.diagnostics import InputError
from cardgen.rulebook import compute_book_fingerprint, validate_rulebook
from tests.rulebook.helpers import (
    EXAMPLE_YAML,
    GAME_FILES,
    HtmlPage,
    compose_rulebook,
    make_chapter_file,
    render_rulebook_html,
)

EXAMPLE_FILES = {"card_data/examples/passing.yaml": EXAMPLE_YAML} | make_chapter_file(
    "Go.\n\n[[example:passing]]"
)


def get_entry_facts(entry):
    return {fact.label: fact.text or [link.name for link in fact.links] for fact in entry.facts}


def make_deck_file(text):
    return {"card_data/decks/base.yaml": f"packs: [base]\nplayers: 2-3\n{text}"}


def test_rulebook_contains_only_its_deck(project_factory):
    project = project_factory()
    assert not {"Fence", "Extra", "gate"} & set(
        render_rulebook_html(project).text.replace(".", " ").split()
    )
    assert "Fence stops it." in render_rulebook_html(project, "both").text


def test_colour_variants_and_number_cards_are_grouped_into_entries(project_factory):
    entries = render_rulebook_html(project_factory()).find_by_class("entry")
    assert [entry.attrs["id"] for entry in entries] == ["card.1", "card.pick", "card.storm"]
    assert entries[0].text.startswith("1 to 3 48 cards: 8 of each in every colour")


def test_uneven_copies_are_given_for_each_colour(project_factory):
    assert (
        compose_rulebook(project_factory(make_deck_file("copies: {red-pick: 4}")))
        .entries["pick"]
        .copies
        == "5 cards: 4 Red, 1 Blue"
    )


def test_stacks_and_counters_come_from_the_effects(project_factory):
    project = project_factory()
    storm = get_entry_facts(compose_rulebook(project, "both").entries["storm"])
    assert storm["Stacks on"] == ["Pick"], "its only copy cannot lie on itself"
    assert storm["Countered by"] == ["Fence"]
    assert storm["Challenge penalty"] == "5 cards"
    assert "Countered by" not in get_entry_facts(compose_rulebook(project).entries["storm"])
    base = "card_data/packs/base.yaml"
    two_copies_yaml = GAME_FILES[base].replace("name: Storm", "name: Storm\n            copies: 2")
    assert get_entry_facts(
        compose_rulebook(project_factory({base: two_copies_yaml})).entries["storm"]
    )["Stacks on"] == ["Pick", "Storm"]
    large_amount_files = {base: two_copies_yaml.replace(": 3,", ": 9,")}
    entry = compose_rulebook(project_factory(large_amount_files)).entries["storm"]
    assert (entry.rule.striptags(), get_entry_facts(entry)["Stacks on"]) == ("Draw 9.", ["Storm"])


def test_amounts_that_the_text_omits_are_stated(project_factory):
    assert "Effect" not in get_entry_facts(compose_rulebook(project_factory()).entries["storm"])
    no_amount_yaml = GAME_FILES["card_data/packs/base.yaml"].replace("Draw {amount}.", "Draw lots.")
    entry = compose_rulebook(
        project_factory({"card_data/packs/base.yaml": no_amount_yaml})
    ).entries["storm"]
    assert "draws 3 cards" in get_entry_facts(entry)["Effect"]


def test_setup_steps_are_merged(project_factory):
    steps = render_rulebook_html(project_factory(), "both").find_by_class("setup-steps")[0].text
    assert steps.count("Wash your hands.") == steps.count("Find the gate.") == 1


@pytest.mark.parametrize("body", ["Just play.", "[[list:house-rules]]"])
def test_house_rules_appear_once_with_or_without_directive(project_factory, body):
    project = project_factory(
        make_chapter_file(body) | make_deck_file("rules: {hand_size: 4, draw: until-playable}")
    )
    (box,) = render_rulebook_html(project).find_by_class("house-rules")
    assert "Hand size: 4 (usually 7)" in box.text
    assert "Drawing: draw until a card fits (usually draw one card)" in box.text
    assert not render_rulebook_html(project, "both").find_by_class("house-rules")


def test_house_rule_text_follows_value_and_omits_unused_rules(project_factory):
    rules = "{stacking: none, stack_skips: true, winning_card_acts: false, grid_attacks: true}"
    (box,) = render_rulebook_html(project_factory(make_deck_file(f"rules: {rules}"))).find_by_class(
        "house-rules"
    )
    assert "no draws stack (usually near amounts stack). No draw card answers another." in box.text
    assert "Stacking skips: yes (usually no). A skip may be answered with a skip." in box.text
    assert "The last card acts: no (usually yes). This rule is off: “A player's last" in box.text
    assert "grid" not in box.text.lower()


def test_components_add_up_to_the_deck(project_factory):
    assert (
        render_rulebook_html(project_factory()).find_by_class("components")[0].text
        == "48 Number2 Action1 Wild"
    )


def test_example_describes_moves_played_by_engine(project_factory):
    page = HtmlPage(
        str(compose_rulebook(project_factory(EXAMPLE_FILES)).games[0].chapters[-1].html)
    )
    steps = [step.text for step in page.find_by_tag("li")]
    assert "Red Pick" in steps[0] and "Blue Pick" in steps[1]
    assert "Player 3 must draw 4" in steps[2]
    assert "1, 1 and 5 cards" in page.find_by_class("result")[0].text
    assert {"Red Pick", "Blue Pick", "Red 2"} <= set(page.get_attribute_values("alt"))


@pytest.mark.parametrize(
    ("change", "expect_shown"),
    [
        ("rules: {hand_size: 3}", True),
        ("copies: {blue-pick: 0}", False),
        ("rules: {call_penalty: 0}", False),  # the example's players announce their last cards
    ],
)
def test_example_is_omitted_when_deck_changes_invalidate_it(project_factory, change, expect_shown):
    assert (
        bool(
            render_rulebook_html(
                project_factory(EXAMPLE_FILES | make_deck_file(change))
            ).find_by_class("example")
        )
        == expect_shown
    )


def test_failing_example_is_an_error_in_rulebook_and_check(project_factory):
    changed_game_yaml = GAME_FILES["card_data/game.yaml"].replace("amount: 2", "amount: 1")
    project = project_factory(EXAMPLE_FILES | {"card_data/game.yaml": changed_game_yaml})
    with pytest.raises(InputError, match="example 'passing' no longer holds"):
        compose_rulebook(project)
    (diagnostic,) = validate_rulebook(project, [load_deck(project, "base")])
    assert (diagnostic.location.file.name, diagnostic.location.line) == ("passing.yaml", 9)


def test_check_reports_errors_in_content_unused_by_any_deck(project_factory):
    files = make_chapter_file("{% if false %}\n[[term:nil]]\n{% endif %}\n[[pack:bass]]") | {
        "card_data/rules/20-more.md": "{{ nothing }}",
        "card_data/packs/odd.yaml": "cards:\n  - id: odd\n    name: Odd\n    rule: See [[card:x]].",
        "card_data/examples/unused.yaml": EXAMPLE_YAML.replace("5]}", "6]}"),
    }
    project = project_factory(files)
    diagnostics = validate_rulebook(project, [load_deck(project, "base")])
    assert sorted(
        (diagnostic.location.file.name, diagnostic.location.line) for diagnostic in diagnostics
    ) == [
        ("10-play.md", 5),
        ("10-play.md", 7),
        ("20-more.md", 1),
        ("odd.yaml", 4),
        ("unused.yaml", 9),
    ]


def test_fingerprint_depends_only_on_rulebook_sources(project_factory):
    def compute_fingerprint(files):
        project = project_factory(files)
        return compute_book_fingerprint(project, load_deck(project, "base"))

    first = compute_fingerprint({})
    assert compute_fingerprint({"card_data/decks/other.yaml": "packs: [base]"}) == first
    assert (
        len(
            {
                first,
                compute_fingerprint(make_deck_file("rules: {hand_size: 4}")),
                compute_fingerprint(make_chapter_file("New.")),
            }
        )
        == 3
    )


def test_fingerprint_depends_on_project_fonts(project_factory):
    game = dedent(GAME_FILES["card_data/game.yaml"]) + "fonts: [{id: own, regular: own.ttf}]"
    fingerprints = set()
    for outlines in ("thin", "thick"):
        project = project_factory({"card_data/game.yaml": game, "own.ttf": outlines})
        fingerprints.add(compute_book_fingerprint(project, load_deck(project, "base")))
    assert len(fingerprints) == 2


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("art/map.svg", make_chapter_file("See ![the map](art/map.svg).")),
        ("art/my map (1).svg", make_chapter_file("![Map](<../../art/my map (1).svg>)")),
        ("card_data/a b.svg", make_chapter_file("![Map][m]\n\n[m]: a%20b.svg")),
        ("art/map.svg", {"templates/rulebook/extra.css": "p { background: url(art/map.svg) }"}),
    ],
)
def test_fingerprint_depends_on_referenced_images_at_any_path(project_factory, name, files):
    def compute_fingerprint(used_image, unused_image):
        project = project_factory(files | {name: used_image, "art/other.svg": unused_image})
        return compute_book_fingerprint(project, load_deck(project, "base"))

    assert (
        compute_fingerprint("old", "old")
        == compute_fingerprint("old", "new")
        != compute_fingerprint("new", "new")
    )


def test_example_labels_pile_order_as_top_first(soloverse):
    assert "deck, top first" in render_rulebook_html(soloverse, "battle-solitaire").text


@pytest.mark.slow
def test_soloverse_rulebook_has_no_diagnostics(soloverse):
    assert validate_rulebook(soloverse, []) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["core", "standard", "everything", "battle-solitaire"])
def test_soloverse_books_have_every_card_and_no_dead_link(soloverse, name):
    page = render_rulebook_html(soloverse, name)
    ids = page.get_attribute_values("id")
    assert len(ids) == len(set(ids))
    assert {href[1:] for href in page.get_attribute_values("href") if href.startswith("#")} <= set(
        ids
    )
    assert {f"card.{c.family or c.id}" for c in load_deck(soloverse, name).cards} <= set(ids)
    assert (
        page.find_by_class("example") and page.find_by_class("felt") and page.find_by_class("aid")
    )
    assert ("Battle grid" in page.text) == (name == "battle-solitaire")


def test_the_core_book_names_nothing_from_other_packs(soloverse):
    text = render_rulebook_html(soloverse, "core").text
    core_names = " ".join(card.name for card in load_deck(soloverse, "core").cards)
    other_names = {card.name for card in soloverse.cards.values() if card.pack != "core"}
    assert "knight" not in text.lower()
    assert [name for name in other_names if name in text and name not in core_names] == []
