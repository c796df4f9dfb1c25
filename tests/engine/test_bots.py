import random
from dataclasses import replace

import pytest

from cardgen.catalog import build_deck_spec, load_deck
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.play import BOTS, play_game
from tests.engine.helpers import EventRecorder, load_card_set


def test_default_bot_beats_random_bots(soloverse):
    cards, games, wins = load_card_set(soloverse, "standard"), 1200, 0
    for seed in range(games):
        seat = seed % 4
        bots = ["default" if number == seat else "random" for number in range(4)]
        winners = play_game(cards, 4, seed, bots).winners
        wins += (seat in winners) / max(1, len(winners))
    assert wins / games >= 1.3 * 0.25


def make_scrambled_bot(bot_class, called_methods):
    """Return a subclass of `bot_class` that shuffles the hidden cards before each decision and
    restores them after it.
    """
    rng = random.Random(0)

    class Scrambled(bot_class):
        pass

    def wrap_method(name):
        def scrambled_method(self, *arguments):
            table, me = self.view._table, self.view._seat
            if table.exposer is not None:
                return getattr(bot_class, name)(self, *arguments)
            options = [argument for argument in arguments if isinstance(argument, list)]
            zones = [table.pile, *(getattr(seat, "deck", []) for seat in table.seats)]
            if table.uses_matching:
                zones += [seat.hand for seat in table.seats if seat is not me]
            zones = [zone for zone in zones if not any(zone is shown for shown in options)]
            before = [list(zone) for zone in zones]
            hidden = [card for zone in zones for card in zone]
            rng.shuffle(hidden)
            for zone in zones:
                zone[:] = [hidden.pop() for _ in zone]
            called_methods.append(name)
            try:
                return getattr(bot_class, name)(self, *arguments)
            finally:
                for zone, cards in zip(zones, before, strict=True):
                    zone[:] = cards

        return scrambled_method

    for name in (
        "take_turn",
        "pick_optional_card",
        "pick_card",
        "pick_colour",
        "pick_player",
        "decide_by_strategy",
    ):
        setattr(Scrambled, name, wrap_method(name))
    return Scrambled


def record_game(cards, seed, bots):
    recorder = EventRecorder()
    play_game(cards, 4, seed, bots, recorder)
    return recorder.log


@pytest.mark.slow
@pytest.mark.parametrize("deck", ["everything", "battle-solitaire"])
def test_bot_choices_do_not_depend_on_hidden_cards(soloverse, monkeypatch, deck):
    cards, called_methods = load_card_set(soloverse, deck), []
    monkeypatch.setitem(BOTS, "scrambled", make_scrambled_bot(BOTS["default"], called_methods))
    for seed in range(12):
        assert record_game(cards, seed, "scrambled") == record_game(cards, seed, "default")
    assert {"pick_optional_card", "pick_card", "pick_player", "decide_by_strategy"} <= set(
        called_methods
    )


def test_scrambling_detects_bot_that_reads_hidden_cards(soloverse, monkeypatch):
    class CheatingBot(BOTS["default"]):
        def take_turn(self, options):
            if any(card.wild for card in self.view._table.pile[-1:]):
                return None
            return super().take_turn(options)

    monkeypatch.setitem(BOTS, "peeker", CheatingBot)
    monkeypatch.setitem(BOTS, "scrambled", make_scrambled_bot(CheatingBot, []))
    cards = load_card_set(soloverse, "core")
    assert record_game(cards, 1, "scrambled") != record_game(cards, 1, "peeker")


@pytest.mark.parametrize(
    ("deck", "habit", "event"),
    [
        ("standard", "forget_call", "CAUGHT"),
        ("standard", "catch_call", "CAUGHT"),
        ("standard", "false_slap", "SLAPPED"),
        ("standard", "challenge", "CHALLENGE_LOST"),
        ("core", "bluff", "CHALLENGE_WON"),
        ("battle-solitaire", "overlook", "PENALISED"),
    ],
)
def test_habit_rate_controls_event_frequency(soloverse, deck, habit, event):
    spec = build_deck_spec(load_deck(soloverse, deck))
    spec = replace(spec, cards=tuple(card for card in spec.cards if card.id != "clone"))

    def count_events(rate):
        cards = compile_deck(replace(spec, habits={habit: rate}))
        games = 2 if habit == "overlook" else 60
        return sum(
            entry[0] == event for s in range(games) for entry in record_game(cards, s, "default")
        )

    assert count_events(0.0) == 0
    assert count_events(0.9) > 3
