"""Load a project's files into a validated, immutable model, and resolve a deck to its cards."""

from cardgen.catalog.decks.builder import create_deck, list_deck_names, load_deck
from cardgen.catalog.decks.selection import build_deck_spec
from cardgen.catalog.loader import load_project
from cardgen.catalog.model import (
    HOUSE_MARK,
    NO_GAME,
    Art,
    Back,
    Card,
    CardClass,
    Chapter,
    Colour,
    Deck,
    DeckCondition,
    Font,
    Note,
    Pack,
    Project,
    ProjectGame,
    Scenario,
    Term,
)

__all__ = [
    "HOUSE_MARK",
    "NO_GAME",
    "Art",
    "Back",
    "Card",
    "CardClass",
    "Chapter",
    "Colour",
    "Deck",
    "DeckCondition",
    "Font",
    "Note",
    "Pack",
    "Project",
    "ProjectGame",
    "Scenario",
    "Term",
    "build_deck_spec",
    "create_deck",
    "list_deck_names",
    "load_deck",
    "load_project",
]
