"""The house rules that let a card be played out of turn: jumping in, and stacking skips."""

from typing import TYPE_CHECKING

from cardgen_engine.shedding.rules import plays
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.events import Event

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def offer_jump_in(table: Table) -> bool:
    """Offer the card just played to the holders of its copies. Return whether one was played."""
    if table.last_play_turn != table.turns or not (table.discards and table.turns):
        return False
    top, mover = table.discards[-1], table.last_mover
    if (
        not table.uses_matching
        or table.undiscarded_play_turn == table.turns
        or not mover.count_cards()
    ):
        return False
    if table.draw_stack is not None and table.rules.stacking == "none":
        return False
    for seat in (
        table.get_other_seats(mover) if table.field is None or top is table.last_face else []
    ):
        if top in seat.hand and _can_play(table, seat, top):
            table.listener.on_offer(seat, [top])
            if (
                seat.player.pick_optional_card(decisions.JUMP_IN, [top], top, mover.number)
                is not None
            ):
                table.cursor = seat
                table.begin_turn(seat, [])
                table.listener.on_event(Event.JUMPED_IN, seat)
                if top.wild:
                    plays.play_on_free_turn(table, seat, top)
                else:
                    plays.resolve_play(plays.begin_play_as(table, seat, top, top))
                if table.skips and not top.skips:  # the skipped player has been jumped over
                    table.skips = 0
                return True
    return False


def resolve_skips(table: Table) -> None:
    """The player at the cursor answers with a skip, or misses a turn for each in the stack."""
    victim, skips = table.cursor, table.skips
    options = [c for c in victim.hand if c.skips and not c.amount and _can_play(table, victim, c)]
    card = None
    if options and victim.active and table.draw_stack is None:
        table.listener.on_offer(victim, options)
        card = victim.player.pick_optional_card(decisions.ANSWER_SKIP, options)
    if card is None:
        table.skips = 0
        victim.turns_to_miss += skips - 1
        table.listener.on_event(Event.SKIPPED, victim)
    else:
        table.begin_turn(victim, [])
        plays.resolve_play(plays.begin_play_as(table, victim, card, card))


def _can_play(table: Table, seat: Seat, card: Card) -> bool:
    if not card.mask or (card.wild and table.suppressor is not None):
        return False
    return seat.count_cards() > 1 or limits.can_be_last(table, card)
