import pytest

from cardgen.catalog.scenarios import load_scenario
from cardgen_engine.kernel.scenario import Move
from tests.catalog.helpers import get_only_error

POSITION_YAML = "hands: [[steel-1], [steel-2, clone]]\ndiscards: [steel-7]\n"


@pytest.fixture
def scenario_loader(soloverse, tmp_path):
    def load_from_text(text):
        (tmp_path / "s.yaml").write_text(text)
        return load_scenario(soloverse, tmp_path / "s.yaml")

    return load_from_text


def test_moves_and_expectations_are_parsed_with_locations(scenario_loader):
    scenario = scenario_loader(
        f"{POSITION_YAML}moves:\n"
        "- {player: 1, play: Steel-1, target: 2, cards: clone, name: Chaos, option: quick}\n"
        "- {player: 2, target: [1, 2], color: venom, number: 0, place: 3}\n"
        "expect:\n  ending: null\n  winners: []\n  hands: [[], [clone]]\n"
    )
    assert scenario.moves == (
        Move(1, play="steel-1", target=(2,), cards=("clone",), name="chaos", option=("quick",)),
        Move(2, target=(1, 2), colour="venom", number=0, place=3),
    )
    assert scenario.expect == {"ending": None, "winners": [], "hands": [[], ["clone"]]}
    assert [location.line for location in scenario.move_locations] == [4, 5]
    assert scenario.expect_locations["hands"].line == 9
    assert [pack.id for pack in scenario.deck.packs] == ["core", "core-extension"]
    assert scenario.deck.players == (2,)


def test_scenario_packs_need_not_form_a_valid_deck(scenario_loader):
    scenario = scenario_loader(
        f"{POSITION_YAML}packs: [core, warzone, contagion]\ncolours: steel\npile: poison"
    )
    assert scenario.position.pile == ("poison",)


def test_decks_key_sets_player_count_in_battle_solitaire(scenario_loader):
    scenario = scenario_loader("game: battle-solitaire\ndecks: [[steel-1], [], [steel-2]]")
    assert scenario.position.hands == ((), (), ())


@pytest.mark.parametrize(
    ("extra_yaml", "expected"),
    [
        ("pile: [assassin]", "in the pack 'doomsday'; add that"),
        ("pile: [stel-1]", "did you mean 'steel-1'?"),
        ("pile: [skip]", "such as 'steel-skip'"),
        ("colour: oak", "not in play"),
        ("packs: [cor]", "did you mean 'core'?"),
        ("moves: [{player: 3, draw: true}]", "no player 3"),
        ("moves: [{player: 1, play: steel-1, draw: true}]", "both play and draw"),
        ("moves: [{player: 1}]", "does nothing"),
        ("moves: [{player: 1, option: quik}]", "did you mean 'quick'?"),
        ("moves: [{player: 1, name: clon}]", "did you mean 'clone'?"),
        ("expect: {hand_sizes: [1]}", "each of the 2 players"),
        ("expect: {hand_size: [1, 1]}", "did you mean 'hand_sizes'?"),
        ("grid: [[steel-3]]", "game: battle-solitaire"),
        ("rules: {team_size: 2}", "teams of 2"),
    ],
)
def test_invalid_scenario_reports_cause_and_line(scenario_loader, extra_yaml, expected):
    diagnostic = get_only_error(scenario_loader, POSITION_YAML + extra_yaml)
    assert expected in diagnostic.message and diagnostic.location.line == 3


def test_scenario_with_one_player_is_an_error(scenario_loader):
    assert "2 to 10 players" in get_only_error(scenario_loader, "hands: [[steel-1]]").message
