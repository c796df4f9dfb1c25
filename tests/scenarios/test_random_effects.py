"""Random effects over many seeds: every allowed outcome occurs, and no other."""

from collections import Counter
from itertools import combinations, permutations

import pytest

from tests.scenarios.helpers import load_inline_scenario, run_for_seeds

A, B, C, D = "venom-1", "toxin-2", "stinger-3", "venom-4"


@pytest.fixture
def run_seeds(soloverse, tmp_path):
    def run_scenario_seeds(hands, *moves, seeds=200, **keys):
        scenario = load_inline_scenario(soloverse, tmp_path, hands=hands, moves=moves, **keys)
        return list(run_for_seeds(scenario, range(seeds)))

    return run_scenario_seeds


def make_first_player_move(**keys):
    return {"player": 1, **keys}


def normalise_hands(*hands):
    """Return `hands` with each hand sorted. A bare id is a hand of one card."""
    return tuple((hand,) if isinstance(hand, str) else tuple(sorted(hand)) for hand in hands)


def count_hand_outcomes(stages):
    return Counter(normalise_hands(*stage.get_state()["hands"]) for stage in stages)


def get_pile_ids(stage):
    return [card.id for card in reversed(stage.table.pile)]


def test_cyclone_picks_uniformly_and_may_pass_received_card(run_seeds):
    outcomes = count_hand_outcomes(
        run_seeds([["cyclone", A], [B], [C]], make_first_player_move(play="cyclone"), seeds=400)
    )
    assert set(outcomes) == {
        normalise_hands(C, B, A),
        normalise_hands(A, B, C),
        normalise_hands(C, A, B),
        normalise_hands(B, A, C),
    }
    assert all(70 < count < 130 for count in outcomes.values())


def test_shuffle_hands_mixes_every_hand(run_seeds):
    card = "pure-chaos-shuffle-hands"
    outcomes = count_hand_outcomes(
        run_seeds([[card], [A, B], [C]], make_first_player_move(play=card))
    )
    assert set(outcomes) == {normalise_hands(*order) for order in permutations([A, B, C])}


def test_roulette_pools_one_coloured_and_one_chaos_card_from_each(run_seeds):
    hands = [["roulette", A, D, "clone", "nou"], [B], ["stun"]]
    outcomes = count_hand_outcomes(
        run_seeds(hands, make_first_player_move(play="roulette", cards=[A, "clone"]))
    )
    pool = permutations([A, "clone", B, "stun"])
    assert set(outcomes) == {
        normalise_hands([D, "nou", one, two], three, four) for one, two, three, four in pool
    }


def test_state_of_flux_mixes_only_chaos_cards(run_seeds):
    hands = [["state-of-flux", "clone", A], [B], ["stun", C]]
    outcomes = count_hand_outcomes(run_seeds(hands, make_first_player_move(play="state-of-flux")))
    assert set(outcomes) == {
        normalise_hands(["clone", A], B, ["stun", C]),
        normalise_hands(["stun", A], B, ["clone", C]),
    }


def test_double_under_shuffles_the_hand_in_before_it_deals(run_seeds):
    hands = [["double-under", "sol", A], [B], [C]]
    keys = {"pile": [D], "packs": ["core", "core-extension", "singularity"]}
    outcomes = count_hand_outcomes(
        run_seeds(hands, make_first_player_move(play="double-under"), **keys)
    )
    assert set(outcomes) == {normalise_hands(pair, B, C) for pair in combinations(["sol", A, D], 2)}


def test_a_unification_swap_takes_any_card_but_the_one_it_gives(run_seeds):
    move = make_first_player_move(use="sol", target=2, cards=[A])
    outcomes = count_hand_outcomes(
        run_seeds([["sol", A], [B, D], [C]], move, packs=["core", "singularity"], pile=[])
    )
    assert set(outcomes) == {
        normalise_hands(["sol", B], [A, D], C),
        normalise_hands(["sol", D], [A, B], C),
    }


def test_any_opponent_can_lose_slap(run_seeds):
    stages = run_seeds([["slap", A], [B], [C]], make_first_player_move(play="slap"))
    sizes = Counter(tuple(stage.get_state()["hand_sizes"]) for stage in stages)
    assert set(sizes) == {(1, 3, 1), (1, 1, 3)}
    assert min(sizes.values()) > 75


def test_one_player_in_four_slaps_at_snap(run_seeds):
    stages = run_seeds([["snap", A], [B], [C]], make_first_player_move(play="snap"), seeds=800)
    sizes = Counter(tuple(stage.get_state()["hand_sizes"]) for stage in stages)
    probabilities = {(3, 1, 1): 9 / 16, (1, 3, 1): 3 / 16, (1, 1, 3): 3 / 16, (1, 4, 4): 1 / 16}
    assert {key: count / 800 for key, count in sizes.items()} == pytest.approx(
        probabilities, abs=0.05
    )


def test_a_spent_trap_goes_anywhere_below_the_top_card_with_no_reshuffle(run_seeds):
    stages = run_seeds(
        [[A], [B], [C]], make_first_player_move(draw=True), pile=[D, "mercy", A, B, C]
    )
    assert {tuple(get_pile_ids(stage)) for stage in stages} == {
        (A, "mercy", B, C),
        (A, B, "mercy", C),
        (A, B, C, "mercy"),
    }


def test_the_card_shown_for_foresight_goes_back_with_the_trap(run_seeds):
    rest = [f"poison-{number}" for number in range(1, 7)]
    stages = run_seeds(
        [[A], [B], [C]], make_first_player_move(draw=True), pile=[D, "foresight", "toxin-9", *rest]
    )
    piles = [get_pile_ids(stage) for stage in stages]
    assert all([card for card in pile if card in rest] == rest[3:] for pile in piles)
    assert {pile.index("toxin-9") for pile in piles} == {1, 2, 3, 4}


@pytest.mark.parametrize(("card", "pack"), [("cure", "containment"), ("bodyguard", "doomsday")])
def test_a_surrendered_card_goes_into_the_pile_at_random(run_seeds, card, pack):
    stages = run_seeds(
        [[card, A], [B], [C]],
        make_first_player_move(play=card),
        pile=[A, B, C],
        packs=["core", pack],
    )
    assert {get_pile_ids(stage).index(card) for stage in stages} >= {1, 2, 3}


def test_recycle_shuffles_the_top_half_into_the_pile(run_seeds):
    keys = {"discards": [A, B, C, "steel-7"], "pile": [D]}
    stages = run_seeds([[A], [B], [C]], make_first_player_move(use="recycle"), **keys)
    assert {tuple(get_pile_ids(stage)) for stage in stages} == set(permutations([A, B, D]))


def test_ancient_inversion_shuffles_the_stones(run_seeds):
    stones = ["teleportation-stone", "duplication-stone", "repetition-stone"]
    keys = {"front": [[], stones, []], "pile": [D, "ancient-inversion", A]}
    stages = run_seeds(
        [[A], [B], [C]], make_first_player_move(draw=True), packs=["core", "cataclysm"], **keys
    )
    outcomes = {normalise_hands(*stage.get_state()["front"]) for stage in stages}
    assert outcomes == {normalise_hands(*order) for order in permutations(stones)}
