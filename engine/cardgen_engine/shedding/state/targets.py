"""Resolves a step's `target` to seats."""

from typing import TYPE_CHECKING, Any, Final

from cardgen_engine.shedding.state import decisions, limits

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table

TARGETS: Final = ("user", "next", "previous", "chosen", "all", "others", "most", "fewest", "actor")
SINGLE_TARGETS: Final = ("next", "previous", "chosen", "most", "fewest")
AIMED_TARGETS: Final = ("next", "previous", "chosen")  # a counter reflects these
GROUP_TARGETS: Final = ("all", "others", "most", "fewest")  # and shields from these


def get_chosen_target(play: Play) -> Seat:
    """Return the player whom the card's user picks, once for all its steps."""
    if play.target is None:
        play.target = play.table.pick_seat(
            play.user, decisions.HARM, play.table.get_other_seats(play.user)
        )
    return play.target


def resolve_targets(play: Play, target: str) -> list[Seat]:
    if target == "chosen":
        return [get_chosen_target(play)]
    if target == "actor":
        return [play.actor or play.user]
    if target == "next" and play.actor is not None:  # the holder need not be on turn
        return [play.table.get_next_seat(play.user)]
    return find_target_seats(play.table, play.user, target, 0)


def resolve_single_target(play: Play, target: str) -> Seat:
    """For a step that needs one rival. The user picks among those who tie."""
    table, user = play.table, play.user
    if target != "most" and target != "fewest":
        return resolve_targets(play, target)[0]
    tied = _select_by_hand_size(table.get_other_seats(user), target, user, 0)
    return tied[0] if len(tied) == 1 else table.pick_seat(user, decisions.HARM, tied)


def find_target_seats(table: Table, user: Seat, target: str, leaving: int) -> list[Seat]:
    """Return the seats in play order. `leaving` cards are subtracted from the count of `user`."""
    if target == "user":
        return [user]
    if target == "next":
        return [table.get_next_target(user)]
    if target == "previous":
        return [table.get_previous_seat(user)]
    seats = table.get_play_order(user)
    if target == "all":
        return seats
    if target == "others":
        return [seat for seat in seats if seat is not user]
    return _select_by_hand_size([seat for seat in seats if seat.active], target, user, leaving)


def _select_by_hand_size(seats: list[Seat], target: str, user: Seat, leaving: int) -> list[Seat]:
    counts = [seat.count_cards() - leaving * (seat is user) for seat in seats]
    extreme_count = max(counts) if target == "most" else min(counts)
    return [seat for index, seat in enumerate(seats) if counts[index] == extreme_count]


def top_matches_filter(
    table: Table, card_filter: dict[str, Any], top: Card | None, colour: int
) -> bool:
    """A wild top card counts as the colour that was named."""
    named = table.colours[colour] if colour >= 0 else ""
    return top is not None and limits.matches_filter(card_filter, top.spec, named)
