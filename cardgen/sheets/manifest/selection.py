"""Selection of the copies to print, including `--only`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.catalog.decks.selection import apply_copy_counts, select_cards
from cardgen.catalog.model import Card, Deck, Pack, Project
from cardgen.core.diagnostics import Diagnostic, InputError, describe_unknown, raise_on_errors
from cardgen.core.formatting import format_list
from cardgen.faces.sizes import group_cards_by_size, parse_size
from cardgen.sheets.imposition.layouts import CardCopy


@dataclass(frozen=True)
class CardRemoval:
    """Printed cards that no longer belong in the deck."""

    card: str
    name: str
    copies: int
    why: str


class PrintSelection(NamedTuple):
    copies: tuple[CardCopy, ...]  # in the deck's order
    removals: tuple[CardRemoval, ...] = ()


def list_copies(card: Card, after: int = 0) -> list[CardCopy]:
    return [CardCopy(card, number) for number in range(after + 1, card.copies + 1)]


def select_only(project: Project, deck: Deck, only: Iterable[str]) -> PrintSelection:
    """A pack selects all its effects on the deck: its cards, extra copies and replacements."""
    packs: list[Pack] = []
    cards: set[str] = set()
    errors: list[Diagnostic] = []
    for selector in (part.strip() for selectors in only for part in selectors.split(",")):
        kind, _, name = selector.partition(":")
        try:
            if kind.lower() == "pack":
                packs.append(_find_pack(project, deck, name.strip()))
            elif kind.lower() == "card":
                cards |= _find_cards(project, deck, name.strip())
            elif kind.lower() == "size":
                cards |= _find_cards_by_size(deck, name)
            else:
                raise InputError(f"write pack:ID or card:ID or size:SIZE, not '{selector}'")
        except InputError as error:
            errors.append(Diagnostic(str(error), subject="--only"))
    raise_on_errors(errors)

    selected_pack_ids = {pack.id for pack in packs}
    without_packs = _build_default_cards(
        deck, tuple(pack for pack in deck.packs if pack.id not in selected_pack_ids)
    )
    with_packs = _build_default_cards(deck, deck.packs)
    copies: list[CardCopy] = []
    for card in deck.cards:
        if card.id in cards or card.pack in selected_pack_ids:
            copies += list_copies(card)
        # Else the deck file set it.
        elif card.id in with_packs and card.copies == with_packs[card.id].copies:
            copies += list_copies(card, after=without_packs[card.id].copies)
    retained_ids = {card.id for card in deck.cards} | with_packs.keys()
    replaced = (card for card in without_packs.values() if card.id not in retained_ids)
    removals = (CardRemoval(card.id, card.name, card.copies, "replaced") for card in replaced)
    return PrintSelection(tuple(copies), tuple(removals))


def _build_default_cards(deck: Deck, packs: tuple[Pack, ...]) -> dict[str, Card]:
    cards = apply_copy_counts(select_cards(packs, deck.colours), packs, {}, max(deck.players))
    return {card.id: card for card in cards}


def _find_pack(project: Project, deck: Deck, name: str) -> Pack:
    packs = {pack.id.lower(): pack for pack in deck.packs}
    if name.lower() in packs:
        return packs[name.lower()]
    if name.lower() in project.packs:
        raise InputError(
            f"deck '{deck.id}' does not have the pack '{name}'; add it to the deck's packs, "
            "or name a deck that has it"
        )
    raise InputError(describe_unknown("pack", name, packs))


def _find_cards_by_size(deck: Deck, name: str) -> set[str]:
    sizes = group_cards_by_size(deck.cards, parse_size(deck.size))
    if (requested := parse_size(name)) not in sizes:
        available = format_list(size.label for size in sizes)
        raise InputError(
            f"deck '{deck.id}' has no piece of size {requested.label}; it has {available}"
        )
    return {card.id for card in sizes[requested]}


def _find_cards(project: Project, deck: Deck, name: str) -> set[str]:
    """Return the ids that `name` selects: one card's id, or a family's id for that card in every
    colour.
    """
    requested = name.lower()
    matches = {card.id for card in deck.cards if card.id.lower() == requested}
    matches = matches or {
        card.id for card in deck.cards if requested and card.family.lower() == requested
    }
    if matches:
        return matches
    if requested in project.cards:
        raise InputError(
            f"deck '{deck.id}' does not have the card '{name}' of pack "
            f"'{project.cards[requested].pack}'; name a deck that has it"
        )
    raise InputError(describe_unknown("card", name, (card.id for card in deck.cards)))
