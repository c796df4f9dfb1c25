"""The callbacks through which the rules report events."""

from cardgen_engine.kernel.native_class import mypyc_attr
from cardgen_engine.shedding.state.cards import Card
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.seat import Seat


@mypyc_attr(allow_interpreted_subclasses=True)
class EventListener:
    """Receives every event, hidden cards included, and ignores it.

    Subclasses must not mutate the game.
    """

    __slots__ = ()

    def on_turn(self, seat: Seat, options: list[Card]) -> None:
        """A turn begins, free or facing a draw. Each one is counted in `GameResult.turns`."""

    def on_offer(self, seat: Seat, options: list[Card]) -> None:
        """Cards that could be played or used now, outside the options at a turn's start."""

    def on_play(self, seat: Seat, card: Card, face: Card) -> None:
        """A card left a player to be played. `face` is the card it acts as, usually itself."""

    def on_use(self, seat: Seat | None, card: Card) -> None:
        """A trap fired, a field came into force, or an effect was used and its card kept."""

    def on_draw(self, seat: Seat, card: Card) -> None:
        """A card was drawn from the pile."""

    def on_deal(self, seat: Seat, card: Card) -> None:
        """An effect dealt a card from the pile. The opening deal is not reported here."""

    def on_event(
        self,
        event: Event,
        seat: Seat | None = None,
        other: Seat | None = None,
        card: Card | None = None,
        amount: int = 0,
    ) -> None:
        """Any other event. `Event` documents the arguments of each."""
