"""Count, group and filter a deck's cards by any key, without playing a game."""

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from cardgen.catalog.files.values import to_british_spelling
from cardgen.catalog.model import Card
from cardgen.core.diagnostics import InputError, describe_unknown
from cardgen.core.formatting import format_truncated_list
from cardgen.spreadsheets.field_names import find_field_aliases
from cardgen.spreadsheets.headings import normalise_heading
from cardgen_engine.kernel.spec import NO_CLASS

NO_VALUE = "none"  # for a card that has no value for a key
_BUILT_IN_KEYS: dict[str, Callable[[Card], str]] = {
    "id": lambda card: card.id,
    "name": lambda card: card.name,
    "colour": lambda card: card.colour.id if card.colour else "",
    "class": lambda card: card.card_class.id,
    "pack": lambda card: card.pack,
}
_KEY_ALIASES: dict[str, Callable[[Card], tuple[str, ...]]] = {
    "id": lambda card: (card.family, card.name, card.family_name),
    "name": lambda card: (card.family_name,),
    "colour": lambda card: (card.colour.name,) if card.colour else (),
    "class": lambda card: (card.card_class.name,),
}
_COMPARISON_OPERATORS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_CONDITION = re.compile(r"\s*([^<>=!]+?)\s*(<=|>=|!=|==?|<|>)\s*(.*?)\s*", re.DOTALL)
# Three digits after a comma may be thousands or decimals, so such a value stays text.
_NUMBER = re.compile(r"[+-]?\d+(\.\d+|,\d{1,2})?")
_LIST_SEPARATOR = re.compile(r",\s+|\s*;\s*")


def parse_number(value: str) -> Decimal | None:
    text = value.strip().replace("\N{MINUS SIGN}", "-")
    return Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _normalise_value(value: str) -> str | Decimal:
    """Equivalent spellings of a value give equal results."""
    number = parse_number(value)
    return (" ".join(value.casefold().split()) or NO_VALUE) if number is None else number


@dataclass(frozen=True)
class QueryKey:
    name: str
    get_value: Callable[[Card], str]
    get_aliases: Callable[[Card], tuple[str, ...]] = lambda _: ()

    def get_matching_values(self, card: Card) -> set[str | Decimal]:
        """The card's value, its items if it is a list, and its aliases, all normalised."""
        value = self.get_value(card)
        items = () if self.name in _BUILT_IN_KEYS else _LIST_SEPARATOR.split(value)
        return {
            _normalise_value(value),
            *(_normalise_value(name) for name in (*items, *self.get_aliases(card)) if name),
        }


def resolve_query_key(cards: Sequence[Card], raw: str, option: str) -> QueryKey:
    """Field names match case-insensitively, and `cost` matches `mana_cost`."""
    fields = list(dict.fromkeys(name for card in cards for name in card.fields))
    normalised = to_british_spelling(normalise_heading(raw))
    matching_fields = (
        [raw]
        if raw in fields
        else [f for f in fields if to_british_spelling(normalise_heading(f)) == normalised]
    )
    if normalised in _BUILT_IN_KEYS:
        get_value = _BUILT_IN_KEYS[normalised]
        if not matching_fields or any(get_value(card) not in ("", NO_CLASS) for card in cards):
            return QueryKey(normalised, get_value, _KEY_ALIASES.get(normalised, lambda _: ()))
    if matching_fields:
        return QueryKey(
            matching_fields[0],
            lambda card: next(filter(None, map(card.fields.get, matching_fields)), ""),
        )
    if any(normalised in find_field_aliases(card.fields) for card in cards):
        return QueryKey(
            normalised,
            lambda card: card.fields.get(find_field_aliases(card.fields).get(normalised, ""), ""),
        )
    raise InputError(f"{option}: {describe_unknown('key', raw, [*_BUILT_IN_KEYS, *fields])}")


def group_cards(cards: Iterable[Card], key: QueryKey) -> dict[str, list[Card]]:
    """Groups are ordered: numbers ascending, then text values in deck order, then cards with no
    value.
    """
    groups: dict[str | Decimal, list[Card]] = {}
    for card in cards:
        groups.setdefault(_normalise_value(key.get_value(card)), []).append(card)
    order = sorted(
        groups, key=lambda v: (0, v) if isinstance(v, Decimal) else (1 + (v == NO_VALUE), 0)
    )
    return {key.get_value(groups[value][0]).strip() or NO_VALUE: groups[value] for value in order}


def count_copies_by_key(cards: Iterable[Card], key: QueryKey) -> dict[str, int]:
    return {value: sum(c.copies for c in group) for value, group in group_cards(cards, key).items()}


def filter_cards(cards: Sequence[Card], conditions: Iterable[str], option: str) -> list[Card]:
    """The cards that meet every condition, such as `colour=red,blue` or `cost<=2`."""
    predicates = [_parse_condition(cards, condition, option) for condition in conditions]
    return [card for card in cards if all(predicate(card) for predicate in predicates)]


def find_cards_missing_numbers(cards: Sequence[Card], conditions: Iterable[str]) -> list[Card]:
    """The cards with an empty cell where a condition compares a number.

    A game may treat it as 0.
    """
    matches = (match for condition in conditions if (match := _CONDITION.fullmatch(condition)))
    keys = [resolve_query_key(cards, p[1], "") for p in matches if parse_number(p[3]) is not None]
    return [card for card in cards if not all(key.get_value(card) for key in keys)]


def _parse_condition(cards: Sequence[Card], condition: str, option: str) -> Callable[[Card], bool]:
    context = f"{option} '{condition}'"
    match = _CONDITION.fullmatch(condition)
    if not match or not match[3]:
        raise InputError(f"{context} needs a key and a value; write it as colour=red or 'cost<=2'")
    key, operator_symbol, raw = resolve_query_key(cards, match[1], context), match[2], match[3]
    if operator_symbol in _COMPARISON_OPERATORS:
        return _build_comparison(cards, key, operator_symbol, raw, context)
    known = set().union(*map(key.get_matching_values, cards))
    terms = [raw] if _normalise_value(raw) in known else [w.strip() for w in raw.split(",")]
    has_numbers = any(isinstance(value, Decimal) for value in known)
    for term in terms:
        # A number that no card has is a valid query. Text that no card has is probably a typo.
        if _normalise_value(term) not in known and not (
            has_numbers and parse_number(term) is not None
        ):
            raise InputError(
                f"{context}: {describe_unknown(key.name, term, group_cards(cards, key))}"
            )
    expected = set(map(_normalise_value, terms))
    return lambda card: (
        expected.isdisjoint(key.get_matching_values(card)) == (operator_symbol == "!=")
    )


def _build_comparison(
    cards: Sequence[Card], key: QueryKey, operator_symbol: str, raw: str, context: str
) -> Callable[[Card], bool]:
    limit = parse_number(raw)
    if limit is None:
        raise InputError(f"{context}: {operator_symbol} needs a number after it; for a word, use =")
    if all(parse_number(key.get_value(card)) is None for card in cards):
        values = format_truncated_list(list(group_cards(cards, key)))
        raise InputError(f"{context}: no card's {key.name} is a number; use = with one of {values}")

    def matches_card(card: Card) -> bool:
        number = parse_number(key.get_value(card))
        return number is not None and bool(_COMPARISON_OPERATORS[operator_symbol](number, limit))

    return matches_card
