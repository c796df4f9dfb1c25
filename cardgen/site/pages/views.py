"""The view models of the site's templates: plain data, with every link and image URL resolved."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from markupsafe import Markup

from cardgen.rulebook.model import ChapterText, Entry, Link, Remark


@dataclass(frozen=True)
class Named:
    id: str
    name: str
    href: str


@dataclass(frozen=True)
class EditionView:
    code: str
    name: str  # in its own language
    path: str  # from this edition's root to that one's


@dataclass(frozen=True)
class PictureView:
    width: int
    height: int
    style: str  # CSS for its shape and its size relative to other cards


@dataclass(frozen=True, kw_only=True)
class ColourView(Named):
    hex: str
    ink: str  # the colour of text on it
    icon: str


@dataclass(frozen=True, kw_only=True)
class CardView(Named):
    """One design, or a family of designs that differ only in colour."""

    pack: Named
    card_class: Named
    colour: ColourView | None
    family: str
    copies: str  # as text
    games: tuple[str, ...]
    front: str
    back: str
    two_sided: bool
    words: str  # its text and fields, with no markup
    back_words: str
    fields: tuple[tuple[str, str], ...]
    replaced_by: tuple[Named, ...]


@dataclass(frozen=True, kw_only=True)
class ClassView(Named):
    rule: Markup
    notes: tuple[Remark, ...]
    cards: tuple[CardView, ...]
    designs: tuple[CardView, ...]  # with each family once

    @property
    def all_in_families(self) -> bool:
        return all(card.family for card in self.cards)


@dataclass(frozen=True, kw_only=True)
class PackView(Named):
    summary: str
    difficulty: str
    best_with: str
    size: str  # as text
    setup: tuple[Remark, ...]
    notes: tuple[Remark, ...]
    ties: tuple[tuple[str, tuple[Named | Link, ...]], ...]  # such as "Needs" and the packs
    colours: tuple[ColourView, ...]
    cards: tuple[CardView, ...]
    showcase: tuple[CardView, ...]
    builder_href: str


@dataclass(frozen=True, kw_only=True)
class GameView(Named):
    summary: str
    cannot_use: tuple[Named, ...] = ()  # packs


@dataclass(frozen=True, kw_only=True)
class DeckCard(Named):
    front: str
    copies: str


@dataclass(frozen=True, kw_only=True)
class DeckView(Named):
    summary: str
    game: str
    packs: tuple[str, ...]  # ids
    facts: tuple[str, ...]
    chapters: tuple[ChapterText, ...]
    cards: tuple[DeckCard, ...]
    adjusted: tuple[Entry, ...]
    adjusted_fronts: Mapping[str, str]  # by card id
    all_rules: str  # the link to its game's rules for all packs, if there are any


@dataclass(frozen=True, kw_only=True)
class SiteView:
    name: str
    tagline: str
    version: str
    description: str
    games: tuple[GameView, ...]  # those that have chapters
    decks: tuple[DeckView, ...] = ()  # the default one first
    packs: tuple[PackView, ...]
    classes: tuple[ClassView, ...]
    colours: tuple[ColourView, ...]
    cards: tuple[CardView, ...]
    families: tuple[CardView, ...]
    showcase: tuple[CardView, ...]
    menu: tuple[Link, ...]
    rule_tabs: tuple[Link, ...]
    pictures: Mapping[str, PictureView]  # by a card's `front` or `back`
    picture_size: tuple[int, int]  # of a card of the default size
    corner: str  # a card's corner, as a CSS border-radius
    stripe: str  # the colours side by side, as a CSS background
    print_files: bool = True  # whether it has card PDFs and the builder makes them
    play: Mapping[str, str] = field(default_factory=dict)  # by deck id, the link to play it


@dataclass(frozen=True)
class PageView:
    title: str
    href: str
    section: str = ""  # the menu item that it belongs to
    description: str = ""
    address: str = ""  # the URL of the same page in another edition
