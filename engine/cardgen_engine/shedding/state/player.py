"""The interface through which the engine requests every decision. Bots and scripts implement it."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.decisions import DecisionKind


class Shift:
    """A move of the top `card_count` cards of the grid stack `source` to the slot `target`."""

    __slots__ = ("card_count", "is_useful", "source", "target")

    def __init__(self, source: int, target: int, card_count: int, is_useful: bool) -> None:
        self.source = source
        self.target = target
        self.card_count = card_count
        # It frees a slot, or uncovers a card that fits a top stack or can be played on.
        self.is_useful = is_useful


class Player(ABC):
    """Options are always legal. `subject` and `other` are the card and player concerned."""

    @abstractmethod
    def take_turn(self, options: list[Card]) -> Card | None:
        """The card to play on a free turn, or None to draw."""

    @abstractmethod
    def pick_optional_card(
        self,
        decision: DecisionKind,
        options: list[Card],
        subject: Card | None = None,
        other: int = -1,
    ) -> Card | None:
        """One of the options, or None to decline."""

    @abstractmethod
    def pick_card(self, decision: DecisionKind, options: list[Card]) -> Card: ...

    @abstractmethod
    def pick_colour(self, decision: DecisionKind, options: list[int]) -> int: ...

    @abstractmethod
    def pick_number(self, decision: DecisionKind, options: list[int]) -> int: ...

    @abstractmethod
    def pick_player(self, decision: DecisionKind, options: list[int]) -> int: ...

    @abstractmethod
    def pick_shift(self, options: list[Shift]) -> Shift | None:
        """A move within the battle grid, or None for no more."""

    @abstractmethod
    def pick_branch(self, subject: Card, branches: list[Any], values: list[float]) -> int:
        """Return the index of one of `branches`, the lists of verbs.

        `values` has the estimated value of each.
        """

    @abstractmethod
    def confirm(
        self, decision: DecisionKind, subject: Card | None = None, other: int = -1
    ) -> bool: ...

    @abstractmethod
    def get_reaction_time(self) -> float:
        """Lower is quicker."""
