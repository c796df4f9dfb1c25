"""The document model that the book and the website share.

It is plain data, so templates may read all of it. `Markup` values are safe HTML; every `str` is
text as the user typed it, which templates escape.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from markupsafe import Markup

from cardgen.catalog.model import Card
from cardgen.rulebook.shapes import CardShapes

CARD, TERM, PACK, CLASS, CHAPTER = REFERENCE_KINDS = ("card", "term", "pack", "class", "chapter")
CARD_REFERENCE = "card-reference"  # can be referenced as a chapter


@dataclass(frozen=True)
class Target:
    """Something that text can refer to."""

    kind: str  # one of REFERENCE_KINDS
    id: str  # for a card made for each colour, the card's own id or its family's
    game: str = ""  # for a chapter, the game whose version of it is meant


class UrlResolver(Protocol):
    """The caller's URL scheme. It is asked only about targets that the document contains."""

    def get_link_url(self, target: Target) -> str: ...

    def get_image_url(self, card: Card, side: str) -> str:
        """The URL of a card's "front" or "back" image."""
        ...

    @property
    def shapes(self) -> CardShapes: ...


@dataclass(frozen=True)
class Link:
    name: str
    href: str  # empty if the document does not contain the target
    expansion: str = ""  # on a page for all packs, the packs that add it, if the base deck lacks it


@dataclass(frozen=True)
class Picture:
    src: str
    alt: str
    href: str = ""
    style: str = ""  # CSS for its shape and its size relative to other cards
    expansion: str = ""


@dataclass(frozen=True)
class Heading:
    level: int
    anchor: str
    title: str


@dataclass(frozen=True)
class Mention:
    """A reference in a chapter, for the index."""

    href: str
    chapter: Target
    anchor: str


@dataclass(frozen=True)
class Remark:
    """A note or a setup step."""

    html: Markup
    condition: str = ""  # as text; empty if it always applies, and in a single deck's book
    games: tuple[str, ...] = ()  # the only games that it applies to


@dataclass(frozen=True)
class Fact:
    """A line derived from the data, such as "Stacks on" and the cards."""

    label: str
    text: str = ""
    links: tuple[Link, ...] = ()


@dataclass(frozen=True)
class Field:
    label: str
    html: Markup
    words: str
    is_long: bool
    has_label: bool  # False for plain text and flavour text


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One design, or one family of designs that differ only in colour."""

    id: str  # the card's, or the family's
    name: str
    href: str
    card_ids: tuple[str, ...]
    card_class: Link
    pack: Link
    copies: str  # as text, such as "3 cards" or "2 in each colour"
    picture: Picture
    back: Picture | None  # only if the back is a second face
    text: Markup  # as printed on the card
    rule: Markup  # the full rule; the card's text if it has no other
    notes: tuple[Remark, ...]
    facts: tuple[Fact, ...]
    fields: tuple[Field, ...] = ()  # the fields printed on the card
    aliases: tuple[str, ...] = ()  # in a book, the URLs of the entries merged into this one


@dataclass(frozen=True, kw_only=True)
class ClassSection:
    id: str
    name: str
    href: str
    rule: Markup
    notes: tuple[Remark, ...]
    entries: tuple[Entry, ...]


@dataclass(frozen=True, kw_only=True)
class PackSection:
    id: str
    name: str
    href: str
    summary: str
    total: int  # cards printed
    facts: tuple[Fact, ...]  # its difficulty, player counts and related packs
    setup: tuple[Remark, ...]
    notes: tuple[Remark, ...]


@dataclass(frozen=True, kw_only=True)
class Definition:
    id: str
    name: str
    href: str
    html: Markup
    condition: str = ""
    also: tuple[str, ...] = ()
    games: tuple[str, ...] = ()  # the only games that it applies to


@dataclass(frozen=True, kw_only=True)
class ChapterText:
    id: str
    title: str
    part: str  # "start", "play", "extra" or "aid"
    href: str
    html: Markup  # without the title; its headings start at <h2>
    headings: tuple[Heading, ...]
    condition: str = ""
    also: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class HouseRuling:
    text: str  # the sentence
    anchor: str  # the HTML id of its mark in the source text
    target: Target
    where: Link
    condition: str = ""


@dataclass(frozen=True, kw_only=True)
class GameRules:
    id: str
    name: str
    summary: str
    chapters: tuple[ChapterText, ...]


@dataclass(frozen=True, kw_only=True)
class Document:
    """One deck's book, which has one game, or the whole project's."""

    games: tuple[GameRules, ...]
    packs: tuple[PackSection, ...]
    classes: tuple[ClassSection, ...]
    entries: Mapping[str, Entry]  # by card id and by family id
    glossary: tuple[Definition, ...]  # in alphabetical order
    rulings: tuple[HouseRuling, ...]
    mentions: tuple[Mention, ...]
    credits: Markup
