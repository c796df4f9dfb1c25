"""Legality checks: which cards may be played or used."""

from typing import TYPE_CHECKING, Any

from cardgen_engine.shedding.options import CRAZY_EIGHTS
from cardgen_engine.shedding.state.cards import WILD_BIT

if TYPE_CHECKING:
    from cardgen_engine.kernel.spec import CardSpec
    from cardgen_engine.shedding.state.cards import Card, CardSet
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def filter_matching(table: Table, cards: list[Card]) -> list[Card]:
    """Return the coloured cards that match, under the active field."""
    demand = table.demand
    if demand is not None:
        number, bit = demand.number, demand.symbol_bit
        return [c for c in cards if c.number == number or (c.symbol_bit & bit and not c.wild)]
    match = table.match_mask
    return _apply_number_rule(table, [card for card in cards if card.mask & match])


def list_playable(table: Table, seat: Seat) -> list[Card]:
    hand = seat.hand
    if not table.wild_allowed or table.suppressor is not None or table.demand is not None:
        return filter_matching(table, hand)
    match = table.match_mask | WILD_BIT
    if table.unlimited_seat is seat:
        return _apply_number_rule(table, [card for card in hand if card.wild or card.mask & match])
    options = [card for card in hand if card.mask & match]
    if len(hand) == 1 and options and not can_be_last(table, options[0]):
        return []
    return options if table.field is None else _apply_number_rule(table, options)


def _apply_number_rule(table: Table, options: list[Card]) -> list[Card]:
    last = table.last_number
    rule = None if table.field is None or last < 0 else table.field.number_rule
    if rule is None:
        return options
    return [card for card in options if card.number < 0 or rule(last, card.number)]


def can_be_last(table: Table, card: Card) -> bool:
    if card.copies_last and table.last_face is not None and table.last_face.not_last:
        return False
    return not card.not_last


def can_stack_on(rule: str, card: Card, last: Card, match: int) -> bool:
    """`match` is the mask that `card` must overlap to be played on `last`."""
    if not card.amount or rule == "none":
        return False
    if rule == "near":
        return abs(card.amount - last.amount) <= 1 or (card.targeted and last.targeted)
    if rule == "matching":
        return card.wild or bool(card.mask & match)
    if rule == "higher":
        return card.amount >= last.amount
    return rule == "any" or card.amount == last.amount


def can_ever_stack(cards: CardSet, card: Card, last: Card) -> bool:
    """Return whether `card` stacks on `last` in some position.

    After a wild card, any colour may have been named.
    """
    named = last.wild and cards.deck.game == CRAZY_EIGHTS
    return can_stack_on(cards.rules.stacking, card, last, cards.colour_bits if named else last.mask)


def matches_filter(card_filter: dict[str, Any], spec: CardSpec, colour: str) -> bool:
    """Return whether `spec`, treated as having `colour`, matches a condition's or trigger's
    `card_filter`.
    """
    expected_id = card_filter.get("id", spec.id)
    return (
        card_filter.get("colour", colour) == colour
        and card_filter.get("number", spec.number) == spec.number
        and card_filter.get("class", spec.card_class) == spec.card_class
        and spec.id in (expected_id, f"{spec.colour}-{expected_id}")
    )


def can_counter_draw(counter: Card, last: Card) -> bool:
    """Return whether `counter` answers a stack whose last draw card is `last`."""
    if last.wild and not last.answerable:
        return False
    return counter.cancels_draws or counter.reflects_any_draw or (counter.reflects and last.wild)


def can_counter(seat: Seat) -> bool:
    return not seat.waiting


def can_use_relic(table: Table, seat: Seat) -> bool:
    return table.suppressor is None and seat.relic_turn != table.turns


def can_target_pair(table: Table, user: Seat, card: Card, first: Seat, second: Seat) -> bool:
    """A card class cannot target the same pair twice in a row, nor a sole rival on consecutive
    turns.
    """
    if table.unlimited_seat is user:
        return True
    if table.active_count == 2:
        return user.turns - table.last_class_use.get((user.number, card.spec.card_class), -2) >= 2
    return table.last_pairs.get(card.spec.card_class) != {first.number, second.number}


def record_pair(table: Table, user: Seat, card: Card, first: Seat, second: Seat) -> None:
    table.last_pairs[card.spec.card_class] = {first.number, second.number}
    record_class_use(table, user, card)


def record_class_use(table: Table, user: Seat, card: Card) -> None:
    table.last_class_use[user.number, card.spec.card_class] = user.turns
