"""The scenario command and its file format."""

import json

import pytest
import yaml

BASE_SCENARIO = """\
title: A Draw +2 is passed on
packs: [core, core-extension]
hands:
  - [steel-draw-2, venom-3]
  - [toxin-draw-2, venom-4]
  - [venom-5]
discards: [steel-7]
pile: [venom-1, venom-2, toxin-1, toxin-2, toxin-3]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: toxin-draw-2}
expect: {hand_sizes: [1, 1, 5], turn: 1, colour: toxin}
"""
EXPECTED_STATE = {
    "hands": [["venom-3"], ["venom-4"], ["toxin-1", "toxin-2", "venom-1", "venom-2", "venom-5"]],
    "hand_sizes": [1, 1, 5],
    "turn": 1,
    "direction": "clockwise",
    "colour": "toxin",
    "winners": [],
    "removed": [],
    "ending": None,
}
WRONG_STATE = {
    "hands": [["venom-4"], ["venom-3"], EXPECTED_STATE["hands"][2]],
    "hand_sizes": [1, 5, 1],
    "turn": 2,
    "direction": "anticlockwise",
    "colour": "steel",
    "winners": [1],
    "removed": [3],
    "ending": "out",
}


@pytest.fixture
def write_scenario(tmp_path):
    """Write BASE_SCENARIO with `changes` applied. A value of None removes the key."""

    def write_file(name="passed-on.yaml", **changes):
        keys = {k: v for k, v in (yaml.safe_load(BASE_SCENARIO) | changes).items() if v is not None}
        (tmp_path / name).write_text(yaml.safe_dump(keys) if changes else BASE_SCENARIO)
        return name

    return write_file


@pytest.fixture
def get_final_state(cardgen, write_scenario):
    """Run a scenario, assert that it succeeds, and return its JSON result."""

    def run_command(**changes):
        result = cardgen("scenario", write_scenario(expect=None, **changes), "--json")
        assert result.status == 0, result.text
        return json.loads(result.out)[0]

    return run_command


def test_passing_scenario_exits_with_0(cardgen, write_scenario):
    run = cardgen("scenario", write_scenario())
    assert (run.status, run.err) == (0, "")
    assert "A Draw +2 is passed on" in run.out


def test_json_gives_every_expect_key_and_ok(get_final_state):
    final_state = get_final_state()
    final_state["hands"] = [sorted(hand) for hand in final_state["hands"]]
    assert {key: final_state[key] for key in [*EXPECTED_STATE, "ok"]} == EXPECTED_STATE | {
        "ok": True
    }


def test_every_expect_key_can_be_met(cardgen, write_scenario):
    assert cardgen("scenario", write_scenario(expect=EXPECTED_STATE)).status == 0


@pytest.mark.parametrize("key", WRONG_STATE)
def test_an_unmet_expect_exits_with_1_and_names_its_key(cardgen, write_scenario, key):
    run = cardgen("scenario", write_scenario(expect={key: WRONG_STATE[key]}))
    assert run.status == 1
    assert f"expected {key} " in run.text


@pytest.mark.parametrize("expect", [{"ending": None}, {"winners": []}])
def test_expecting_no_result_fails_once_the_game_is_over(cardgen, write_scenario, expect):
    hands = [["steel-3"], ["venom-4"], ["venom-5"]]
    file = write_scenario(hands=hands, moves=[{"player": 1, "play": "steel-3"}], expect=expect)
    assert cardgen("scenario", file).status == 1


def test_json_has_an_entry_for_each_file_in_order_even_when_one_fails(cardgen, write_scenario):
    files = write_scenario("b.yaml", expect={"turn": 2}), write_scenario("a.yaml")
    run = cardgen("scenario", *files, "--json")
    assert run.status == 1
    assert [(entry["ok"], entry["turn"]) for entry in json.loads(run.out)] == [
        (False, 1),
        (True, 1),
    ]


def test_directory_is_searched_recursively(cardgen, write_scenario, tmp_path):
    (tmp_path / "mine" / "deep").mkdir(parents=True)
    write_scenario("mine/a.yaml")
    write_scenario("mine/deep/b.yaml")
    assert len(json.loads(cardgen("scenario", "mine", "--json").out)) == 2


def test_directory_search_accepts_all_yaml_extensions(cardgen, write_scenario, tmp_path):
    (tmp_path / "mine").mkdir()
    for name in ("a.yaml", "b.yml", "c.YAML"):
        write_scenario(f"mine/{name}")
    assert len(json.loads(cardgen("scenario", "mine", "--json").out)) == 3


def test_tell_option_prints_transcript(cardgen, write_scenario):
    assert "Player 2 plays Toxin Draw +2" in cardgen("scenario", write_scenario(), "--tell").out


def test_an_illegal_move_exits_with_1_and_gives_its_line(cardgen, tmp_path):
    (tmp_path / "illegal.yaml").write_text(
        BASE_SCENARIO.replace("play: steel-draw-2", "play: venom-3")
    )
    run = cardgen("scenario", "illegal.yaml")
    assert run.status == 1
    assert "illegal.yaml:10" in run.text
    assert "venom-3 cannot be played" in run.text


@pytest.mark.parametrize(
    ("hand", "unused", "reason"),
    [
        (["steel-3"], {"player": 2, "draw": True}, "the game ended"),
        (["steel-3", "venom-3"], {"player": 2, "colour": "venom"}, "nothing asked"),
    ],
)
def test_an_unused_move_exits_with_1(cardgen, write_scenario, hand, unused, reason):
    moves = [{"player": 1, "play": "steel-3"}, unused]
    run = cardgen("scenario", write_scenario(hands=[hand, ["venom-4"], ["venom-5"]], moves=moves))
    assert run.status == 1
    assert "move 2" in run.text
    assert reason in run.text


@pytest.mark.parametrize(
    ("changes", "expected_text"),
    [
        ({"discards": ["steel-77"]}, "steel-77"),
        ({"discards": ["chaos-draw-10"]}, "devastation"),
        ({"discards": ["mercy"]}, "mercy"),
        ({"packs": ["coer"]}, "coer"),
        ({"expect": {"trun": 1}}, "trun"),
        ({"moves": [{"player": 4, "draw": True}]}, "player 4"),
        ({"moves": [{"player": 1, "draw": True, "play": "venom-3"}]}, "two moves"),
        ({"hands": [["venom-3"]]}, "hands"),
        ({"rules": {"draw": "three"}}, "until-playable"),
        ({"game": "battle-solitaire", "packs": ["core", "doomsday"]}, "doomsday"),
        ({"game": "battle-solitaire", "packs": ["core", "cataclysm"]}, "cataclysm"),
        ({"game": "battle-solitaire", "packs": ["core", "field-deck"]}, "field-deck"),
        ({"format": 2}, "format"),
    ],
)
def test_invalid_file_exits_with_2_and_names_error(cardgen, write_scenario, changes, expected_text):
    run = cardgen("scenario", write_scenario(**changes), "--json")
    assert (run.status, run.out) == (2, "")
    assert "passed-on.yaml" in run.err
    assert expected_text in run.err


@pytest.mark.parametrize("text", [None, "", "hands: [[steel-1", "- steel-1"])
def test_a_missing_or_unreadable_file_exits_with_2(cardgen, tmp_path, text):
    if text is not None:
        (tmp_path / "odd.yaml").write_text(text)
    run = cardgen("scenario", "odd.yaml")
    assert run.status == 2
    assert "odd.yaml" in run.err


def test_packs_default_to_core_and_its_extension(get_final_state):
    assert get_final_state(packs=None, discards=["carbon-7"], moves=[])["colour"] == "carbon"


def test_moves_and_pile_may_be_empty(get_final_state):
    final_state = get_final_state(moves=[], pile=[])
    assert (final_state["turn"], final_state["direction"], final_state["ending"]) == (
        1,
        "clockwise",
        None,
    )


def test_scenario_has_only_listed_cards_in_any_quantity(get_final_state):
    final_state = get_final_state(
        hands=[["clone"] * 9, ["venom-4"], ["venom-5"]], moves=[], pile=["venom-1"]
    )
    assert (final_state["hand_sizes"], final_state["pile_size"]) == ([9, 1, 1], 1)


def test_pack_setup_is_skipped(get_final_state):
    final_state = get_final_state(
        packs=["core", "crisis", "doomsday", "cataclysm", "field-deck"], moves=[]
    )
    assert (final_state["pile_size"], final_state["front"], final_state["field"]) == (
        5,
        [[], [], []],
        None,
    )


def test_a_response_is_declined_unless_it_is_the_next_move(get_final_state):
    final_state = get_final_state(moves=[{"player": 1, "play": "steel-draw-2"}])
    assert (final_state["hand_sizes"], final_state["turn"]) == ([1, 4, 1], 3)


def test_a_forced_choice_takes_the_first_option(get_final_state):
    hands = [["stun", "venom-3"], ["venom-4"], ["venom-5"]]
    final_state = get_final_state(
        hands=hands, discards=["toxin-7"], moves=[{"player": 1, "play": "stun"}]
    )
    assert (final_state["turn"], final_state["colour"]) == (3, "steel")


def test_american_spelling_is_accepted(cardgen, write_scenario):
    hands = [["pure-chaos", "venom-3"], ["venom-4"], ["venom-5"]]
    moves = [{"player": 1, "play": "pure-chaos", "color": "venom"}]
    run = cardgen("scenario", write_scenario(hands=hands, moves=moves, expect={"color": "venom"}))
    assert run.status == 0


def test_seed_determines_random_effects(get_final_state):
    card = "pure-chaos-shuffle-hands"
    hands = [[card], [f"venom-{n}" for n in range(9)], [f"toxin-{n}" for n in range(9)]]
    moves = [{"player": 1, "play": card}]
    once, again, other = (
        get_final_state(hands=hands, moves=moves, seed=s)["hands"] for s in (1, 1, 2)
    )
    assert once == again != other


def test_custom_card_can_be_played(cardgen, write_scenario, soloverse_copy):
    effect = [{"charge": {"amount": 7, "target": "next"}}, "choose_colour"]
    card = {"id": "big-draw", "name": "Big Draw", "class": "normal", "effect": effect}
    pack = soloverse_copy / "card_data" / "packs" / "homebrew.yaml"
    pack.write_text(yaml.safe_dump({"name": "Homebrew", "cards": [card]}))
    file = write_scenario(
        packs=["core", "homebrew"],
        hands=[["big-draw", "venom-3"], ["venom-4"], ["venom-5"]],
        pile=["toxin-1"] * 10,
        moves=[{"player": 1, "play": "big-draw"}, {"player": 2, "challenge": True}],
        expect={"hand_sizes": [1, 10, 1], "turn": 3},  # the default challenge penalty is 2
    )
    assert cardgen("scenario", file, "--project", soloverse_copy).status == 0
