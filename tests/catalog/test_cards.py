"""The values that a card inherits from its entry, its class, its pack and the game."""

import pickle

import pytest

from cardgen.catalog import build_deck_spec, create_deck, list_deck_names, load_deck, load_project
from cardgen_engine.kernel.params import get_declared_params
from cardgen_engine.shedding.verbs import VERBS
from tests.catalog.helpers import (
    HOMEBREW,
    create_project,
    get_only_error,
    make_one_card_pack,
    write_data_file,
)


def test_single_pack_file_loads_as_a_project(tmp_path):
    write_data_file(tmp_path, "packs/my-cards.yaml", "cards: [{id: a, name: A, text: 'Pay {2}'}]")
    project = load_project(tmp_path)
    deck = load_deck(project)
    (card,) = deck.cards
    assert (list_deck_names(project), deck.game, deck.packs[0].name) == (
        ("all",),
        "none",
        "My Cards",
    )
    assert (card.text, card.copies, card.frame, card.is_simulated) == ("Pay {2}", 1, "plain", False)
    assert build_deck_spec(deck).cards == ()


@pytest.mark.parametrize("amount", [7, 12])
def test_effect_amount_propagates_to_name_text_and_engine(soloverse_copy, amount):
    write_data_file(
        soloverse_copy, "packs/aa.yaml", HOMEBREW.replace("amount: 7", f"amount: {amount}")
    )
    project = load_project(soloverse_copy)
    deck = create_deck(project, ["aa", "core"])
    card = deck.cards[-1]  # a pack that is not in pack_order sorts last
    assert (card.name, card.index, deck.total) == (f"Chaos Draw +{amount}", f"+{amount}", 192)
    assert card.text.startswith(f"The next player draws {amount} and")
    assert build_deck_spec(deck).cards[-1].effect[0].params["amount"] == amount


def test_effect_step_includes_default_parameters(tmp_path):
    (charge, _) = create_project(tmp_path, HOMEBREW).cards["big-draw"].spec.effect
    assert charge.params == {
        p.name: p.default for p in get_declared_params(VERBS["charge"].verb).values()
    } | {"amount": 7}


def test_placeholders_expand_in_text_rule_and_notes(tmp_path):
    keys = """
        name: A
        text: '{amount} then {amount2}, {colour}, \\{amount}'
        rule: All {target}.
        notes: Just {amount2}.
        effect: [draw: {amount: 2, target: others}, discard_colour: {colour: red},
                 deal: {amount: 5}]
    """
    card = create_project(tmp_path, make_one_card_pack(keys)).cards["a"]
    assert (card.text, card.rule) == ("2 then 5, Red, {amount}", "All others.")
    assert card.notes[0].text == "Just 5."


def test_colour_set_and_each_colour_generate_one_card_per_colour(tmp_path):
    game = """
        colours: [{id: sun, hex: fc0}, {id: moon, hex: "#223344"}]
        colour_set: [{id: 7, name: 7, number: 7}, {id: king, name: "King of {colour}"}]
    """
    pack = "colours: [moon, sun]\ncards: [{id: hop, name: Hop, each_colour: yes, effect: skip}]"
    cards = create_project(tmp_path, pack, game).cards
    assert [(card.id, card.name, card.spec.symbol, card.index) for card in cards.values()] == [
        ("moon-7", "Moon 7", "7", "7"),
        ("moon-king", "King of Moon", "king", ""),
        ("sun-7", "Sun 7", "7", "7"),
        ("sun-king", "King of Sun", "king", ""),
        ("sun-hop", "Sun Hop", "hop", ""),
        ("moon-hop", "Moon Hop", "hop", ""),
    ]
    assert cards["sun-7"].colour.hex == "#FFCC00"


def test_a_card_overrides_its_class_which_overrides_its_pack(tmp_path):
    game = """
        back: {name: Ours, icon: star}
        classes:
          - {id: big, points: 2, frame: wild, style: {a: class, b: class}, back: {icon: moon},
             traits: not_last, effect: choose_colour}
    """
    pack = """
        points: 1
        style: {a: pack, b: pack, c: pack}
        cards:
          - {id: bare, name: A}
          - {id: classed, name: B, class: big, style: {a: card}, traits: no_pure, effect: skip}
          - {id: own, name: C, class: big, points: 0, back: same}
          - {id: flip, name: D, class: big, back: {frame: marker, two_sided: true}}
    """
    bare, classed, overriding, flip = create_project(tmp_path, pack, game).cards.values()
    assert [card.spec.points for card in (bare, classed, overriding)] == [1, 2, 0]
    assert classed.style == {"a": "card", "b": "class", "c": "pack"}
    assert classed.spec.traits == ("no_pure", "not_last")
    assert [step.verb for step in classed.spec.effect] == ["skip", "choose_colour"]
    assert [(c.back.name, c.back.icon) for c in (bare, classed)] == [
        ("Ours", "star"),
        ("Ours", "moon"),
    ]
    assert overriding.back.same_as_front and overriding.back.two_sided
    assert (flip.back.frame, flip.back.name, flip.back.icon) == ("marker", "", "")


def test_duplicate_card_id_across_packs_is_an_error(tmp_path):
    write_data_file(tmp_path, "packs/first.yaml", make_one_card_pack("name: A"))
    diagnostic = get_only_error(create_project, tmp_path, make_one_card_pack("name: B"))
    assert diagnostic.location.file.name == "p.yaml" and "first.yaml:2" in diagnostic.message


def test_note_applies_only_to_decks_that_match_its_condition(soloverse_copy):
    notes = """
        name: A
        notes:
          - Always.
          - {text: Packs., packs: [crisis, doomsday]}
          - {text: Game., game: battle-solitaire}
          - {text: Both., cards: skip, rules: {hand_size: [5, 6]}}
    """
    project = create_project(
        soloverse_copy,
        make_one_card_pack(notes),
        (soloverse_copy / "card_data/game.yaml").read_bytes(),
    )

    def get_applicable_notes(*packs, **deck_options):
        deck = create_deck(project, ["core", "p", *packs], **deck_options)
        return " ".join(
            note.text for note in project.cards["a"].notes if note.when.matches_deck(deck)
        )

    assert get_applicable_notes() == "Always."
    assert get_applicable_notes("crisis", rules={"hand_size": 6}) == "Always. Packs. Both."
    assert (
        get_applicable_notes(game="battle-solitaire", rules={"hand_size": 6}, copies={"skip": 0})
        == "Always. Game."
    )


def test_chapters_sort_by_numeric_prefix(tmp_path):
    write_data_file(tmp_path, "rules/10-the-end.md", "Stop.")
    write_data_file(
        tmp_path, "rules/2-start.md", b"---\r\ntitle: No\r\npart: aid\r\n---\r\nGo.\r\n"
    )
    chapters = create_project(tmp_path, make_one_card_pack("name: A")).chapters
    assert [(c.id, c.title, c.part, c.body, c.location.line) for c in chapters] == [
        ("start", "No", "aid", "Go.\n", 5),
        ("the-end", "The End", "play", "Stop.", 1),
    ]


def test_project_and_deck_round_trip_through_pickle(soloverse):
    models = soloverse, load_deck(soloverse, "everything")
    assert pickle.loads(pickle.dumps(models)) == models


@pytest.mark.parametrize(
    ("text", "expect_warning"),
    [
        ("Everybody draws 5.", True),
        ("Everybody draws 12.", False),
        ("Draw 12, in 5 seconds.", False),
        ("Draw {amount}, in 5 seconds.", False),
        ("Draw a dozen [[icon:dice-5]].", False),
    ],
)
def test_literal_number_that_differs_from_effect_amount_warns(tmp_path, text, expect_warning):
    keys = f"name: A\ntext: {text}\neffect: [draw: {{amount: 12}}]"
    project = create_project(tmp_path, make_one_card_pack(keys))
    actual = [(p.level, p.location.line, "{amount}" in p.message) for p in project.diagnostics]
    assert actual == [("warning", 4, True)] * expect_warning and "a" in project.cards


def test_field_accepts_flat_list_and_rejects_nested_list(tmp_path):
    project = create_project(tmp_path, make_one_card_pack("name: A\nfields: {tags: [a, 2]}"))
    assert project.cards["a"].fields == {"tags": "a, 2"}
    nested = make_one_card_pack("name: A\nfields: {tags: [a, [b]]}")
    assert "expected text" in get_only_error(create_project, tmp_path, nested).message


def test_unknown_class_suggestion_matches_display_name(tmp_path):
    pack, game = make_one_card_pack("name: A\nclass: chaos"), "classes: [{id: normal, name: Chaos}]"
    assert "did you mean 'normal'" in get_only_error(create_project, tmp_path, pack, game).message
