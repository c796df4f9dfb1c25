"""A bot that picks uniformly among the legal options, and plays whenever it can."""

from typing import TYPE_CHECKING, Any

from cardgen_engine.shedding.bots.bot import Bot
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.decisions import DecisionKind

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.player import Shift


class RandomBot(Bot):
    def take_turn(self, options: list[Card]) -> Card | None:
        if len(options) > 1:
            return self.rng.pick_item(options)
        return options[0] if options else None

    def pick_optional_card(
        self,
        decision: DecisionKind,
        options: list[Card],
        subject: Card | None = None,
        other: int = -1,
    ) -> Card | None:
        if decision == decisions.PLAY_DRAWN or decision == decisions.STACK:
            return self.take_turn(options)
        index = self.rng.draw_below(len(options) + 1)
        return options[index] if index < len(options) else None

    def pick_card(self, decision: DecisionKind, options: list[Card]) -> Card:
        return self.rng.pick_item(options)

    def pick_colour(self, decision: DecisionKind, options: list[int]) -> int:
        return self.rng.pick_item(options)

    def pick_number(self, decision: DecisionKind, options: list[int]) -> int:
        return self.rng.pick_item(options)

    def pick_player(self, decision: DecisionKind, options: list[int]) -> int:
        return self.rng.pick_item(options)

    def pick_shift(self, options: list[Shift]) -> Shift | None:
        return self.rng.pick_item(options) if self.rng.draw_bool(0.5) else None

    def pick_branch(self, subject: Card, branches: list[Any], values: list[float]) -> int:
        return self.rng.draw_below(len(values))

    def decide_by_strategy(self, decision: DecisionKind, subject: Card | None, other: int) -> bool:
        return self.rng.draw_bool(0.5)
