"""The information available to one seat: its own visible cards, and the public state."""

from typing import TYPE_CHECKING, Any

from cardgen_engine.shedding.state import limits
from cardgen_engine.shedding.state.targets import find_target_seats, top_matches_filter

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


class View:
    __slots__ = ("_in_flight", "_seat", "_table", "player_index")

    def __init__(self, table: Table, seat: Seat, in_flight: bool = False) -> None:
        self._in_flight = in_flight  # hints count the evaluated card as still held
        self._table = table
        self._seat = seat
        self.player_index = seat.number

    def get_hand(self) -> list[Card]:
        return self._seat.get_visible_cards()

    def count_by_colour(self) -> list[int]:
        """Count the hand's cards per colour. The last element is for cards with no colour."""
        counts = [0] * (len(self._table.colours) + 1)
        for card in self._seat.get_visible_cards():
            counts[card.colour] += 1
        return counts

    def count_own_cards(self) -> int:
        return self._seat.count_cards() + self._in_flight

    def count_face_down(self) -> int:
        return self._seat.count_cards() - len(self._seat.get_visible_cards())

    def count_cards(self, player: int) -> int:
        return self._table.seats[player].count_cards()

    def count_relics(self, player: int) -> int:
        return len(self._table.seats[player].relics)

    def get_revealed(self, player: int) -> list[Card]:
        table = self._table
        seat = table.seats[player]
        if table.exposer is None:
            return list(seat.revealed)
        cards = list(seat.get_visible_cards())
        for hidden_card in seat.hidden_cards:
            if hidden_card in cards:
                cards.remove(hidden_card)
        return cards

    def get_next_revealed(self) -> list[Card]:
        seat = self._table.get_next_target(self._seat)
        return (
            self.get_revealed(seat.number)
            if seat.revealed or self._table.exposer is not None
            else []
        )

    def is_ally(self, player: int) -> bool:
        return self._table.seats[player].team == self._seat.team

    def get_rivals(self) -> list[int]:
        team = self._seat.team
        return [seat.number for seat in self._table.seats if seat.active and seat.team != team]

    def get_targetable_rivals(self, card: Card) -> list[int]:
        """The rivals whom a reusable card may pair with this seat now."""
        table, seat = self._table, self._seat
        return [
            n
            for n in self.get_rivals()
            if limits.can_target_pair(table, seat, card, seat, table.seats[n])
        ]

    def get_min_rival_cards(self) -> int:
        team = self._seat.team
        has_hands = self._table.uses_matching  # hot path: lets the loop avoid a method call
        min_count = 1_000_000
        for seat in self._table.seats:
            if seat.active and seat.team != team:
                count = len(seat.hand) if has_hands else seat.count_cards()
                if count < min_count:
                    min_count = count
        return min_count

    def get_next_player(self) -> int:
        return self._table.get_next_target(self._seat).number

    def get_previous_player(self) -> int:
        return self._table.get_previous_seat(self._seat).number

    def get_target_hand_sizes(self, target: str, played: bool) -> dict[int, int]:
        """Map each player in `target` to their card count, excluding this card if
        it is `played`.
        """
        table, seat = self._table, self._seat
        leaving = int(played and not self._in_flight)
        if target == "chosen" or target == "actor":
            seats = sorted(table.get_rivals(seat), key=lambda rival: rival.count_cards())[:1]
        else:
            seats = find_target_seats(table, seat, target, leaving)
        return {
            target_seat.number: target_seat.count_cards() - leaving * (target_seat is seat)
            for target_seat in seats
        }

    def top_matches_filter(self, card_filter: dict[str, Any]) -> bool:
        table = self._table
        return top_matches_filter(
            table, card_filter, table.discards[-1] if table.discards else None, table.colour
        )

    def count_active_players(self) -> int:
        return self._table.active_count

    def get_pile_size(self) -> int:
        return len(self._table.pile)

    def count_discards(self) -> int:
        return len(self._table.discards)

    def get_last_played(self) -> Card | None:
        return self._table.last_face

    def uses_matching(self) -> bool:
        return self._table.uses_matching

    def get_stack_total(self) -> int:
        """Return the total of the current draw stack, whoever faces it."""
        debt = self._table.draw_stack
        return 0 if debt is None else debt.total

    def list_playable(self) -> list[Card]:
        """The coloured cards in this hand that match now."""
        return limits.filter_matching(self._table, self._seat.get_visible_cards())
