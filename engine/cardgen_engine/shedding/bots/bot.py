"""The base class of bots: simulates the human mistakes and reaction times set by a
deck's `Habits`.
"""

from abc import abstractmethod
from typing import TYPE_CHECKING

from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.decisions import DecisionKind
from cardgen_engine.shedding.state.player import Player

if TYPE_CHECKING:
    from cardgen_engine.kernel.random_source import RandomSource
    from cardgen_engine.shedding.options import Habits
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.view import View


class Bot(Player):
    view: View  # assigned after the table is created

    def __init__(self, rng: RandomSource, habits: Habits) -> None:
        self.rng = rng  # separate from the table's, which would reveal the pile's order
        self.habits = habits

    def get_reaction_time(self) -> float:
        time: float = self.rng.random()
        return time

    def confirm(self, decision: DecisionKind, subject: Card | None = None, other: int = -1) -> bool:
        habits, rng = self.habits, self.rng
        if decision == decisions.OVERLOOK:
            return habits.overlook > 0 and rng.draw_bool(habits.overlook)
        if decision == decisions.TURN_UP or decision == decisions.BEGIN:
            return True
        if decision == decisions.CALL:
            return not rng.draw_bool(habits.forget_call)
        if decision == decisions.CATCH:
            return rng.draw_bool(habits.catch_call)
        if decision == decisions.SLAP:
            return rng.draw_bool(habits.false_slap)
        if decision == decisions.CHALLENGE:  # a player with no cards left cannot have bluffed
            return self.view.count_cards(other) > 0 and rng.draw_bool(habits.challenge)
        if decision == decisions.DOUBT:  # there is nothing to lose by doubting a winning claim
            return self.view.count_cards(other) == 0 or rng.draw_bool(habits.doubt)
        return self.decide_by_strategy(decision, subject, other)

    @abstractmethod
    def decide_by_strategy(self, decision: DecisionKind, subject: Card | None, other: int) -> bool:
        """Make a yes-or-no decision that depends on strategy rather than on `habits`."""
