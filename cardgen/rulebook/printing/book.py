"""One deck's document arranged as a book: the values that the book's templates read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from markupsafe import Markup

from cardgen.catalog.model import HOUSE_MARK, NO_GAME, Card, Deck, Project
from cardgen.core.formatting import format_localised_range, format_player_range
from cardgen.faces.sizes import CardSize
from cardgen.rulebook.content.composer import compose_deck
from cardgen.rulebook.content.entries import format_copies
from cardgen.rulebook.model import (
    CARD,
    CARD_REFERENCE,
    CHAPTER,
    ChapterText,
    ClassSection,
    Definition,
    Entry,
    Link,
    PackSection,
    Picture,
    Target,
)
from cardgen.rulebook.options import PageSize
from cardgen.rulebook.printing.index import IndexLine, build_index, paginate_index
from cardgen.rulebook.printing.player_aid import Aid, build_aid
from cardgen.rulebook.shapes import CardShapes
from cardgen.rulebook.text.names import get_sort_key
from cardgen.rulebook.text.scope import get_entry_id
from cardgen_engine.kernel.language import Language

IMAGE_SCHEME = "picture:"
TINY, SMALL, LARGE = "tiny", "small", "large"
COVER_CARD_COUNT = 5
MAX_UNSORTED_ENTRIES = 14  # readers look entries up in a longer section, so it is sorted


@dataclass(frozen=True, kw_only=True)
class Book:
    title: str
    tagline: str
    version: str
    game: str  # its name; empty if the deck is only printed
    summary: str
    deck: str
    deck_summary: str
    players: str  # empty if the deck is only printed
    for_players: str  # the same with its noun
    total: int
    pieces: str  # the total as text, with tokens counted apart from cards
    card_shape: str  # "wide", "usual" or "tall"
    colours: tuple[str, ...]  # hex
    cover: tuple[Picture, ...]
    opening: tuple[ChapterText, ...]  # before the card reference
    closing: tuple[ChapterText, ...]
    starts: tuple[Aid, ...]  # the quick start
    aids: tuple[Aid, ...]  # for the back page, if there is no quick start
    reference_cards: tuple[Aid, ...]
    classes: tuple[ClassSection, ...]
    # Ids of the classes with many cards and no rules text, such as standard playing cards.
    brief: frozenset[str]
    packs: tuple[PackSection, ...]
    glossary: tuple[Definition, ...]
    index: list[list[list[IndexLine]]]  # by page and column
    house_mark: str  # empty if the book has no house ruling
    credits: Markup


class BookUrlResolver:
    """Links within one HTML page, and placeholder URLs for images that are rendered afterwards."""

    def __init__(self, project: Project, deck: Deck | None = None) -> None:
        self._cards = project.cards
        self.shapes = CardShapes.from_cards(
            deck.cards if deck else project.cards.values(), (deck or project).size
        )

    def get_link_url(self, target: Target) -> str:
        if target == Target(CHAPTER, CARD_REFERENCE):
            return "#book.reference"
        card = self._cards.get(target.id) if target.kind == CARD else None
        return f"#{target.kind}.{get_entry_id(card) if card else target.id}"

    def get_image_url(self, card: Card, side: str, size: str = SMALL) -> str:
        return f"{IMAGE_SCHEME}{size}/{side}/{card.id}"


def arrange_book(project: Project, deck: Deck, page: PageSize) -> Book:
    project = project.apply_adjustments(deck)
    urls = BookUrlResolver(project, deck)
    shapes, language = urls.shapes, project.language
    document = compose_deck(project, deck, urls)
    game = document.games[0]
    classes = tuple(
        replace(
            section,
            entries=_sort_long_section(
                language, list(_merge_similar_entries(language, deck, shapes, section.entries))
            ),
        )
        for section in document.classes
    )
    entries = [Link(entry.name, entry.href) for section in classes for entry in section.entries]
    has_game = deck.game != NO_GAME
    # One tagline may not suit them all.
    has_several_games = sum(offered_game.is_listed for offered_game in project.games.values()) > 1

    def get_chapters(name: str) -> tuple[ChapterText, ...]:
        return tuple(chapter for chapter in game.chapters if chapter.part == name)

    aids = tuple(map(build_aid, get_chapters("aid")))
    return Book(
        title=project.name,
        tagline=game.summary
        if has_several_games and 0 < len(game.summary) <= 160
        else project.tagline,
        version=project.version,
        game=game.name if has_game and game.name != project.name else "",
        summary=game.summary,
        deck=deck.name,
        deck_summary=deck.summary,
        players=format_localised_range(language, deck.players) if has_game else "",
        for_players=format_player_range(language, deck.players) if has_game else "",
        total=deck.total,
        pieces=shapes.format_piece_count(language, {card.id: card.copies for card in deck.cards}),
        card_shape=_classify_card_shape(shapes.default_size),
        colours=tuple(colour.hex for colour in deck.colours),
        cover=tuple(
            Picture(
                urls.get_image_url(card, "front", LARGE),
                card.name,
                style=shapes.get_css_style(card.id),
            )
            for card in _select_cover_cards(deck, shapes)
        ),
        opening=get_chapters("play"),
        closing=get_chapters("extra"),
        starts=tuple(map(build_aid, get_chapters("start"))),
        aids=() if get_chapters("start") else aids,
        reference_cards=aids,
        classes=classes,
        brief=frozenset(section.id for section in classes if _is_brief(deck, section.entries)),
        packs=document.packs,
        glossary=document.glossary,
        index=paginate_index(build_index(language, document, entries), page),
        house_mark=HOUSE_MARK if document.rulings else "",
        credits=document.credits,
    )


def _merge_similar_entries(
    language: Language, deck: Deck, shapes: CardShapes, entries: Sequence[Entry]
) -> Iterator[Entry]:
    """Adjacent families with the same rule, such as the number cards, share one entry."""
    cards = {card.id: card for card in deck.cards}

    def get_merge_key(entry: Entry) -> object:
        card = cards[entry.card_ids[0]]
        is_plain = card.family and not card.spec.steps and not card.art and not card.fields
        rule = entry.rule.striptags(), [note.html.striptags() for note in entry.notes]
        return (rule, entry.facts, entry.copies) if is_plain else entry.id

    for _, group in groupby(entries, get_merge_key):
        first, *rest = group
        if not rest:
            yield first
            continue
        names = [entry.name for entry in (first, *rest)]
        ids = tuple(id for entry in (first, *rest) for id in entry.card_ids)
        yield replace(
            first,
            name=format_localised_range(language, sorted(map(int, names)), "and")
            if all(map(_is_plain_number, names))
            else language.format_list(names),
            card_ids=ids,
            copies=format_copies(language, shapes, [cards[id] for id in ids]),
            picture=rest[len(rest) * 2 // 3].picture,
            aliases=tuple(entry.href for entry in rest),
        )


def _sort_long_section(language: Language, entries: list[Entry]) -> tuple[Entry, ...]:
    if len(entries) > MAX_UNSORTED_ENTRIES:
        return tuple(sorted(entries, key=lambda entry: get_sort_key(language, entry.name)))
    return tuple(entries)


def _is_brief(deck: Deck, entries: Sequence[Entry]) -> bool:
    with_art = {card.id for card in deck.cards if card.art}  # the art may contain text
    return len(entries) > MAX_UNSORTED_ENTRIES and not any(
        entry.rule
        or entry.notes
        or entry.facts
        or any(field.is_long for field in entry.fields)
        or entry.card_ids[0] in with_art
        for entry in entries
    )


def _classify_card_shape(size: CardSize) -> str:
    ratio = size.height / size.width
    return "wide" if ratio <= 1 else "tall" if ratio > 1.55 else "usual"


def _is_plain_number(name: str) -> bool:
    return name.isdecimal() and str(int(name)) == name


def _select_cover_cards(deck: Deck, shapes: CardShapes) -> list[Card]:
    """A hand that shows the deck's range, with a card of the largest class in the middle."""
    classes: dict[str, list[Card]] = {}
    for card in [c for c in deck.cards if shapes.sizes[c.id] == shapes.default_size]:
        classes.setdefault(card.card_class.id, []).append(card)
    by_size = sorted(classes.values(), key=lambda cards: -len({get_entry_id(c) for c in cards}))
    hand: dict[str, Card] = {}
    for pass_index in range(COVER_CARD_COUNT):
        for cards in by_size[: COVER_CARD_COUNT - 1]:
            card = cards[
                (pass_index * (len(cards) * 2 // 3 + 1) + 7 * bool(cards[0].colour)) % len(cards)
            ]
            hand.setdefault(card.id, card)
    hand |= {card.id: card for card in by_size[0][:COVER_CARD_COUNT]} if by_size else {}
    selected = list(hand.values())[:COVER_CARD_COUNT]
    return selected[1::2][::-1] + selected[::2]
