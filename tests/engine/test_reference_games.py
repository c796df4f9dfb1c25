"""The classic starter against OpenSpiel 2.0.2: `crazy_eights`, four players, 500,000 games."""

from collections import Counter
from math import sqrt

import pytest

from cardgen.catalog import load_project
from cardgen.core import bundled
from cardgen_engine.kernel.simulation import derive_game_seed
from cardgen_engine.shedding.play import play_game
from cardgen_engine.shedding.state.table_listener import TableListener
from tests.engine.helpers import load_card_set

GAMES = 12_000
REFERENCE = {  # cards played and drawn as (mean, sd); % going out by seat; % with nobody out
    "plain": ((22.728, 7.134), (10.148, 6.803), [27.54, 25.91, 23.82, 21.89], 0.837),
    "action": ((25.597, 10.460), (14.741, 9.932), [26.20, 25.65, 24.67, 23.48], 0),
}


class MoveCounter(TableListener):
    plays = draws = 0

    def on_play(self, seat, card, face):
        self.plays += 1

    def on_draw(self, seat, card):
        self.draws += 1


@pytest.mark.slow
@pytest.mark.parametrize("deck", REFERENCE)
def test_random_play_is_within_four_standard_errors_of_the_reference(deck):
    played, drawn, by_seat, no_winner_percent = REFERENCE[deck]
    cards = load_card_set(load_project(bundled.TEMPLATES / "starters" / "classic"), deck)
    counts, outcomes = MoveCounter(), Counter()
    for number in range(GAMES):
        result = play_game(cards, 4, derive_game_seed(0, 4, number), "random", counts)
        outcomes[result.winners[0] if result.ending == "out" else result.ending] += 1

    for total, (mean, deviation) in ((counts.plays, played), (counts.draws, drawn)):
        assert total / GAMES == pytest.approx(mean, abs=4 * deviation / sqrt(GAMES))
    for outcome, percent in (*enumerate(by_seat), ("exhausted", no_winner_percent)):
        proportion = percent / 100
        standard_error = sqrt(proportion * (1 - proportion) / GAMES)
        assert outcomes[outcome] / GAMES == pytest.approx(proportion, abs=4 * standard_error)
    assert outcomes["stalled"] == 0
