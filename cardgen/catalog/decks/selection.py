"""Resolve selected packs and colours to cards and their copy counts."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from cardgen.catalog.files.values import Copies
from cardgen.catalog.model import Card, Colour, Deck, Pack, Project
from cardgen.catalog.settings import infer_value
from cardgen_engine.kernel.spec import SHUFFLED_KINDS, CardText, DeckSpec


def select_packs(project: Project, ids: Iterable[str]) -> tuple[Pack, ...]:
    requested = set(ids)
    return tuple(pack for pack in project.packs.values() if pack.id in requested)


def collect_pack_colours(packs: Iterable[Pack]) -> dict[str, Colour]:
    return {colour.id: colour for pack in packs for colour in pack.colours}


def select_cards(packs: Iterable[Pack], colours: Iterable[Colour]) -> list[Card]:
    """The cards of `packs`, except those that have or reference a colour outside `colours`."""
    allowed_colours = {None, *colours}
    cards = (card for pack in packs for card in pack.cards)
    return [
        card
        for card in cards
        if card.colour in allowed_colours and card.referenced_colour in allowed_colours
    ]


def _is_replaced_by(pack: Pack, card: Card) -> bool:
    return card.id in pack.replaces or card.family in pack.replaces


def _is_boosted_by(pack: Pack, card: Card) -> bool:
    """Whether the pack adds a copy of the card."""
    return card.pack in pack.boosts and card.spec.kind in SHUFFLED_KINDS and not card.colour


def apply_copy_counts(
    cards: Iterable[Card], packs: tuple[Pack, ...], copies: Mapping[str, Copies], players: int
) -> tuple[Card, ...]:
    """Apply the packs' `replaces`, then their `boosts`.

    The deck's counts in `copies` override both.
    """
    selected = []
    for card in cards:
        spec = card.spec
        count = Copies(spec.copies, spec.copies_per_player)
        if card.id in copies or card.family in copies:
            count = copies[card.id if card.id in copies else card.family]
        elif any(_is_replaced_by(pack, card) for pack in packs):
            continue
        elif any(count):
            count = Copies(
                count.fixed + sum(_is_boosted_by(p, card) for p in packs), count.per_player
            )
        if count != (spec.copies, spec.copies_per_player) or count.per_player:
            spec = replace(spec, copies=count.fixed, copies_per_player=count.per_player)
            card = replace(card, copies=count.get_total(players), spec=spec)
        if any(count):
            selected.append(card)
    return tuple(selected)


def build_deck_spec(deck: Deck) -> DeckSpec:
    """The engine's view of `deck`: its simulated cards only."""
    cards = tuple(card.spec for card in deck.cards if card.is_simulated)
    remaining = Counter({card.id: card.copies for card in cards})
    stacked = []
    for card_id in (card_id for pack in deck.packs for card_id in pack.stacked_pile):
        if remaining[card_id] > 0:  # the deck may have fewer copies than the pack
            remaining[card_id] -= 1
            stacked.append(card_id)
    return DeckSpec(
        cards=cards,
        colours=tuple(colour.id for colour in deck.colours),
        game=deck.ruleset.id,
        rules=deck.rules,
        habits={name: deck.habits.get(name, p.default) for name, p in deck.ruleset.habits.items()},
        stacked_pile=tuple(stacked),
        texts=_build_card_texts(deck) if deck.ruleset.reads_fields else (),
    )


def _build_card_texts(deck: Deck) -> tuple[CardText, ...]:
    empty_values = {pack.id: _infer_empty_values(pack) for pack in deck.packs}
    cards = (card for card in deck.cards if card.is_simulated)
    return tuple(
        CardText(card.script_name, _parse_fields(card), empty_values[card.pack]) for card in cards
    )


def _parse_fields(card: Card) -> dict[str, Any]:
    return {name: infer_value(value) for name, value in card.script_fields.items() if value}


def _infer_empty_values(pack: Pack) -> dict[str, Any]:
    """By field, the value of an empty cell: 0 in a numeric column, False in a boolean one,
    otherwise "".
    """
    empty_values = {}
    empty_fields = (
        name for card in pack.cards for name, value in card.script_fields.items() if not value
    )
    for name in dict.fromkeys((*pack.sheet_fields, *empty_fields)):
        value_types = {
            type(infer_value(value))
            for card in pack.cards
            if (value := card.script_fields.get(name))
        }
        empty_values[name] = (
            0 if value_types <= {int, float} else False if value_types == {bool} else ""
        )
    return empty_values
