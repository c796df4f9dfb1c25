"""Builds the view models of the site's pages from a project and its document."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from cardgen.catalog.cards import markup
from cardgen.catalog.decks.selection import collect_pack_colours
from cardgen.catalog.model import NO_GAME, Card, Colour, Pack, Project
from cardgen.faces.colours import choose_foreground
from cardgen.pdf.raster import compute_image_size
from cardgen.rulebook.model import Document, Entry, Link, PackSection
from cardgen.rulebook.shapes import CardShapes, format_border_radius
from cardgen.site import urls
from cardgen.site.card_images import IMAGE_WIDTH
from cardgen.site.pages.views import (
    CardView,
    ClassView,
    ColourView,
    DeckView,
    GameView,
    Named,
    PackView,
    SiteView,
)
from cardgen.site.urls import SiteUrlResolver, to_href
from cardgen_engine.kernel.language import Language, mark_phrase
from cardgen_engine.kernel.spec import MARKER

RULES_TITLE, CARDS_TITLE, PACKS_TITLE = (
    mark_phrase("Rules"),
    mark_phrase("Cards"),
    mark_phrase("Packs"),
)
BUILDER_TITLE, DOWNLOADS_TITLE = mark_phrase("Deck builder"), mark_phrase("Downloads")
CLASSES_TITLE, GLOSSARY_TITLE, RULINGS_TITLE = (
    mark_phrase("Card classes"),
    mark_phrase("Glossary"),
    mark_phrase("House rulings"),
)


def build_site_view(
    project: Project,
    document: Document,
    resolver: SiteUrlResolver,
    build_deck_views: Callable[[Sequence[GameView]], tuple[DeckView, ...]],
) -> SiteView:
    return _SiteViewBuilder(project, document, resolver).build_view(build_deck_views)


class _SiteViewBuilder:
    def __init__(self, project: Project, document: Document, resolver: SiteUrlResolver) -> None:
        self.project, self.document, self.urls = project, document, resolver
        self.translate = project.language.translate
        self.games = tuple(
            GameView(
                game.id,
                self.translate(RULES_TITLE) if game.id == NO_GAME else game.name,
                to_href(urls.get_rules_url(game.id)),
                summary=game.summary,
                cannot_use=tuple(
                    Named(pack.id, pack.name, to_href(urls.get_pack_url(pack.id)))
                    for pack in project.packs.values()
                    if pack.games and game.id not in (*pack.games, NO_GAME)
                ),
            )
            for game in document.games
            if game.chapters
        )
        self.packs = {
            pack.id: Named(pack.id, pack.name, to_href(urls.get_pack_url(pack.id)))
            for pack in project.packs.values()
        }
        self.has_classes = any(section.rule or section.notes for section in document.classes)
        self.cards = {card.id: self._build_card_view(card) for card in project.cards.values()}
        self.families = {
            id: self._build_family_view(entry)
            for id, entry in document.entries.items()
            if id not in self.cards
        }

    def build_view(
        self, build_deck_views: Callable[[Sequence[GameView]], tuple[DeckView, ...]]
    ) -> SiteView:
        decks = build_deck_views(self.games)
        project, size = self.project, self.urls.shapes.default_size
        used = collect_pack_colours(project.packs.values()).values()
        colours = tuple(map(_build_colour_view, used))
        first_pack = next(
            (pack.cards for pack in project.packs.values() if len(pack.cards) > 4), ()
        )
        tabs = self._build_rule_tabs()
        return SiteView(
            name=project.name,
            tagline=project.tagline,
            version=project.version,
            description=project.tagline
            or self.translate("The cards and rules of {game}.", game=project.name),
            games=self.games,
            decks=decks,
            packs=tuple(self._build_pack_view(section) for section in self.document.packs),
            classes=self._build_class_views(),
            colours=colours,
            cards=tuple(self.cards.values()),
            families=tuple(self.families.values()),
            showcase=self._select_showcase(first_pack or tuple(project.cards.values()), 5),
            menu=(
                *(
                    [
                        Link(
                            self.translate(RULES_TITLE),
                            (decks if decks and self.games else tabs)[0].href,
                        )
                    ]
                    if tabs
                    else []
                ),
                Link(self.translate(CARDS_TITLE), to_href(urls.GALLERY_PAGE)),
                *(
                    [Link(self.translate(PACKS_TITLE), to_href(urls.PACKS_PAGE))]
                    if len(project.packs) > 1
                    else []
                ),
                Link(self.translate(BUILDER_TITLE), to_href(urls.BUILDER_PAGE)),
                Link(self.translate(DOWNLOADS_TITLE), to_href(urls.DOWNLOADS_PAGE)),
            ),
            rule_tabs=tabs,
            pictures=self.urls.image_views,
            picture_size=compute_image_size(size, IMAGE_WIDTH),
            corner=format_border_radius(size),
            stripe=_format_stripe_gradient(colours),
            print_files=project.publish.print_files,
        )

    def _build_rule_tabs(self) -> tuple[Link, ...]:
        others = (
            (CLASSES_TITLE, urls.CLASSES_PAGE, self.has_classes),
            (GLOSSARY_TITLE, urls.GLOSSARY_PAGE, self.document.glossary),
            (RULINGS_TITLE, urls.RULINGS_PAGE, self.document.rulings),
        )
        return (
            *(Link(game.name, game.href) for game in self.games),
            *(
                Link(self.translate(name), to_href(url))
                for name, url, has_content in others
                if has_content
            ),
        )

    def _build_card_view(self, card: Card) -> CardView:
        project, kind = self.project, card.card_class
        fields = tuple(
            (field.label, field.words) for field in self.document.entries[card.id].fields
        )
        copies_per_player = card.spec.copies_per_player
        return CardView(
            card.id,
            card.name,
            to_href(urls.get_card_url(card.id)),
            pack=self.packs[card.pack],
            card_class=Named(kind.id, kind.name, to_href(f"{urls.CLASSES_PAGE}#{kind.id}")),
            colour=_build_colour_view(card.colour) if card.colour else None,
            family=card.family,
            copies=(
                self.document.entries[card.id].copies
                if copies_per_player
                else self.translate("{count:copy/copies}", count=card.copies)
            ),
            games=project.packs[card.pack].games or tuple(game.id for game in self.games),
            front=self.urls.get_image_url(card, "front"),
            back=self.urls.get_image_url(card, "back"),
            two_sided=card.back.has_distinct_content,
            words=" ".join(
                [markup.to_plain_text(card.text), card.tag, *(value for _, value in fields)]
            ).strip(),
            back_words=f"{card.back.name} {markup.to_plain_text(card.back.text)}".strip(),
            fields=fields,
            replaced_by=self._get_pack_links(
                pack.id
                for pack in project.packs.values()
                if {card.id, card.family} & {*pack.replaces}
            ),
        )

    def _build_family_view(self, entry: Entry) -> CardView:
        return replace(
            self.cards[entry.card_ids[0]],
            id=entry.id,
            name=entry.name,
            href=entry.href,
            colour=None,
            copies=entry.copies,
            front=entry.picture.src,
        )

    def _build_class_views(self) -> tuple[ClassView, ...]:
        designs = self.cards | self.families
        views = [
            ClassView(
                section.id,
                section.name,
                section.href,
                rule=section.rule,
                notes=section.notes,
                cards=tuple(c for c in self.cards.values() if c.card_class.id == section.id),
                designs=tuple(designs[entry.id] for entry in section.entries),
            )
            for section in self.document.classes
        ]
        return tuple(view for view in views if view.cards)

    def _build_pack_view(self, section: PackSection) -> PackView:
        pack, all_packs = self.project.packs[section.id], self.project.packs.values()
        games = {game.id: game.href for game in self.games}
        entries = self.document.entries
        relations: dict[str, Iterable[Named | Link]] = {
            mark_phrase("Only for"): (
                Link(self.project.games[id].name, games.get(id, "")) for id in pack.games
            ),
            mark_phrase("Needs"): self._get_pack_links(pack.requires),
            mark_phrase("Goes well with"): self._get_pack_links(pack.recommends),
            mark_phrase("Needed by"): self._get_pack_links(
                other.id for other in all_packs if pack.id in other.requires
            ),
            mark_phrase("Adds copies to"): self._get_pack_links(pack.boosts),
            mark_phrase("Takes out"): (
                Link(entries[id].name, entries[id].href) for id in pack.replaces
            ),
        }
        boosted = [card for id in pack.boosts for card in self.project.packs[id].cards]
        showcase_cards = pack.cards or [card for card in boosted if not card.colour]
        return PackView(
            pack.id,
            pack.name,
            section.href,
            summary=pack.summary,
            difficulty=pack.difficulty,
            best_with=pack.best_with,
            size=_format_pack_size(self.project.language, pack, self.urls.shapes),
            setup=section.setup,
            notes=section.notes,
            ties=tuple((self.translate(label), tuple(items)) for label, items in relations.items()),
            colours=tuple(map(_build_colour_view, pack.colours)),
            cards=tuple(self.cards[card.id] for card in pack.cards),
            showcase=self._select_showcase(showcase_cards, 3),
            builder_href=to_href(f"{urls.BUILDER_PAGE}?add={pack.id}"),
        )

    def _get_pack_links(self, ids: Iterable[str]) -> tuple[Named, ...]:
        return tuple(self.packs[id] for id in ids)

    def _select_showcase(self, cards: Sequence[Card], max_count: int) -> tuple[CardView, ...]:
        """Up to `max_count` varied cards: taken from each class in turn, at positions spread across
        the class.
        """
        sizes = self.urls.shapes.sizes
        cards = [card for card in cards if not sizes[card.id].is_token] or cards
        playing = [card for card in cards if card.spec.kind != MARKER] or cards
        classes: dict[str, list[Card]] = {}
        for card in playing:
            classes.setdefault(card.card_class.id, []).append(card)
        selected: list[Card] = []
        count = min(max_count, len(playing))
        for index in range(count):
            remaining = [members for members in classes.values() if members]
            members = remaining[index % len(remaining)]
            selected.append(members.pop(int((index + 0.6) / count * len(members))))
        return tuple(self.cards[card.id] for card in selected)


def _build_colour_view(colour: Colour) -> ColourView:
    gallery = to_href(f"{urls.GALLERY_PAGE}?colour={colour.id}")
    return ColourView(
        colour.id,
        colour.name,
        gallery,
        hex=colour.hex,
        ink=choose_foreground(colour.hex),
        icon=colour.icon,
    )


def _format_pack_size(language: Language, pack: Pack, shapes: CardShapes) -> str:
    fixed = sum(card.spec.copies for card in pack.cards)
    if copies_per_player := sum(card.spec.copies_per_player for card in pack.cards):
        return language.translate(
            "{count:card} a player", count=copies_per_player
        ) + f" + {fixed}" * bool(fixed)
    pieces = shapes.format_piece_count(language, {card.id: card.spec.copies for card in pack.cards})
    return language.translate("Extra copies") if pack.boosts and not fixed else pieces


def _format_stripe_gradient(colours: Sequence[ColourView]) -> str:
    stops = (
        f"{colour.hex} 0 {number / len(colours):.1%}" for number, colour in enumerate(colours, 1)
    )
    return f"linear-gradient(90deg, {', '.join(stops)})" if len(colours) > 1 else ""
