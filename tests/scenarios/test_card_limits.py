"""The per-card restrictions in the rules, checked for every Chaos card that can be in a hand."""

import pytest

from cardgen.catalog import build_deck_spec, create_deck
from cardgen_engine.kernel.scenario import Move, Position, ScenarioError
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.scenario_runner import ScenarioRunner
from cardgen_engine.shedding.state.table_listener import TableListener
from tests.scenarios.helpers import LONG_PILE

DRAWS = {
    f"chaos-draw-{amount}{form}"
    for amount in (2, 3, 4, 5, 10)
    for form in ("", "-reverse", "-skip", "-targeted")
}
KNIGHTS = {"black-knight", "jacks-knight", "queens-knight", "kings-knight"}
UNIFICATION = {"sol", "ove", "rse"}
NEVER_PURE = DRAWS | UNIFICATION | {
    "cure", "bodyguard", "pure-chaos-reverse", "pure-chaos-skip", "pure-chaos-shuffle-hands",
    "clone", "cyclone", "double-edged", "paradigm-shift", "roulette", "slap", "snap",
    "state-of-flux", "steal-turn", "stun", "reverse-stun", "united-we-fall",
}  # fmt: skip
NEVER_LAST = KNIGHTS | UNIFICATION | {"cyclone", "paradigm-shift", "roulette", "state-of-flux"}
TARGETED = DRAWS | {"pure-chaos-skip", "stun", "reverse-stun", "double-edged"}
GROUP = {
    "discard-colour", "discard-chaos-cards", "project-insight", "united-we-fall", "white-hole",
    "antibiotic-1", "antibiotic-2", "antibiotic-3", "antibiotic-5",
}  # fmt: skip


class CounterOfferListener(TableListener):
    """Records whether a player is offered Not Me as a response, before any later free turn."""

    can_counter = False

    def on_start(self, table):
        self.table = table

    def on_turn(self, seat, options):
        if self.table.draw_stack is not None:
            self.on_offer(seat, options)

    def on_offer(self, seat, options):
        self.can_counter |= any(card.id == "not-me" for card in options)


@pytest.fixture(scope="module")
def cards(soloverse):
    return compile_deck(build_deck_spec(create_deck(soloverse, list(soloverse.packs))))


@pytest.fixture(scope="module")
def chaos_cards(soloverse):
    held = ("normal", "counter", "royal-knight", "unification")
    return {card.id for card in soloverse.cards.values() if card.card_class.id in held} - {
        "recycle"
    }


def try_play(cards, hand, listener, opponent_hand=("toxin-2",), **choices):
    """Player 1 plays `hand[0]`. Return the rejection reason, or "" if the move is legal."""
    position = Position(
        (hand, opponent_hand, opponent_hand), ("steel-7",), (*LONG_PILE, *LONG_PILE)
    )
    try:
        ScenarioRunner(
            cards, position, (Move(1, play=hand[0], **choices),), 0, listener
        ).run_script()
    except ScenarioError as error:
        return error.reason
    return ""


def get_rejected_cards(reasons):
    assert all("cannot be played" in reason for reason in reasons.values() if reason)
    return {card for card, reason in reasons.items() if reason}


def test_only_listed_cards_cannot_be_played_as_pure_chaos(cards, chaos_cards):
    reasons = {
        card: try_play(cards, (card, "venom-1"), TableListener(), pure=True) for card in chaos_cards
    }
    assert get_rejected_cards(reasons) == NEVER_PURE


def test_only_unification_cards_can_never_be_played(cards, chaos_cards):
    reasons = {card: try_play(cards, (card, "venom-1"), TableListener()) for card in chaos_cards}
    assert get_rejected_cards(reasons) == UNIFICATION


def test_only_listed_cards_cannot_be_played_last(cards, chaos_cards):
    assert (
        get_rejected_cards(
            {card: try_play(cards, (card,), TableListener()) for card in chaos_cards}
        )
        == NEVER_LAST
    )


def test_only_targeted_and_group_effects_can_be_countered(cards, chaos_cards):
    listeners = {
        card: CounterOfferListener()
        for card in chaos_cards - UNIFICATION - {"genetic-manipulation"}
    }
    for card, listener in listeners.items():
        assert (
            try_play(cards, (card, "venom-1"), listener, opponent_hand=("toxin-2", "not-me")) == ""
        )
    assert {
        card for card, listener in listeners.items() if listener.can_counter
    } == TARGETED | GROUP
