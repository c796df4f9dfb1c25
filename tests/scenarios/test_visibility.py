"""Effects that only change what the players can see."""

import pytest

from cardgen_engine.shedding.state.view import View
from tests.scenarios.helpers import load_inline_scenario, run_for_seeds

HANDS = [["steel-3", "venom-1"], ["toxin-2", "toxin-4"], ["stinger-3"]]
ILLUMINATED = [
    {"player": 1, "use": "illumination-stone", "cards": ["venom-1"]},
    {"player": 2, "cards": ["toxin-4"]},
    {"player": 1, "play": "steel-3"},
    {"player": 2, "draw": True},
]


@pytest.fixture
def get_revealed_cards(soloverse, tmp_path):
    """Run a scenario and return the cards that player 3 can see in the first two hands."""

    def play_moves(pack, moves, hands=HANDS, **keys):
        packs = ["core", "core-extension", pack]
        scenario = load_inline_scenario(
            soloverse, tmp_path, packs=packs, hands=hands, moves=moves, **keys
        )
        (stage,) = run_for_seeds(scenario, [0])
        view = View(stage.table, stage.table.seats[2])
        return [sorted(card.id for card in view.get_revealed(player)) for player in (0, 1)]

    return play_moves


def test_illumination_reveals_all_but_one_card_per_hand(get_revealed_cards):
    revealed = get_revealed_cards("cataclysm", ILLUMINATED, front=[["illumination-stone"], [], []])
    assert revealed == [["poison-1"], ["poison-2", "toxin-2"]]


def test_illumination_ends_as_its_users_next_turn_begins(get_revealed_cards):
    moves = [*ILLUMINATED, {"player": 3, "draw": True}]
    assert get_revealed_cards("cataclysm", moves, front=[["illumination-stone"], [], []]) == [
        [],
        [],
    ]


def test_a_scavenged_card_is_shown_to_all(get_revealed_cards):
    hands = [["scavenger", "venom-1"], *HANDS[1:]]
    moves = [{"player": 1, "play": "scavenger"}]
    assert get_revealed_cards("oblivion", moves, hands, discards=["steel-7", "stun"]) == [
        ["stun"],
        [],
    ]


@pytest.mark.parametrize(
    ("pack", "trap", "card"),
    [("oblivion", "call-to-arms", "kings-knight"), ("singularity", "call-of-the-soloverse", "ove")],
)
def test_call_trap_reveals_cards_of_its_class(get_revealed_cards, pack, trap, card):
    hands = [HANDS[0], [card, "clone"], HANDS[2]]
    revealed = get_revealed_cards(
        pack, [{"player": 1, "draw": True}], hands, pile=["poison-1", trap, "poison-2"]
    )
    assert revealed == [[], [card]]
