"""A project as validated, immutable data. Every layer above the catalog reads only this model."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.catalog.files.values import Copies
from cardgen.catalog.formats.playtest_settings import PlaytestSettings
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.spreadsheets.reader import ParsedSpreadsheet
from cardgen_engine.kernel.language import ENGLISH, Language
from cardgen_engine.kernel.ruleset import GameCapabilities, Ruleset, RuleValues
from cardgen_engine.kernel.scenario import Move, Position
from cardgen_engine.kernel.spec import CardSpec
from cardgen_engine.rulesets import DEFAULT_RULESET

NO_GAME = "none"
HOUSE_MARK = "†"  # ends a sentence that is this edition's ruling, not the game author's


@dataclass(frozen=True, kw_only=True)
class DeckCondition:
    """The conditions under which a text applies to a deck. Each non-empty field needs one match."""

    games: tuple[str, ...] = ()
    packs: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    rules: Mapping[str, tuple[object, ...]] = field(default_factory=dict)

    def matches_deck(self, deck: Deck) -> bool:
        return (
            (not self.games or deck.game in self.games)
            and (not self.packs or any(pack.id in self.packs for pack in deck.packs))
            and (not self.cards or any({c.id, c.family} & {*self.cards} for c in deck.cards))
            and all(deck.rules.get(name) in values for name, values in self.rules.items())
        )


@dataclass(frozen=True, kw_only=True)
class Note:
    """A ruling or a setup step, in Markdown."""

    text: str
    when: DeckCondition = DeckCondition()
    location: SourceLocation


@dataclass(frozen=True, kw_only=True)
class Colour:
    id: str
    name: str
    hex: str
    icon: str = ""


@dataclass(frozen=True, kw_only=True)
class Art:
    file: Path  # inside the project; it may be missing, which is a warning
    fit: str = "crop"  # or "fit"; a frame's image may also use "stretch"
    has_bleed: bool = False
    root_directory: Path | None = None  # the directory that must contain it, if not the project's


@dataclass(frozen=True, kw_only=True)
class Back:
    """A card's back. Empty values are taken from the front."""

    frame: str = "back"
    same_as_front: bool = False
    two_sided: bool = False  # it carries game information, so it prints even for sleeves
    name: str = ""
    text: str = ""
    icon: str = ""
    art: Art | None = None
    style: Mapping[str, str] = field(default_factory=dict)

    @property
    def has_distinct_content(self) -> bool:
        """Whether the back carries game information that the front lacks."""
        return self.two_sided and not self.same_as_front


@dataclass(frozen=True, kw_only=True)
class CardClass:
    id: str
    name: str
    kind: str  # one of the engine's KINDS
    rule: str = ""  # Markdown; applies to every card of the class
    notes: tuple[Note, ...] = ()


FieldForm = Literal["cost", "type", "badge", "tag", "line", "text", "paragraph", "flavour"]


class DisplayedField(NamedTuple):
    """A field that its pack displays. The form "text" is a paragraph without a label."""

    field: str
    label: str
    value: str  # see catalog.cards.markup
    form: FieldForm


@dataclass(frozen=True, kw_only=True)
class Card:
    """One design, with its class's and pack's defaults applied and its placeholders filled."""

    id: str
    name: str
    has_title: bool = True  # if false, `name` is derived from `id` and appears only in lists
    pack: str
    card_class: CardClass
    copies: int  # in a Deck, the number printed
    colour: Colour | None = None
    # A colour that its effect names, which the deck must include.
    referenced_colour: Colour | None = None
    tint: str = ""  # the ink of its group, if its pack has `colour_by`
    family: str = ""  # for a card generated per colour, the id without the colour
    family_name: str = ""
    index: str = ""  # the short corner mark, such as "7" or "+4"
    icon: str = ""
    badge: str = ""  # a second, smaller icon that tells variants apart
    tag: str = ""  # a few words for the foot of the text panel
    text: str = ""  # on the card; see catalog.cards.markup
    rule: str = ""  # in the rulebook, in Markdown; empty if `text` is sufficient
    notes: tuple[Note, ...] = ()
    frame: str
    frame_is_default: bool = False  # no entry names a frame, so a token may use the token frame
    style: Mapping[str, str] = field(default_factory=dict)  # named values that frames read
    art: Art | None = None
    size: str = ""  # empty for the deck's size
    size_location: SourceLocation | None = None
    back: Back
    fields: Mapping[str, str] = field(default_factory=dict)  # with shorthand applied
    # The fields that have bold or italic from a spreadsheet, with the tags of that.
    styled_fields: Mapping[str, str] = field(default_factory=dict)
    # What a game script reads: as typed, with no shorthand applied and no such tags.
    script_name: str = ""
    script_fields: Mapping[str, str] = field(default_factory=dict)
    displayed_fields: tuple[DisplayedField, ...] | None = None  # None if its pack has no `show`
    values: Mapping[str, int | str] = field(default_factory=dict)  # by placeholder name
    # The raw texts that have placeholders, by key path. A deck's `adjust` formats them again.
    text_templates: Mapping[tuple[str | int, ...], str] = field(default_factory=dict)
    adjusted: bool = False
    source_fields: Mapping[str, str] | None = None  # in an edition, before they were translated
    spec: CardSpec  # its behaviour; in a Deck, with that deck's copies
    is_simulated: bool  # false if it has neither an effect nor a colour, and is not a marker
    location: SourceLocation
    # Its values from a spreadsheet, with their locations.
    cells: tuple[tuple[str, SourceLocation], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Pack:
    id: str
    name: str
    summary: str = ""
    difficulty: str = ""
    best_with: str = ""  # player counts, as text
    games: tuple[str, ...] = ()  # empty if it suits every game
    requires: tuple[str, ...] = ()
    recommends: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()  # card or family ids that it removes from the deck
    boosts: tuple[str, ...] = ()  # packs whose shuffled-in, colourless designs gain a copy
    stacked_pile: tuple[str, ...] = ()
    colours: tuple[Colour, ...] = ()
    setup: tuple[Note, ...] = ()
    notes: tuple[Note, ...] = ()
    cards: tuple[Card, ...] = ()  # colour sets first
    show: tuple[str, ...] | None = None  # normalised field keys
    # Label and form of each field in `show`.
    field_formats: Mapping[str, tuple[str, FieldForm]] = field(default_factory=dict)
    colour_by: str = ""
    inks: Mapping[str, str] = field(default_factory=dict)  # by value of `colour_by`, in lower case
    sheet_fields: tuple[str, ...] = ()  # its spreadsheet's columns, whose cells may be empty
    spreadsheet: ParsedSpreadsheet | None = field(default=None, repr=False, compare=False)
    location: SourceLocation


@dataclass(frozen=True, kw_only=True)
class ProjectGame:
    id: str
    name: str
    summary: str = ""
    ruleset: Ruleset
    rules: RuleValues  # this project's defaults
    file: Path | None = None  # the script of a scripted game
    is_listed: bool = True  # false if game.yaml does not list it; a deck may still choose it


@dataclass(frozen=True, kw_only=True)
class Term:
    id: str
    name: str
    text: str  # Markdown
    also: tuple[str, ...] = ()  # synonyms
    when: DeckCondition = DeckCondition()
    location: SourceLocation


@dataclass(frozen=True, kw_only=True)
class Chapter:
    """A file of card_data/rules: Markdown, run through Jinja first."""

    id: str  # the file name without its leading number and extension
    title: str
    part: str = "play"  # before the card reference; "extra" is after it; or "start" or "aid"
    when: DeckCondition = DeckCondition()
    body: str
    location: SourceLocation  # of the body's first line
    also: tuple[str, ...] = ()
    # The slug of the file name, if that has no Latin letter and `id` is therefore numbered.
    alias: str = ""


@dataclass(frozen=True, kw_only=True)
class Font:
    id: str
    regular: Path
    bold: Path | None = None
    italic: Path | None = None
    bold_italic: Path | None = None

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(filter(None, (self.regular, self.bold, self.italic, self.bold_italic)))


@dataclass(frozen=True, kw_only=True)
class ProjectGaps:
    """What errors excluded from a project, so that `check` does not report references to it."""

    incomplete_packs: frozenset[str] = frozenset()  # packs that lack a card or a key
    missing_cards: frozenset[str] = frozenset()  # card and family ids
    unreadable_packs: frozenset[str] = frozenset()  # packs that may lack any card or colour
    # Among card, class, colour and term: any id of these kinds may be missing.
    incomplete_kinds: frozenset[str] = frozenset()


@dataclass(frozen=True, kw_only=True)
class PublishSettings:
    """`publish` in game.yaml."""

    decks: tuple[str, ...] = ()  # ids; empty if the command decides
    all_decks: bool = False  # `decks: all`, which includes a deck given by path
    play: bool | None = None  # None: only for the bundled games
    print_files: bool = True


@dataclass(frozen=True, kw_only=True)
class Publication:
    """What a project was narrowed to, for its site."""

    complete: Project  # before narrowing
    deck_ids: tuple[str, ...]  # including those that have errors
    decks: Mapping[str, Deck]  # narrowed; a deck file may name cards that are not published
    # By id and file: ids may coincide.
    downloads: Mapping[tuple[str, SourceLocation | None], Deck]
    play_ids: frozenset[str]  # the decks on the play page


@dataclass(frozen=True, kw_only=True)
class Project:
    directory: Path
    language: Language = ENGLISH
    name: str
    tagline: str = ""
    version: str = ""
    credits: str = ""  # Markdown
    # The game's terms for wild, pure, call...
    words: Mapping[str, str] = field(default_factory=dict)
    shorthand: Mapping[str, str] = field(default_factory=dict)  # already expanded in the cards
    size: str = "standard"  # a named card size, or WxH in mm
    size_location: SourceLocation | None = None
    default_deck: str
    scenario_packs: tuple[str, ...] = ()  # empty for those of the default deck
    min_colours: int = 0
    back: Back
    games: Mapping[str, ProjectGame]
    colours: Mapping[str, Colour]
    classes: Mapping[str, CardClass]
    packs: Mapping[str, Pack]  # in the game's own order
    cards: Mapping[str, Card]
    fonts: tuple[Font, ...] = ()  # frames may name them; all serve as fallbacks, in order
    glossary: Mapping[str, Term] = field(default_factory=dict)
    chapters: tuple[Chapter, ...] = ()
    deck_files: Mapping[str, Path]
    example_files: Mapping[str, Path]  # card_data/examples/**, by relative path without extension
    editions: tuple[str, ...] = ()  # the other languages that it has translations for
    source: Project | None = None  # for an edition, the untranslated project
    # An edition's texts for decks and examples, whose files are read on demand.
    translations: Mapping[tuple[str | int, ...], str] = field(default_factory=dict)
    gaps: ProjectGaps = ProjectGaps()  # empty unless the project was read for `check`
    publish: PublishSettings = PublishSettings()
    publication: Publication | None = None  # set if this is the narrowed model of a site
    diagnostics: tuple[Diagnostic, ...] = ()

    @property
    def complete(self) -> Project:
        """The model with its unpublished parts."""
        return self.publication.complete if self.publication else self

    def apply_adjustments(self, deck: Deck) -> Project:
        """A copy of the project in which the cards that `deck` adjusts replace their originals."""
        return replace(self, cards={**self.cards, **{c.id: c for c in deck.cards if c.adjusted}})

    def get_game(self, game: str) -> ProjectGame:
        """A print-only deck falls back to the default game, whose rules its rulebook uses."""
        return self.games.get(game) or self.games[DEFAULT_RULESET.id]


@dataclass(frozen=True, kw_only=True)
class Deck:
    id: str
    name: str
    summary: str = ""
    game: str  # one of the project's games, or NO_GAME
    ruleset: Ruleset
    packs: tuple[Pack, ...]
    colours: tuple[Colour, ...]
    players: tuple[int, ...]  # every supported player count
    size: str = "standard"  # its own, or else the project's
    size_location: SourceLocation | None = None
    rules: RuleValues
    house_rules: tuple[str, ...] = ()  # the names of the rules that the deck file sets
    habits: Mapping[str, float] = field(default_factory=dict)  # those that the deck file sets
    playtest: PlaytestSettings = field(default_factory=PlaytestSettings)
    copy_overrides: Mapping[str, Copies] = field(default_factory=dict)  # from the deck file
    adjust: Mapping[str, Mapping[str, object]] = field(default_factory=dict)  # from the deck file
    cards: tuple[Card, ...]  # every design with at least one copy, in printing order
    edition: str = ""  # its language, if it is a translation
    source: Deck | None = None  # what it translates, or was narrowed from
    location: SourceLocation | None = None
    diagnostics: tuple[Diagnostic, ...] = ()

    @property
    def capabilities(self) -> GameCapabilities:
        return self.ruleset.get_capabilities(self.rules)

    @property
    def untranslated(self) -> Deck:
        """The deck to simulate.

        A game script may read names and fields, so every edition is played untranslated.
        """
        return self.source or self

    @property
    def total(self) -> int:
        return sum(card.copies for card in self.cards)


@dataclass(frozen=True, kw_only=True)
class Scenario:
    title: str
    about: str = ""  # Markdown, shown with a worked example
    deck: Deck  # of the scenario's packs, game and rules; only the position's cards exist
    position: Position
    moves: tuple[Move, ...]
    move_locations: tuple[SourceLocation, ...]
    expect: Mapping[str, object]  # plain lists, maps, integers, strings and None
    expect_locations: Mapping[str, SourceLocation]
    seed: int = 0
    location: SourceLocation
