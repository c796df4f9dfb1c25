"""Cards that differ only in colour behave alike, so a playtest counts them as one family."""

import re
from collections.abc import Sequence

from cardgen.catalog import Card, Deck
from cardgen_engine.kernel.spec import MARKER

Family = tuple[Card, ...]


def list_families(deck: Deck) -> list[Family]:
    """Every simulated design, in the deck's order. Most families have one member."""
    families: dict[tuple[bool, str], list[Card]] = {}
    for card in deck.cards:
        if card.is_simulated:
            families.setdefault((bool(card.family), get_family_id([card])), []).append(card)
    return [tuple(family) for family in families.values()]


def get_family_id(cards: Sequence[Card]) -> str:
    return cards[0].family or cards[0].id


def get_family_name(cards: Sequence[Card]) -> str:
    return f"{cards[0].family_name} (any colour)" if len(cards) > 1 else cards[0].name


def list_text_only_cards(deck: Deck) -> list[Card]:
    """The simulated cards that have rules text but no effect to implement it."""
    return [
        card
        for card in deck.cards
        if card.is_simulated
        and not (deck.ruleset.implements_card(card.spec) or card.spec.kind == MARKER)
        and "no_effect" not in card.spec.traits
        and any(char.isalpha() for char in re.sub(r"(?<!\*)\*[^*]+\*(?!\*)", "", card.text))
    ]
