"""Players leaving the game and coming back, and what changes when only two are left."""

from typing import TYPE_CHECKING

from cardgen_engine.shedding.rules import endings, pile, relics, turns
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.pending import OwedCards
from cardgen_engine.shedding.state.seat import PLAYING, REMOVED, RESTING

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def remove_player(table: Table, seat: Seat, status: int) -> None:
    _activate_resting_seats(table)
    deactivate_seat(table, seat, status)
    update_seating(table)


def deactivate_seat(table: Table, seat: Seat, status: int) -> None:
    """Take a player out of the game. The caller must then call `update_seating`."""
    seat.status = status
    seat.active = False
    if seat not in table.finished and status != RESTING:
        table.listener.on_event(Event.REMOVED, seat)
    pile.cancel_owed_cards(table, seat)
    if table.draw_stack is not None and table.draw_stack.victim is seat:
        table.draw_stack = None
        table.cursor = seat
    for card in seat.take_all_except([card for card in seat.get_cards() if not card.bound]):
        pile.insert_randomly(table, card)
    _put_under_discards(table, [hold.card for hold in seat.waiting])
    seat.waiting = []
    turns.end_lasting_effects(table, seat)
    _put_under_discards(table, seat.front)
    seat.front, seat.turns_to_miss = [], 0


def activate_seat(table: Table, seat: Seat) -> None:
    """Return a player to the game. The caller must then call `update_seating`."""
    seat.status = PLAYING
    seat.active = True
    table.listener.on_event(Event.RESTORED, seat)


def list_restorable(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.status == REMOVED]


def refill_hands(table: Table, seats: list[Seat], amount: int) -> None:
    """Deal a hand to each restored player who came back with none."""
    empty = [seat for seat in seats if seat.active and seat.count_cards() == 0]
    pile.deal_all(table, [OwedCards(seat, amount) for seat in empty])
    for seat in empty:
        table.queue_hand_check(seat)


def reactivate_resting(table: Table) -> None:
    """Reactivate each team member who went out and has since been given cards."""
    if _activate_resting_seats(table):
        update_seating(table)


def _activate_resting_seats(table: Table) -> bool:
    reactivated = [seat for seat in table.seats if seat.status == RESTING and seat.count_cards()]
    for seat in reactivated:
        activate_seat(table, seat)
    return bool(reactivated)


def update_seating(table: Table) -> None:
    endings.check_survivors(table)
    table.link_seats()
    relics.redeal_relics(table)
    if table.active_count == 2:
        bench_three_player_cards(table)
    else:
        while table.benched:
            pile.insert_randomly(table, table.benched.pop())


def bench_three_player_cards(table: Table) -> None:
    """Take out the cards that need three players. One in a hand is replaced by a draw."""
    for cards in (table.pile, table.discards):
        table.benched.extend([card for card in cards if card.needs_three])
        cards[:] = [card for card in cards if not card.needs_three]
    if table.last_face is not None and table.last_face.needs_three:
        table.refresh_last_face()
    if not table.owed:
        pile.reinsert_traps(table, [])
    debts = []
    for seat in table.seats:
        if seat.active and any(card.needs_three for card in seat.get_cards()):
            taken = seat.take_all_except(
                [card for card in seat.get_cards() if not card.needs_three]
            )
            table.benched.extend(taken)
            debts.append(OwedCards(seat, len(taken)))
    if debts:
        pile.draw_all(table, debts)
        for owed in debts:
            table.queue_hand_check(owed.seat)


def _put_under_discards(table: Table, cards: list[Card]) -> None:
    table.discards[:0] = [card for card in cards if not card.returns]
    for card in cards:
        if card.returns:
            pile.insert_randomly(table, card)
