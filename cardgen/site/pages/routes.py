"""Every page of the site: its URL, its template and the template's context."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten

from markupsafe import Markup

from cardgen.catalog.model import HOUSE_MARK
from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.rulebook.model import CARD, CHAPTER, CLASS, PACK, TERM, Document, HouseRuling, Link
from cardgen.rulebook.text.direction import add_text_directions
from cardgen.rulebook.text.names import get_index_letter
from cardgen.site import urls
from cardgen.site.pages import view_builder
from cardgen.site.pages.deck_rules import CARDS_ANCHOR
from cardgen.site.pages.search_index import html_to_text
from cardgen.site.pages.views import Named, PageView, SiteView
from cardgen_engine.kernel.language import Language

# Replaced by the listing once the downloads are known.
DOWNLOADS_PLACEHOLDER = Markup("<!-- built decks -->")

_RULING_GROUPS = {
    CLASS: view_builder.CLASSES_TITLE,
    CARD: view_builder.CARDS_TITLE,
    PACK: view_builder.PACKS_TITLE,
    TERM: view_builder.GLOSSARY_TITLE,
}


@dataclass(frozen=True)
class Page:
    url: str
    template: str
    view: PageView
    context: Mapping[str, object]

    def render(self, templates: TemplateRenderer) -> bytes:
        root = urls.get_root_prefix(self.url)
        html = templates.render(f"site/{self.template}", root=root, page=self.view, **self.context)
        html = add_text_directions(html, templates.globals["dir"] == "rtl")
        return urls.resolve_links(html, self.url).encode()


def iter_site_pages(
    language: Language, site: SiteView, document: Document, builder: object
) -> Iterator[Page]:
    def create_menu_page(url: str, template: str, name: str, **context: object) -> Page:
        return _create_page(
            url, template, language.translate(name), language.translate(name), **context
        )

    yield _create_page(urls.HOME_PAGE, "home.html", "")
    yield create_menu_page(urls.GALLERY_PAGE, "gallery.html", view_builder.CARDS_TITLE)
    yield create_menu_page(urls.PACKS_PAGE, "packs.html", view_builder.PACKS_TITLE)
    yield create_menu_page(
        urls.BUILDER_PAGE, "builder.html", view_builder.BUILDER_TITLE, builder=builder
    )
    yield create_menu_page(
        urls.DOWNLOADS_PAGE,
        "downloads.html",
        view_builder.DOWNLOADS_TITLE,
        built_decks=DOWNLOADS_PLACEHOLDER,
    )
    yield from _iter_rule_pages(language, site, document)
    for pack, neighbours in zip(site.packs, _iter_neighbours(site.packs), strict=True):
        url = urls.get_pack_url(pack.id)
        yield _create_page(
            url,
            "pack.html",
            pack.name,
            language.translate(view_builder.PACKS_TITLE),
            pack.summary,
            pack=pack,
            **neighbours,
        )
    yield from _iter_card_pages(language, site, document)


def _create_page(
    url: str,
    template: str,
    title: str,
    section: str = "",
    description: str = "",
    /,
    **context: object,
) -> Page:
    # A translation may have no rulings.
    translated_url = urls.HOME_PAGE if url == urls.RULINGS_PAGE else url
    return Page(
        url,
        template,
        PageView(title, urls.to_href(url), section, description, translated_url),
        context,
    )


def _iter_neighbours(items: Sequence[Named]) -> Iterator[dict[str, Named | None]]:
    padded = [None, *items, None]
    for previous, following in zip(padded, padded[2:], strict=False):
        yield {"previous": previous, "next": following}


def _iter_card_pages(language: Language, site: SiteView, document: Document) -> Iterator[Page]:
    classes = {kind.id: kind for kind in site.classes}
    cards = {card.id: card for card in site.cards}
    for sequence in (site.cards, site.families):
        for card, neighbours in zip(sequence, _iter_neighbours(sequence), strict=True):
            entry = document.entries[card.id]
            description = shorten(html_to_text(entry.text or entry.rule), 160, placeholder=" …")
            context = {
                "card": card,
                "entry": entry,
                "card_class": classes[card.card_class.id],
                "family": [cards[id] for id in entry.card_ids] if card.family else [],
            }
            url = urls.get_card_url(card.id)
            yield _create_page(
                url,
                "card.html",
                card.name,
                language.translate(view_builder.CARDS_TITLE),
                description,
                **context,
                **neighbours,
            )


def _iter_rule_pages(language: Language, site: SiteView, document: Document) -> Iterator[Page]:
    def create_rule_page(
        url: str,
        template: str,
        title: str,
        description: str,
        parts: Mapping[str, str],
        **context: object,
    ) -> Page:
        contents = [Link(name, f"#{anchor}") for anchor, name in parts.items()]
        return _create_page(
            url,
            template,
            title,
            language.translate(view_builder.RULES_TITLE),
            description,
            contents=contents,
            **context,
        )

    chapters = {game.id: game.chapters for game in document.games}
    for game in site.games:
        game_chapters = chapters[game.id]
        titles = {chapter.id: chapter.title for chapter in game_chapters}
        url = urls.get_rules_url(game.id)
        yield create_rule_page(
            url, "rules.html", game.name, game.summary, titles, chapters=game_chapters, game=game
        )
    for deck in site.decks:
        titles = {chapter.id: chapter.title for chapter in deck.chapters}
        titles[CARDS_ANCHOR] = language.translate("Card reference")
        yield create_rule_page(
            urls.get_deck_url(deck.id), "deck.html", deck.name, deck.summary, titles, deck=deck
        )
    yield create_rule_page(
        urls.CLASSES_PAGE,
        "classes.html",
        language.translate(view_builder.CLASSES_TITLE),
        language.translate("The kinds of card, and what holds for every card of each."),
        {kind.id: kind.name for kind in site.classes},
    )
    if document.glossary:
        letters: dict[str, str] = {}
        for term in document.glossary:
            letters.setdefault(get_index_letter(language, term.name), term.id)
        starts = {anchor: letter for letter, anchor in letters.items()}
        yield create_rule_page(
            urls.GLOSSARY_PAGE,
            "glossary.html",
            language.translate(view_builder.GLOSSARY_TITLE),
            "",
            starts,
        )
    if document.rulings:
        groups = _group_rulings(language, site, document.rulings)
        description = language.translate(
            "Where the original rules are silent or unclear, this edition decides. "
            "Each such ruling is marked {mark} where it stands.",
            mark=HOUSE_MARK,
        )
        parts = {group.id: group.name for group in groups}
        yield create_rule_page(
            urls.RULINGS_PAGE,
            "rulings.html",
            language.translate(view_builder.RULINGS_TITLE),
            description,
            parts,
            groups=groups,
        )


@dataclass(frozen=True)
class _RulingGroup:
    id: str
    name: str
    places: dict[Link, list[tuple[HouseRuling, str]]]  # each ruling with the link to its mark


def _group_rulings(
    language: Language, site: SiteView, rulings: Sequence[HouseRuling]
) -> list[_RulingGroup]:
    titles = {game.id: game.name for game in site.games}
    titles |= {kind: language.translate(name) for kind, name in _RULING_GROUPS.items()}
    groups = {id: _RulingGroup(id, name, {}) for id, name in titles.items()}
    for ruling in rulings:
        target, target_link = ruling.target, ruling.where
        group = groups[target.game if target.kind == CHAPTER else target.kind]
        group.places.setdefault(target_link, []).append(
            (ruling, urls.replace_fragment(target_link.href, ruling.anchor))
        )
    return [group for group in groups.values() if group.places]
