"""Cards that an effect makes a player discard."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardgen_engine.shedding.rules import going_out, plays
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.events import Event

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat


def discard_card(play: Play, seat: Seat, card: Card) -> None:
    seat.remove_card(card)
    add_to_discards(play, seat, card)


def add_to_discards(play: Play, seat: Seat, card: Card) -> None:
    table = play.table
    table.listener.on_event(Event.DISCARDED, seat, None, card)
    if play.discards_to_bottom and not card.returns:
        table.discards.insert(0, card)
    else:
        plays.discard_or_return(table, card)
    play.anybody_discarded = True
    if seat is play.user:
        play.last_discard = card
    table.queue_hand_check(seat)


def list_discardable(seat: Seat) -> list[Card]:
    return [card for card in seat.get_visible_cards() if not card.bound]


def discard_chosen(
    play: Play,
    seat: Seat,
    amount: int,
    predicate: Callable[[Card], bool] = bool,
    optional: bool = False,
) -> int:
    """Make `seat` discard up to `amount` cards that satisfy `predicate`.

    Return the number discarded.
    """
    for discarded_count in range(amount):
        options = [card for card in list_discardable(seat) if predicate(card)]
        if not options:
            return discarded_count
        player = seat.player
        card = (
            player.pick_optional_card(decisions.DISCARD, options)
            if optional
            else player.pick_card(decisions.DISCARD, options)
        )
        if card is None:
            return discarded_count
        discard_card(play, seat, card)
    return amount


def check_empty_hand(play: Play, seat: Seat) -> None:
    """Run the win check immediately, except for the user of a played card, who is checked after it
    resolves.
    """
    if play.table.uses_matching and not (seat is play.user and play.in_flight):
        going_out.check_going_out(play.table, seat)
