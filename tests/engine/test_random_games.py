import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from math import isfinite

import pytest

from cardgen.catalog import build_deck_spec, load_deck
from cardgen.playtest.display_names import build_display_names
from cardgen_engine.kernel.random_source import RandomSource
from cardgen_engine.kernel.spec import CardSpec, Step
from cardgen_engine.rulesets import BUNDLED_RULESETS as GAMES
from cardgen_engine.shedding.bots.random_bot import RandomBot
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.crazy_eights import setup
from cardgen_engine.shedding.play import create_table, play_game
from cardgen_engine.shedding.relations import compute_relations
from cardgen_engine.shedding.state import invariants
from cardgen_engine.shedding.state.effect import get_effect
from cardgen_engine.shedding.state.play import EndlessTurnError
from cardgen_engine.shedding.state.table_listener import TableListener
from cardgen_engine.shedding.state.view import View
from cardgen_engine.shedding.validation import find_card_errors
from cardgen_engine.shedding.verbs import DECLARED_STEPS
from tests.engine.helpers import EventRecorder, load_card_set
from tests.engine.random_decks import add_random_cards, generate_random_deck, play_checked_games


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_random_decks_conserve_cards_and_terminate(soloverse, game):
    player_counts, endings = set(), Counter()
    for seed in range(70):
        deck = generate_random_deck(soloverse, seed, game)
        player_counts.add(deck.players[0])
        for _, result in play_checked_games(deck, seed, 4):
            endings[result.ending] += 1
            if deck.rules["match"] != "last-player-standing":
                assert bool(result.winners) == (result.ending not in ("destroyed", "stalled"))
    assert player_counts == set(range(2, 11))
    assert {"out", "special", "exhausted"} <= set(endings)


def play_random_cards(project, seed):
    deck = generate_random_deck(project, seed)
    cards = compile_deck(add_random_cards(deck, seed))
    recorder = EventRecorder()
    for bots in ("default", "random"):
        with suppress(EndlessTurnError):  # caused by the deck, not by the engine
            play_game(cards, deck.players[0], seed, bots, recorder, check_invariants=True)
    for relation in compute_relations(
        cards, replace(build_display_names(project, deck), cards=dict.fromkeys(cards.by_id, "It"))
    ).values():
        assert not re.search(r"[{}`_]|None|\.\.|  ", relation.effect), relation.effect
    used_indexes = {entry[2] for entry in recorder.log if entry[0] in ("played", "used")}
    return {step.verb for index in used_indexes for step in cards.cards[index].spec.steps}


@pytest.mark.slow
def test_any_valid_combination_of_verbs_can_be_played(soloverse):
    verbs = set().union(*(play_random_cards(soloverse, seed) for seed in range(120)))
    assert verbs == set(DECLARED_STEPS)


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(3147, id="a card that returns waits before a player who is removed"),
        pytest.param(10323, id="an earlier step leaves no card to lay face down"),
        pytest.param(8946, id="an earlier step leaves no card to spend"),
    ],
)
def test_rare_random_card_interactions_conserve_cards(soloverse, seed):
    assert (
        len(
            list(
                play_checked_games(
                    generate_random_deck(soloverse, seed), seed, 20, with_random_cards=True
                )
            )
        )
        == 20
    )


def test_every_verb_has_finite_value_with_empty_hand(soloverse):
    deck = generate_random_deck(soloverse, 1, "crazy-eights")
    evaluated_verbs = set()
    for seed in range(60):
        cards = compile_deck(add_random_cards(deck, seed))
        table = create_table(
            cards, [RandomBot(RandomSource(n), cards.habits) for n in range(3)], 0, TableListener()
        )
        setup.deal_game(table)
        table.cursor.hand.clear()
        for card in cards.cards:
            for step in (step for step in get_effect(card).all_steps if step.entry.nests):
                assert isfinite(step.estimate_value(View(table, table.cursor, True), card))
                evaluated_verbs.add(step.entry.name)
    assert {"return_discards", "discard", "swap_hands", "one_of"} <= evaluated_verbs


@pytest.mark.slow
def test_default_bot_uses_every_card_design(soloverse):
    cards, recorder = load_card_set(soloverse, "everything"), EventRecorder()
    for seed in range(400):
        play_game(cards, 4 + seed % 4, seed, listener=recorder)
    used = {entry[2] for entry in recorder.log if entry[0] in ("played", "used")}
    assert [
        card.id for card in cards.cards if card.index not in used and card.kind != "marker"
    ] == []


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4, 6])
def test_battle_solitaire_stall_rate_is_below_one_percent(soloverse, players):
    cards = load_card_set(soloverse, "battle-solitaire")
    endings = Counter(play_game(cards, players, seed).ending for seed in range(200))
    assert endings["stalled"] < 2


def test_a_game_stops_at_the_turn_limit(soloverse):
    spec = build_deck_spec(load_deck(soloverse, "core"))
    cards = compile_deck(replace(spec, rules=spec.rules | {"hand_size": 30, "turn_limit": 10}))
    result = play_game(cards, 3, 1)
    assert (result.ending, result.turns, result.winners) == ("stalled", 10, [])


@pytest.mark.parametrize(
    ("corrupt_state", "message"),
    [
        (lambda table: table.pile.pop(0), "lost or duplicated"),
        (lambda table: table.pile.insert(0, table.pile[0]), "lost or duplicated"),
        (lambda table: table.seats[2].hand.append(_pop_trap(table)), "holds the trap"),
        (lambda table: table.discards.insert(0, _pop_trap(table)), "reached the discards"),
    ],
)
def test_checking_mode_detects_misplaced_card(soloverse, corrupt_state, message):
    class StateCorrupter(TableListener):
        def on_start(self, table):
            corrupt_state(table)

    with pytest.raises(invariants.InvariantError, match=message):
        play_game(
            load_card_set(soloverse, "core"), 4, 1, listener=StateCorrupter(), check_invariants=True
        )


def _pop_trap(table):
    return table.pile.pop([card.trap for card in table.pile].index(True))


def test_block_win_with_charge_in_branch_is_rejected():
    charge = Step("charge", {"amount": 4, "target": "next", "penalty": 0})
    branches = Step("one_of", {"options": ((Step("reverse", {}),), (charge,))})
    effect = Step("block_win", {"amount": 3, "level": 1}), branches
    card = CardSpec(id="a", kind="wild", copies=1, effect=effect)
    assert find_card_errors(card) == [
        "`block_win` and `charge` cannot be on one card; keep one of them"
    ]
