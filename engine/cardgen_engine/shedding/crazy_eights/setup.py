"""The deal and the first discard of Crazy Eights."""

from typing import TYPE_CHECKING

from cardgen_engine.kernel.spec import FIELD, RELIC
from cardgen_engine.shedding.rules import dealing, endings, going_out, plays, relics, stack
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.play import Play
from cardgen_engine.shedding.verbs.fields import activate_next_field

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.table import Table


def deal_game(table: Table) -> None:
    dealing.shuffle_pile(table)
    for seat in table.seats:
        seat.hand = dealing.deal_hand(table)
    first = dealing.turn_up_card(table, lambda card: not card.wild and not card.returns)
    if first is not None:
        table.discards.append(first)
    dealing.add_traps(table)
    cards_by_kind = table.cards.get_starting_cards(len(table.seats))
    table.spare_relics.extend(cards_by_kind.get(RELIC, []))
    table.has_relics = bool(table.spare_relics)
    table.old_fields.extend(cards_by_kind.get(FIELD, []))


def start_game(table: Table) -> None:
    """Deal the side decks, and let the first discard act as if the dealer had played it."""
    relics.redeal_relics(table)
    if table.old_fields:
        activate_next_field(table)
    endings.check_sets(table)
    if table.discards:
        first = table.last_face = table.discards[-1]
        plays.set_card_to_match(table, first)
        table.listener.on_event(Event.FIRST_DISCARD, None, None, first)
        if first.has_effect:
            play = Play(table, table.cursor, first, first)
            play.discards_to_bottom = True  # it remains the card to match
            plays.resolve_play(play)
            stack.resolve_stacks(table)
            going_out.resolve_hand_checks(table)
