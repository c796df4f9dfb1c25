"""Loads the project's valid decks, and adapts the project to what they print."""

from collections.abc import Callable
from dataclasses import replace

from cardgen.catalog import list_deck_names, load_deck
from cardgen.catalog.model import NO_GAME, Deck, Project
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.core.formatting import format_player_range
from cardgen.rulebook.shapes import CardShapes


def load_valid_decks(
    project: Project, name_filter: Callable[[str], bool] | None = None
) -> tuple[list[Deck], list[Diagnostic]]:
    """The default deck comes first. An invalid deck gives only a warning, and the site omits it."""
    decks: list[Deck] = []
    diagnostics: list[Diagnostic] = []
    for name in sorted(
        filter(name_filter, list_deck_names(project)), key=lambda name: name != project.default_deck
    ):
        try:
            decks.append(load_deck(project, name))
        except InputError as error:
            diagnostics += warn_deck_omitted(error, name)
    return decks, diagnostics


def warn_deck_omitted(error: InputError, deck_id: str) -> list[Diagnostic]:
    return [
        replace(
            diagnostic,
            level="warning",
            message=f"{diagnostic.message} (the site leaves out deck '{deck_id}')",
        )
        for diagnostic in error.diagnostics
        if diagnostic.level == "error"
    ]


def describe_deck(project: Project, deck: Deck) -> list[str]:
    """The deck's game, piece count and player counts, as text."""
    language, copies = project.language, {card.id: card.copies for card in deck.cards}
    pieces = CardShapes.from_cards(deck.cards, deck.size).format_piece_count(language, copies)
    if deck.game == NO_GAME:
        return [pieces]
    return [project.games[deck.game].name, pieces, format_player_range(language, deck.players)]


def apply_printed_counts(project: Project, decks: list[Deck]) -> Project:
    """Where every deck with a pack sets the same count for a card, use that count on all pages."""
    cards = dict(project.cards)
    printed = [
        ({p.id for p in d.packs}, {c.id: c for c in d.cards}, d.copy_overrides) for d in decks
    ]
    for id, card in project.cards.items():
        overridden_cards = [
            deck_cards.get(id) if {id, card.family} & copy_overrides.keys() else None
            for packs, deck_cards, copy_overrides in printed
            if card.pack in packs
        ]
        if (
            overridden_cards
            and (first := overridden_cards[0])
            and all(c and c.spec == first.spec for c in overridden_cards)
        ):
            spec = replace(
                card.spec, copies=first.spec.copies, copies_per_player=first.spec.copies_per_player
            )
            cards[id] = replace(card, copies=first.copies, spec=spec)
    packs = {
        id: replace(p, cards=tuple(cards[c.id] for c in p.cards)) for id, p in project.packs.items()
    }
    return replace(project, cards=cards, packs=packs)


def apply_printed_sizes(project: Project, decks: list[Deck]) -> Project:
    """Give each card without a size the size of the first deck that contains it."""
    sizes = {deck.size for deck in decks}  # if all print at one size, the cards need fit no other
    default_size = sizes.pop() if len(sizes) == 1 else project.size
    deck_by_card = {card.id: deck for deck in reversed(decks) for card in deck.cards}
    cards = dict(project.cards)
    for id, deck in deck_by_card.items():
        if not cards[id].size and deck.size != default_size:
            cards[id] = replace(cards[id], size=deck.size, size_location=deck.size_location)
    return replace(project, size=default_size, cards=cards)


def offer_games_in_use(project: Project, decks: list[Deck]) -> Project:
    """A print-only project is not shown as the default game; a game that a deck plays is always
    offered.
    """
    played = {deck.game for deck in decks}
    documented = {game for chapter in project.chapters for game in chapter.when.games}
    intended = documented if played == {NO_GAME} else project.games.keys()
    games = {
        id: replace(game, is_listed=id in played or (game.is_listed and id in intended))
        for id, game in project.games.items()
    }
    return replace(project, games=games)
