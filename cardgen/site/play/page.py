"""The page on which a visitor plays against bots, and the faces and rules that it shows."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardgen.catalog import NO_GAME, Card, Deck, Project, build_deck_spec
from cardgen.faces.colours import choose_foreground
from cardgen.rulebook import Document
from cardgen.rulebook.model import Link
from cardgen.rulebook.text.direction import add_text_directions, isolate_name
from cardgen.site.pages.routes import Page
from cardgen.site.pages.views import DeckView, PageView, SiteView
from cardgen.site.urls import SiteUrlResolver, href_to_url, resolve_links, to_href
from cardgen_engine.kernel.language import Language, mark_phrase
from cardgen_engine.kernel.ruleset import can_form_teams
from cardgen_engine.kernel.spec import MARKER

PLAY_PAGE = "play.html"
_MENU_TITLE = mark_phrase("the site's menu|Play")


@dataclass(frozen=True)
class PlayableDeckView:
    rules: DeckView
    players: tuple[int, ...]
    left_out: int  # designs that the engine cannot play


def filter_playable_decks(decks: Iterable[Deck]) -> list[Deck]:
    return [deck for deck in decks if deck.game != NO_GAME and list_playable_counts(deck)]


def get_appearance_url(deck: str) -> str:
    return f"play/decks/{deck}.json"


def get_play_url(deck: str) -> str:
    return f"{PLAY_PAGE}?deck={deck}"


def list_playable_counts(deck: Deck) -> tuple[int, ...]:
    ruleset, spec = deck.ruleset, build_deck_spec(deck.untranslated)
    return tuple(
        players
        for players in (() if ruleset.find_source_error() else deck.players)
        if can_form_teams(deck.capabilities.team_size, players)
        and not ruleset.find_deal_error(spec, players)
    )


def add_play_links(language: Language, site: SiteView, decks: Sequence[Deck]) -> SiteView:
    if not decks:
        return site
    links = {deck.id: to_href(get_play_url(deck.id)) for deck in decks}
    menu_index = bool(site.rule_tabs)
    menu = (
        *site.menu[:menu_index],
        Link(language.translate(_MENU_TITLE), to_href(PLAY_PAGE)),
        *site.menu[menu_index:],
    )
    return replace(site, menu=menu, play=links)


def build_play_pages(project: Project, site: SiteView, decks: Sequence[Deck]) -> dict[str, Page]:
    language, rules = project.language, {deck.id: deck for deck in site.decks}
    views = [
        PlayableDeckView(
            rules[deck.id],
            list_playable_counts(deck),
            sum(not card.is_simulated and card.spec.kind != MARKER for card in deck.cards),
        )
        for deck in decks
    ]
    title, description = (
        language.translate("Play against bots"),
        language.translate("Try it before you print it."),
    )
    view = PageView(
        title, to_href(PLAY_PAGE), language.translate(_MENU_TITLE), description, PLAY_PAGE
    )
    return {PLAY_PAGE: Page(PLAY_PAGE, "play.html", view, {"tables": views})} if decks else {}


def build_appearance_files(
    language: Language,
    site: SiteView,
    decks: Sequence[Deck],
    document: Document,
    urls: SiteUrlResolver,
) -> dict[str, bytes]:
    files, views = {}, {deck.id: deck for deck in site.decks}
    for deck in decks:
        cards = [card for card in deck.cards if card.is_simulated]
        serializer = _CardSerializer(views[deck.id], document, urls, language.is_rtl)
        backs = Counter[str]()
        for card in cards:
            backs[serializer.get_back_url(card)] += card.copies
        backs.pop("", None)
        data = {
            "stamp": _compute_game_digest(deck),
            "back": next((back for back, _ in backs.most_common(1)), ""),
            "cards": {card.id: serializer.serialize_card(card) for card in cards},
            "colours": {c.id: [c.name, c.hex, choose_foreground(c.hex)] for c in deck.colours},
        }
        files[get_appearance_url(deck.id)] = json.dumps(data, separators=(",", ":")).encode()
    return files


def _compute_game_digest(deck: Deck) -> str:
    """Shared links include this digest, so that the page can detect that the game has changed."""
    ruleset = deck.ruleset
    identity = ruleset.get_identity(
        build_deck_spec(deck.untranslated), ruleset.find_referenced_fields()
    )
    return hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:6]


class _CardSerializer:
    def __init__(
        self, deck: DeckView, document: Document, urls: SiteUrlResolver, is_rtl: bool
    ) -> None:
        adjusted = {id: entry for entry in deck.adjusted for id in entry.card_ids}
        self._urls, self._entries = urls, {**document.entries, **adjusted}
        self._classes = {section.id: section.rule for section in document.classes}
        self._fronts, self._is_rtl = deck.adjusted_fronts, is_rtl

    def serialize_card(self, card: Card) -> dict[str, Any]:
        entry = self._entries[card.id]
        front = self._fronts.get(card.id) or self._urls.get_image_url(card, "front")
        rule = entry.rule or self._classes.get(card.card_class.id) or ""
        return {
            "name": isolate_name(card.name, self._is_rtl),
            "front": href_to_url(front),
            "style": self._urls.shapes.get_css_style(card.id),
            "page": href_to_url(entry.href),
            "rule": resolve_links(add_text_directions(str(rule), self._is_rtl), PLAY_PAGE),
            "fields": [
                [field.label * field.has_label, resolve_links(str(field.html), PLAY_PAGE)]
                for field in entry.fields
            ],
        }

    def get_back_url(self, card: Card) -> str:
        """Empty if the back would reveal the card."""
        return (
            ""
            if card.back.has_distinct_content
            else href_to_url(self._urls.get_image_url(card, "back"))
        )
