"""The rules page of each of the project's decks."""

from collections.abc import Sequence

from cardgen.catalog.model import Card, Deck, Project
from cardgen.faces.layout import FaceSet, lay_out_cards
from cardgen.faces.sizes import parse_size
from cardgen.rulebook.content.composer import compose_rules
from cardgen.rulebook.content.examples import ExampleCache
from cardgen.rulebook.model import CARD, CARD_REFERENCE, CHAPTER, Target
from cardgen.rulebook.text.scope import get_entry_id, get_entry_name, group_by_entry
from cardgen.site import urls
from cardgen.site.decks import describe_deck
from cardgen.site.pages.views import DeckCard, DeckView, GameView
from cardgen.site.urls import SiteUrlResolver, to_href

CARDS_ANCHOR = "deck.cards"


class _DeckUrlResolver:
    """Links to chapters and to adjusted cards point to the deck's page."""

    def __init__(self, site_urls: SiteUrlResolver, deck: Deck, adjusted: FaceSet) -> None:
        self._site, self._adjusted, self._id = site_urls, adjusted, deck.id
        self._adjusted_entry_ids = {
            i: get_entry_id(c) for c in deck.cards if c.adjusted for i in (c.id, get_entry_id(c))
        }
        self.shapes = site_urls.shapes

    def get_link_url(self, target: Target) -> str:
        if target.kind == CHAPTER:
            anchor = CARDS_ANCHOR if target.id == CARD_REFERENCE else target.id
        elif target.kind == CARD and target.id in self._adjusted_entry_ids:
            anchor = f"card.{self._adjusted_entry_ids[target.id]}"
        else:
            return self._site.get_link_url(target)
        return to_href(f"{urls.get_deck_url(self._id)}#{anchor}")

    def get_image_url(self, card: Card, side: str) -> str:
        if card.id in self._adjusted.fronts and side == "front":
            return self._site.register_image(
                f"decks/{self._id}/{card.id}", self._adjusted.fronts[card.id], card
            )
        return self._site.get_image_url(card, side)


def build_deck_view(
    project: Project,
    deck: Deck,
    site_urls: SiteUrlResolver,
    games: Sequence[GameView],
    examples: ExampleCache,
) -> DeckView:
    project, language = project.apply_adjustments(deck), project.language
    adjusted = lay_out_cards(project, [c for c in deck.cards if c.adjusted], parse_size(deck.size))
    deck_urls = _DeckUrlResolver(site_urls, deck, adjusted)
    rules, entries = compose_rules(project, deck, deck_urls, examples)
    return DeckView(
        deck.id,
        deck.name,
        to_href(urls.get_deck_url(deck.id)),
        summary=deck.summary,
        game=deck.game,
        packs=tuple(pack.id for pack in deck.packs),
        facts=tuple(describe_deck(project, deck)),
        chapters=rules.chapters,
        cards=tuple(
            DeckCard(
                id,
                get_entry_name(cards[0]),
                deck_urls.get_link_url(Target(CARD, id)),
                front=deck_urls.get_image_url(cards[index % len(cards)], "front"),
                copies=site_urls.shapes.format_piece_count(
                    language, {card.id: card.copies for card in cards}
                ),
            )
            for index, (id, cards) in enumerate(group_by_entry(deck.cards).items())
        ),
        adjusted=entries,
        adjusted_fronts={
            c.id: deck_urls.get_image_url(c, "front") for c in deck.cards if c.adjusted
        },
        all_rules=next((game.href for game in games if game.id == deck.game), ""),
    )
