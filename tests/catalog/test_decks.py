import pytest

from cardgen.catalog import build_deck_spec, create_deck, load_deck
from tests.catalog.helpers import collect_errors, get_only_error

STANDARD_PACKS = ["core", "core-extension"]


@pytest.fixture
def deck_loader(soloverse, tmp_path):
    def load_from_text(text):
        path = tmp_path / "Friday Night.yaml"
        path.write_text(text)
        return load_deck(soloverse, str(path))

    return load_from_text


def get_copy_counts(deck):
    return {card.id: card.copies for card in deck.cards}


def test_only_packs_is_required(deck_loader):
    deck = deck_loader("packs: Core")
    assert (deck.id, deck.name, deck.game) == ("friday-night", "Friday Night", "crazy-eights")
    assert (deck.total, deck.players, deck.house_rules) == (189, (3, 4, 5, 6), ())


def test_every_deck_key_is_applied(deck_loader):
    deck = deck_loader(
        "packs: [core, core-extension, apocalypse]\n"
        "colors: [steel, venom, toxin, carbon]\n"
        "players: 4\n"
        "copies: {clone: 5, slap: 0}\n"
        "rules: {hand_size: 7, draw: until playable}\n"
        "habits: {bluff: 0.5}\n"
        "playtest: {max_minutes: 20}\n"
        "size: mini\n"
    )
    assert deck.total == 253 + 18 - 2 * 26 + 2 - 3
    assert (deck.players, deck.house_rules, deck.size) == ((4,), ("hand_size", "draw"), "mini")
    assert (deck.rules["draw"], deck.habits["bluff"], deck.playtest.max_minutes) == (
        "until-playable",
        0.5,
        20,
    )


@pytest.mark.parametrize("name", [None, "core", "Core", "core.yaml"])
def test_deck_loads_by_default_id_or_file_name(soloverse, name):
    assert load_deck(soloverse, name).id == "core"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("standrad", "did you mean 'standard'?"),
        ("crisis", "is a pack"),
        ("a/b.yaml", "no such file"),
    ],
)
def test_unknown_deck_is_an_error_with_hint(soloverse, name, expected):
    assert expected in get_only_error(load_deck, soloverse, name).message


@pytest.mark.parametrize(("packs", "extra"), [(["core"], 20), (STANDARD_PACKS, 37)])
def test_a_booster_adds_one_of_each_shuffled_colourless_design(soloverse, packs, extra):
    boosted = create_deck(soloverse, [*packs, "core-booster"])
    assert boosted.total - create_deck(soloverse, packs).total == extra
    assert get_copy_counts(boosted)["direction-of-play"] == 1


def test_replacement_removes_booster_copy_unless_deck_sets_copies(soloverse):
    packs = ["core", "core-booster", "contagion"]
    assert "poison" not in get_copy_counts(create_deck(soloverse, packs))
    copy_counts = get_copy_counts(create_deck(soloverse, packs, copies={"poison": 1, "clone": 1}))
    assert (copy_counts["poison"], copy_counts["clone"]) == (1, 1)


def test_card_copies_override_family_copies(soloverse):
    copy_counts = get_copy_counts(
        create_deck(soloverse, ["core"], copies={"steel-skip": 4, "skip": 0})
    )
    assert {card: n for card, n in copy_counts.items() if card in ("steel-skip", "toxin-skip")} == {
        "steel-skip": 4
    }


def test_colour_specific_card_requires_its_colour_in_deck(soloverse):
    copy_counts = get_copy_counts(create_deck(soloverse, ["core", "contingency-1"]))
    assert "discard-steel" in copy_counts and "discard-carbon" not in copy_counts


def test_per_player_copies_use_max_player_count(soloverse):
    deck = create_deck(soloverse, ["core", "crisis"], players=[3, 8])
    spec = build_deck_spec(deck).cards[-1]
    assert (get_copy_counts(deck)["crisis"], spec.copies, spec.copies_per_player) == (9, 1, 1)


def test_the_stacked_pile_has_only_the_copies_in_the_deck(soloverse):
    deck = create_deck(soloverse, ["core", "doomsday"], copies={"assassin": 1, "resurrection": 0})
    assert build_deck_spec(deck).stacked_pile == ("soloversal-destruction", "assassin")


def test_team_size_limits_player_counts_to_its_multiples(soloverse):
    deck = create_deck(soloverse, STANDARD_PACKS, players=range(2, 11), rules={"team_size": 3})
    assert deck.players == (6, 9)


def test_missing_recommended_pack_is_a_note(deck_loader):
    (note,) = deck_loader("packs: [core, apocalypse]").diagnostics
    assert note.level == "note" and "'warzone'" in note.message


@pytest.mark.parametrize(
    ("text", "line", "expected"),
    [
        (
            "packs:\n- core\n- apocalyspe\n- warzone",
            3,
            "unknown pack 'apocalyspe'; did you mean 'apocalypse'?",
        ),
        ("packs:\n- core\n- warzone", 3, "add 'apocalypse'"),
        (
            "game: battle-solitaire\npacks: [core, doomsday]",
            2,
            "cannot be played in Battle Solitaire",
        ),
        ("packs: core\ncolours: [steel, venom]", 2, "at least 3"),
        ("packs: core\ncolours: [steel, venom, oak]", 2, "add 'coloured-extensions'"),
        ("packs: core\ncopies: {cyclone: 1}", 2, "in the pack 'core-extension'"),
        ("packs: core\ncopies: {clon: 1}", 2, "did you mean 'clone'?"),
        ("packs: core\nplayers: 10\nrules: {hand_size: 30}", 2, "10 players need 301 cards"),
        ("packs: core\nplayers: 1-4", 2, "from 2 to 10"),
        ("packs: core\nplayers: 5\nrules: {team_size: 2}", 3, "teams of 2"),
        ("packs: core\nrules: {team_size: 2, match: last-player-standing}", 2, "in teams"),
        ("packs: core\nrules: {draw: two}", 2, "one, until-playable"),
        ("packs: core\nhand_size: 5", 2, "goes under 'rules'"),
        ("packs: core\nhabits: {bluff: 2}", 2, "from 0 to 1"),
        ("packs: core-booster\ngame: none", 1, "no cards"),
        ("name: Empty", 1, "'packs' is missing"),
    ],
)
def test_invalid_deck_reports_cause_and_line(deck_loader, text, line, expected):
    diagnostic = get_only_error(deck_loader, text)
    assert expected in diagnostic.message and diagnostic.location.line == line


def test_print_only_deck_need_not_be_playable(deck_loader):
    assert deck_loader("game: none\npacks: [apocalypse]").total == 18


def test_all_deck_errors_are_reported_together(deck_loader):
    diagnostics = collect_errors(
        deck_loader, "packs: [core, warzone]\nplayers: many\nrules: {hand: 3}\nnmae: X"
    )
    assert [diagnostic.location.line for diagnostic in diagnostics] == [1, 2, 3, 4]


def test_error_in_programmatic_deck_names_deck_instead_of_file(soloverse):
    diagnostic = get_only_error(create_deck, soloverse, ["core", "warzone"], id="mix")
    assert str(diagnostic).startswith("deck 'mix': the pack 'warzone' requires")


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        ("battle-solitaire", "draw: until-playable"),
        ("battle-solitaire", "play_drawn_wild: true"),
        ("battle-solitaire", "call_penalty: 4"),
        ("crazy-eights", "stalemate: false"),
    ],
)
def test_rule_unused_by_game_warns_and_is_not_a_house_rule(deck_loader, game, rule):
    deck = deck_loader(f"game: {game}\npacks: core\nrules:\n  hand_size: 6\n  {rule}")
    (warning,) = deck.diagnostics
    assert (deck.house_rules, warning.level, warning.location.line) == (
        ("hand_size",),
        "warning",
        5,
    )


def test_misspelt_pack_suppresses_only_dependent_errors(deck_loader):
    diagnostics = collect_errors(
        deck_loader, "packs: [cor]\ncolours: [steel, venmo]\ncopies: {clone: 1, clon: 1}"
    )
    assert [diagnostic.message.split("'")[1::2] for diagnostic in diagnostics] == [
        ["cor", "core"],
        ["venmo", "venom"],
        ["clon", "clone"],
    ]


@pytest.mark.parametrize("name", ["my-game", "./my-game/"])
def test_project_directory_passed_as_deck_is_an_error_with_hint(cardgen, name):
    cardgen("init", "my-game")
    run = cardgen("build", name)
    assert run.status == 2 and f"cd {name}" in run.err and f"--project {name}" in run.err
