"""A player that turns each decision into a `DecisionRequest` for a human or the search bot."""

from typing import Any, Final, TypeVar

from cardgen_engine.kernel.decisions import ActionLog, DecisionRequest
from cardgen_engine.kernel.random_source import RandomSource
from cardgen_engine.shedding.bots.default import DefaultBot
from cardgen_engine.shedding.options import Habits
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.cards import Card
from cardgen_engine.shedding.state.decisions import DecisionKind
from cardgen_engine.shedding.state.player import Shift

T = TypeVar("T")

# Answered automatically for a human, who is not subject to the simulated mistakes.
_AUTOMATIC_ANSWERS: Final = {
    decisions.CALL: True,
    decisions.CATCH: True,
    decisions.SLAP: False,
    decisions.OVERLOOK: False,
    decisions.BEGIN: True,
    decisions.TURN_UP: True,
}
# At these decisions all hidden information is in the table's zones, where it can be resampled.
_SEARCHED_DECISIONS: Final = (
    decisions.TURN,
    decisions.PLAY_DRAWN,
    decisions.PLAY_ANOTHER,
    decisions.USE,
    decisions.STACK,
    decisions.PURE,
    decisions.COLOUR,
    decisions.HARM,
    decisions.REFLECT,
    decisions.BLOCK_WIN,
    decisions.BRANCH,
)


class DelegatingPlayer(DefaultBot):
    """Attaches the default bot's answer to each request as its hint."""

    def __init__(
        self, rng: RandomSource, habits: Habits, action_log: ActionLog, is_human: bool
    ) -> None:
        super().__init__(rng, habits)
        self.action_log = action_log
        self.is_human = is_human
        self.subject: Card | None = None  # with `other`, what the last request concerned
        self.other = -1
        self.branches: list[Any] = []
        self._computing_hint = False  # the default bot's methods call one another

    def take_turn(self, options: list[Card]) -> Card | None:
        with_draw: list[Card | None] = [*options, None]
        return self._request_decision(decisions.TURN, with_draw, super().take_turn(options))

    def pick_optional_card(
        self,
        decision: DecisionKind,
        options: list[Card],
        subject: Card | None = None,
        other: int = -1,
    ) -> Card | None:
        self._computing_hint = True
        hint = super().pick_optional_card(decision, options, subject, other)
        self._computing_hint = False
        with_none: list[Card | None] = [*options, None]
        return self._request_decision(decision, with_none, hint, subject, other)

    def pick_card(self, decision: DecisionKind, options: list[Card]) -> Card:
        return self._request_decision(decision, options, super().pick_card(decision, options))

    def pick_colour(self, decision: DecisionKind, options: list[int]) -> int:
        return self._request_decision(decision, options, super().pick_colour(decision, options))

    def pick_number(self, decision: DecisionKind, options: list[int]) -> int:
        return self._request_decision(decision, options, super().pick_number(decision, options))

    def pick_player(self, decision: DecisionKind, options: list[int]) -> int:
        return self._request_decision(decision, options, super().pick_player(decision, options))

    def pick_shift(self, options: list[Shift]) -> Shift | None:
        with_none: list[Shift | None] = [*options, None]
        return self._request_decision(decisions.SHIFT, with_none, super().pick_shift(options))

    def pick_branch(self, subject: Card, branches: list[Any], values: list[float]) -> int:
        self.branches, hint = branches, super().pick_branch(subject, branches, values)
        return self._request_decision(decisions.BRANCH, list(range(len(values))), hint, subject)

    def confirm(self, decision: DecisionKind, subject: Card | None = None, other: int = -1) -> bool:
        if self.is_human and decision in _AUTOMATIC_ANSWERS:
            return _AUTOMATIC_ANSWERS[decision]
        return self._request_decision(
            decision, [True, False], super().confirm(decision, subject, other), subject, other
        )

    def _request_decision(
        self,
        decision: DecisionKind,
        options: list[T],
        hint: T,
        subject: Card | None = None,
        other: int = -1,
    ) -> T:
        if self._computing_hint or not (self.is_human or decision in _SEARCHED_DECISIONS):
            return hint
        self.subject, self.other = subject, other
        distinct: list[Any] = list(dict.fromkeys(options))
        answer: T = self.action_log.resolve_request(
            DecisionRequest(self.view.player_index, decision, distinct, distinct.index(hint))
        )
        return answer
