"""Setup steps that both games share."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardgen_engine.kernel.spec import COLOURED, FIXTURE, TRAP
from cardgen_engine.shedding.rules import pile

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.table import Table


def shuffle_pile(table: Table) -> None:
    """Shuffle the pile without traps.

    Adding them after the deal is equivalent to skipping them during it.
    """
    cards_by_kind = table.cards.get_starting_cards(len(table.seats))
    table.pile.extend(cards_by_kind.get(COLOURED, []))
    table.rng.shuffle(table.pile)
    table.fixtures.extend(cards_by_kind.get(FIXTURE, []))


def deal_hand(table: Table) -> list[Card]:
    size = table.rules.hand_size
    hand = table.pile[-size:]
    del table.pile[-size:]
    return hand


def turn_up_card(table: Table, predicate: Callable[[Card], bool]) -> Card | None:
    """Turn up cards until one satisfies `predicate`.

    The others are reinserted at random positions.
    """
    rejected = []
    selected = None
    while table.pile and selected is None:
        card = table.pile.pop()
        if predicate(card):
            selected = card
        else:
            rejected.append(card)
    for card in rejected:
        table.pile.insert(table.rng.draw_below(len(table.pile) + 1), card)
    return selected


def add_traps(table: Table) -> None:
    traps = list(table.cards.get_starting_cards(len(table.seats)).get(TRAP, []))
    stacked = []
    for card_id in table.cards.deck.stacked_pile:
        card = table.cards.by_id.get(card_id)
        if card is not None and card in traps:
            traps.remove(card)
            stacked.append(card)
    for trap in traps:
        pile.insert_randomly(table, trap)
    size = len(table.pile)
    for index, trap in enumerate(stacked):
        table.pile.insert((index + 1) * size // (len(stacked) + 1) + index, trap)
