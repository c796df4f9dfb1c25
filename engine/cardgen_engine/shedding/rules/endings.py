"""The instant endings, and who wins when nobody goes out."""

from typing import TYPE_CHECKING

from cardgen_engine.kernel.result import OUT, SPECIAL, GameOver
from cardgen_engine.shedding.state.seat import RESTING

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def make_game_over(table: Table, ending: str, winners: list[Seat]) -> GameOver:
    teams = {seat.team for seat in winners}
    return GameOver(ending, [seat.number for seat in table.seats if seat.team in teams])


def count_held_and_owed(table: Table, seat: Seat) -> int:
    """Return the number of cards that `seat` holds or still owes."""
    cards = seat.count_cards()
    for owed in table.owed:
        if owed.seat is seat and not owed.is_voluntary:
            cards += owed.remaining
    if table.draw_stack is not None and table.draw_stack.victim is seat:
        cards += table.draw_stack.total
    return cards


def find_leaders(table: Table) -> list[Seat]:
    seats = [seat for seat in table.seats if seat.is_in_game()]
    cards = [count_held_and_owed(table, seat) for seat in seats]
    if table.rules.team_victory == "competitive":
        cards = [
            sum(count_held_and_owed(table, s) for s in seats if s.team == seat.team)
            for seat in seats
        ]
    min_count = min(cards)
    return [seat for index, seat in enumerate(seats) if cards[index] == min_count]


def check_survivors(table: Table) -> None:
    """End the game if a whole team has gone out, or only one side is still in."""
    active = [seat for seat in table.seats if seat.active]
    teams = {seat.team for seat in active}
    finished_seats = [
        seat for seat in table.seats if seat.status == RESTING and seat.team not in teams
    ]
    if finished_seats:
        raise make_game_over(table, OUT, finished_seats)
    if len(teams) == 1:
        raise make_game_over(table, OUT if table.finished else SPECIAL, active)


def check_sets(table: Table) -> None:
    """End the game if somebody holds a winning set. Teams pool hand cards, but not relics."""
    if not table.cards.has_sets:
        return
    pooled: dict[int, list[Card]] = {}
    for seat in table.seats:
        if seat.active:
            pieces = pooled.setdefault(seat.team, [])
            pieces.extend([card for card in seat.get_visible_cards() if card.set_size])
            if _is_winning_set(table, pieces) or _is_winning_set(table, seat.relics):
                raise make_game_over(table, SPECIAL, [seat])


def get_two_player_set_size(card: Card) -> int:
    size: int = card.verbs["win_with_set"]["two_player_size"] if card.set_size else 0
    return size


def _is_winning_set(table: Table, cards: list[Card]) -> bool:
    for card in cards:
        size = (get_two_player_set_size(card) if table.began_with_two else 0) or card.set_size
        if 0 < size <= len(cards):
            card_class = card.spec.card_class
            if len({c.index for c in cards if c.spec.card_class == card_class}) >= size:
                return True
    return False
