"""Drawing, which fires traps, and dealing, which does not."""

from typing import TYPE_CHECKING

from cardgen_engine.kernel.result import EXHAUSTED
from cardgen_engine.shedding.rules import endings, triggers
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.pending import OwedCards

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def draw_one(table: Table, seat: Seat) -> Card | None:
    pile = table.pile
    if len(pile) < 2 or pile[-1].trap or pile[-2].trap:
        owed = OwedCards(seat, 1, is_voluntary=True)
        draw_all(table, [owed])
        return owed.first_card
    return _draw_top_card(table, seat)


def draw_cards(table: Table, seat: Seat, amount: int) -> None:
    draw_all(table, [OwedCards(seat, amount)])


def draw_all(table: Table, debts: list[OwedCards]) -> None:
    start = len(table.owed)
    table.owed.extend(debts)
    for owed in debts:
        draw_owed(table, owed)
    del table.owed[start:]
    if start == 0:
        reinsert_traps(table, table.lifted_traps)
        table.lifted_traps = []


def draw_owed(table: Table, owed: OwedCards) -> None:
    """Draw the cards of `owed`, an entry of `table.owed`."""
    pile, seat = table.pile, owed.seat
    while owed.remaining > 0 and seat.is_in_game():
        if (not pile or pile[-1].trap) and not ensure_drawable(table):
            break
        if not pile[-1].trap:
            owed.remaining -= 1
            card = _draw_top_card(table, seat)
            if owed.first_card is None:
                owed.first_card = card
        if pile and pile[-1].trap:
            _fire_top_traps(table, seat)
    owed.remaining = 0


def _draw_top_card(table: Table, seat: Seat) -> Card:
    card = table.pile.pop()
    if card.draw_triggers:
        triggers.queue_triggers(table, card.draw_triggers, seat)
    seat.add_card(card)
    table.listener.on_draw(seat, card)
    if card.set_size:
        endings.check_sets(table)
    return card


def _fire_top_traps(table: Table, seat: Seat) -> None:
    """Consecutive traps fire from the lowest up, unless one has `fires_immediately`."""
    pile, traps = table.pile, [table.pile.pop()]
    while table.suppressor is None and not traps[-1].fires_immediately and pile and pile[-1].trap:
        traps.append(pile.pop())
    table.lifted_traps += traps
    for trap in reversed(traps) if table.suppressor is None else []:
        if seat.is_in_game():
            table.fire_trap(table, seat, trap)


def cancel_owed_cards(table: Table, seat: Seat) -> None:
    for owed in table.owed:
        if owed.seat is seat:
            owed.remaining = 0
            owed.is_cancelled = True


def deal_cards(table: Table, seat: Seat, amount: int) -> None:
    deal_all(table, [OwedCards(seat, amount)])


def deal_all(table: Table, debts: list[OwedCards]) -> None:
    pile, start = table.pile, len(table.owed)
    table.owed.extend(debts)
    for owed in debts:
        while owed.remaining > 0:
            if not pile or pile[-1].trap:
                if not ensure_drawable(table):
                    break
                reinsert_traps(table, [])
            card = pile.pop()
            owed.remaining -= 1
            owed.seat.add_card(card)
            table.listener.on_deal(owed.seat, card)
            if pile and pile[-1].trap:
                reinsert_traps(table, [])
    del table.owed[start:]
    endings.check_sets(table)


def ensure_drawable(table: Table) -> bool:
    """Apply the `empty_pile` rule if necessary. Return whether a card can be drawn."""
    pile = table.pile
    if (pile and not pile[-1].trap) or any(not card.trap for card in pile):
        return True
    if table.rules.empty_pile == "end":
        raise endings.make_game_over(table, EXHAUSTED, endings.find_leaders(table))
    if table.rules.empty_pile == "pass" or len(table.discards) < 2:
        return False
    cards = table.discards[:-1]
    del table.discards[:-1]
    table.listener.on_event(Event.RECYCLED, amount=len(cards))
    shuffle_in(table, cards)
    return True


def shuffle_in(table: Table, cards: list[Card]) -> None:
    table.pile.extend(cards)
    table.rng.shuffle(table.pile)
    reinsert_traps(table, [])


def insert_randomly(table: Table, card: Card) -> None:
    """Insert `card` at a random position below the top card."""
    pile = table.pile
    if pile and pile[-1].trap and not card.trap and all(other.trap for other in pile):
        pile.append(card)  # a trap must not remain on top
    else:
        pile.insert(table.rng.draw_below(len(pile)), card)


def reinsert_traps(table: Table, lifted: list[Card]) -> None:
    """Reinsert the `lifted` traps, and any on top of the pile, without firing them."""
    pile = table.pile
    if not lifted and not (pile and pile[-1].trap):
        return
    traps = list(lifted)
    while pile and pile[-1].trap:
        traps.append(pile.pop())
    for trap in traps:
        insert_randomly(table, trap)
