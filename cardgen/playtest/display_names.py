"""Collects a project's display names for the engine's transcripts."""

from cardgen.catalog import Deck, Project
from cardgen_engine.kernel.transcript import Words


def build_display_names(project: Project, deck: Deck) -> Words:
    cards = (*project.cards.values(), *deck.cards)
    return Words(
        cards={card.family: card.family_name for card in cards if card.family}
        | {card.id: card.name for card in cards},
        classes={card.card_class.id: card.card_class.name for card in cards},
        colours={colour.id: colour.name for colour in (*project.colours.values(), *deck.colours)},
        terms=project.words,
        language=project.language,
    )
