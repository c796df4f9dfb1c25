"""The models of game.yaml, a pack, a deck, the glossary and a chapter's front matter.

Validation, the JSON Schemas and the test of the manual all use these models.
"""

from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field

from cardgen.catalog.files.entries import VersionedFile, YamlEntry
from cardgen.catalog.files.values import (
    CommaSeparated,
    Copies,
    CopyCount,
    FieldText,
    Flag,
    Hex,
    Id,
    IdList,
    Name,
    OneOrMany,
    Players,
    Text,
    Title,
    VerbatimText,
    annotate_choice,
    annotate_integer,
    annotate_parser,
    describe_value,
    parse_choice,
    parse_id,
)
from cardgen.catalog.model import NO_GAME
from cardgen.core.language_codes import ENGLISH_CODE, parse_language_code
from cardgen.spreadsheets.options import ROLES
from cardgen_engine.kernel.spec import KINDS, TRAITS
from cardgen_engine.rulesets import BUNDLED_RULESETS, DEFAULT_RULESET

_KEY_SYNONYMS = {"title": "name", "description": "text", "image": "art", "picture": "art"}
_KEY_SYNONYMS |= dict.fromkeys(("count", "qty", "quantity"), "copies")


def _parse_game_id(value: Any) -> str:
    """Whether the project has a game with this id is checked later, once its files are known."""
    with suppress(ValueError):
        return parse_choice(value, "game", (*BUNDLED_RULESETS, NO_GAME))
    if isinstance(value, str) and ("/" in value or "\\" in value or value.lower().endswith(".py")):
        raise ValueError(
            "a game is named by its id, not by a path; put its file in card_data/games, and give "
            "that file's name without .py"
        )
    return parse_id(value)


def _annotate_game_id(*built_in_ids: str) -> Any:
    return annotate_parser(
        _parse_game_id,
        anyOf=[{"enum": list(built_in_ids)}, {"type": "string", "pattern": r"^[\w-]+$"}],
    )


GameId = Annotated[str, _annotate_game_id(*BUNDLED_RULESETS)]
GameOrNone = Annotated[str, _annotate_game_id(*BUNDLED_RULESETS, NO_GAME)]
Kind = Annotated[str, annotate_choice("kind", KINDS)]
Trait = Annotated[str, annotate_choice("trait", TRAITS)]
Points = Annotated[int, annotate_integer(0, 100_000)]
Columns = dict[Annotated[str, annotate_choice("role", ROLES)], OneOrMany[Text]]
Steps = OneOrMany[Any]  # parsed by `read_steps`, against the engine's verbs
Settings = dict[str, Any]  # parsed by `read_settings`, against the engine's declarations


def define_key(description: str, default: Any = ..., **field_options: Any) -> Any:
    return Field(default, description=description, **field_options)


class Conditions(YamlEntry):
    games: CommaSeparated[GameOrNone] = define_key(
        "Show it only in a deck for one of these games.", ()
    )
    game: CommaSeparated[GameOrNone] = define_key("The same as games.", ())
    packs: IdList = define_key("Show it only in a deck with one of these packs.", ())
    cards: IdList = define_key("Show it only in a deck with one of these cards or families.", ())
    rules: dict[str, CommaSeparated[Any]] = define_key(
        "Show it only when each rule has one of these values.", {}
    )


class NoteEntry(Conditions):
    text: Text = define_key("The words, in Markdown.")

    @classmethod
    def expand_short_form(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value


class TermEntry(Conditions):
    id: Id = define_key("What [[term:ID]] calls it. Default: from its name.", "")
    name: Name = define_key("The word or phrase.")
    text: Text = define_key("Its meaning, in Markdown.")
    also: OneOrMany[Text] = define_key("Synonyms by which the site's search finds the term.", ())


class ChapterEntry(Conditions, VersionedFile):
    title: Name = define_key("The heading. Default: from the file's name.", "")
    part: Annotated[str, annotate_choice("part", ("start", "play", "extra", "aid"))] = define_key(
        "The one-page quick start, before the card reference (the default), after it, or the "
        "one-page player aid.",
        "play",
    )
    also: OneOrMany[Text] = define_key("Keywords by which the site's search finds the chapter.", ())


class ArtEntry(YamlEntry):
    file: Name = define_key("A PNG, JPEG, WebP or SVG, by its path from the project directory.")
    fit: Annotated[str, annotate_choice("fit", ("crop", "fit"))] = define_key(
        "crop (the default) fills the space; fit shows the whole image.", "crop"
    )
    has_bleed: Flag = define_key("The image already extends past the cut line.", False)

    @classmethod
    def expand_short_form(cls, value: Any) -> Any:
        return {"file": value} if isinstance(value, str) else value


class BackEntry(YamlEntry):
    same: Flag = define_key(
        "Print the front on the back too. `back: same` is short for this.", False
    )
    frame: Id = define_key("The layout, from templates/frames.", "")
    two_sided: Flag = define_key(
        "It carries game information, so it prints even for sleeves.", False
    )
    name: Text = define_key("The title on the back.", "")
    text: Text = define_key("The text on the back.", "")
    icon: Text = define_key("The icon on the back.", "")
    art: ArtEntry | None = define_key("An image for the back.", None)
    style: dict[str, Text] = define_key("Named values that the frame reads.", {})

    @classmethod
    def expand_short_form(cls, value: Any) -> Any:
        if isinstance(value, str) and value.strip().lower() != "same":
            raise ValueError(
                f"expected same, or keys such as {{art: back.png}}, not {describe_value(value)}"
            )
        return {"same": True} if isinstance(value, str) else value


class ColourEntry(YamlEntry):
    id: Id = define_key("The id that cards, packs and decks refer to.")
    name: Name = define_key("Its printed name. Default: from its id.", "")
    hex: Hex = define_key('The ink, in quotes, such as "#1F4E9E".')
    icon: Text = define_key("An icon that tells it apart without colour.", "")


class FontEntry(YamlEntry):
    id: Id = define_key("The name that frames refer to.")
    regular: Name = define_key("A TrueType file, by its path from the project directory.")
    bold: Text = define_key("The bold file.", "")
    italic: Text = define_key("The italic file.", "")
    bold_italic: Text = define_key("The bold italic file.", "")


class Defaults(YamlEntry):
    """What a card takes from its class, or else from its pack, unless it has its own."""

    frame: Id = define_key("The layout, from templates/frames.", "")
    style: dict[str, Text] = define_key("Named values that the frame reads.", {})
    back: BackEntry | None = define_key("The reverse side: same, or its own keys.", None)
    size: Text = define_key(
        "A named size, WxH in mm, or a disc such as 25 round. Default: the deck's.", ""
    )
    points: Points | None = define_key("What a card left in a hand scores in a match.", None)


class ClassEntry(Defaults):
    id: Id = define_key("The id that cards refer to.")
    name: Name = define_key("Its printed name. Default: from its id.", "")
    kind: Kind = define_key(
        "How the engine treats its cards. Default: inferred from each card.", ""
    )
    icon: Text = define_key("The icon of its cards that have none.", "")
    rule: Text = define_key("Rules text for all its cards, in Markdown.", "")
    notes: OneOrMany[NoteEntry] = define_key("Rulings for all its cards.", ())
    traits: CommaSeparated[Trait] = define_key("Traits that all its cards have.", ())
    effect: Steps = define_key("Steps that follow each card's own.", ())


class CardEntry(Defaults):
    id: Id = define_key("The id that decks, scenarios and references use.")
    name: Title = define_key("Its printed name, or '' for a card with no title.")
    card_class: Id = define_key("Its class, which gives it defaults.", "", alias="class")
    kind: Kind = define_key("How the engine treats it. Default: its class's.", "")
    copies: CopyCount = define_key(
        "How many to print: a number, or an expression such as players+1. Default: 1.", Copies(1)
    )
    colour: Id = define_key("Its colour or suit.", "")
    each_colour: Flag = define_key("Make one design of it for every colour.", False)
    family_name: Text = define_key("For a card of each colour, its name without one.", "")
    number: Annotated[int, annotate_integer(0, 999)] | None = define_key(
        "Its value, if it is a number card.", None
    )
    symbol: CommaSeparated[Id] = define_key(
        "Cards that share a symbol match. Default: its number or family.", ()
    )
    index: Text | None = define_key(
        "The corner mark. Default: its number, or + and its charge.", None
    )
    icon: Text = define_key("An icon by name: your own, or from Material Design.", "")
    badge: Text = define_key("A second, smaller icon.", "")
    tag: Text = define_key("A few words for the foot of the text panel.", "")
    text: Text = define_key("The text on the card.", "")
    rule: Text = define_key("The rulebook's fuller version, in Markdown.", "")
    notes: OneOrMany[NoteEntry] = define_key(
        "Rulings, each shown only in the decks that it concerns.", ()
    )
    art: ArtEntry | None = define_key("An image: its path, or file, fit and has_bleed.", None)
    fields: dict[str, FieldText | None] = define_key(
        "Your own values, for frames to place. A list is joined with commas.", {}
    )
    traits: CommaSeparated[Trait] = define_key("Limits and privileges in play.", ())
    effect: Steps = define_key("What it does, as a list of steps.", ())
    triggers: Steps = define_key("What it does whenever something happens.", ())
    when_gained: Steps = define_key("Steps for a player who gets it from another.", ())
    when_lost: Steps = define_key("Steps for a player who loses it to another.", ())
    row: Annotated[int, annotate_integer(0, 10**9)] | None = define_key(
        "Its spreadsheet row, if imported; 0 if the row was deleted.", None
    )

    @classmethod
    def get_key_hint(cls, key: str) -> str:
        suggestion = _KEY_SYNONYMS.get(key.lower())
        return (
            f"did you mean '{suggestion}'?" if suggestion else "your own values go under 'fields'"
        )


class ImportEntry(YamlEntry):
    file: Text = define_key("The spreadsheet's name.", "")
    path: Text = define_key("The spreadsheet's path from the project directory.", "")
    digest: Text = define_key("A hash of its cells, used to detect changes.", "")
    sheet: Text = define_key("The imported sheet.", "")
    sheets: OneOrMany[Text] = define_key("The imported sheets, if there were several.", ())
    encoding: Text = define_key("Its encoding, if one was specified.", "")
    header: Flag = define_key("False if its first row is a card.", True)
    columns: Columns = define_key("The heading of the column that gave each key.", {})
    fields: OneOrMany[Text] = define_key("The fields that came from other columns.", ())


class PackFile(Defaults, VersionedFile):
    name: Name = define_key("Its printed name. Default: from the file's name.", "")
    summary: Text = define_key("What it adds, in a line or two.", "")
    difficulty: Text = define_key("How hard it is to learn, in a word.", "")
    best_with: Text = define_key("The player counts that suit it, in words.", "")
    games: CommaSeparated[GameId] = define_key(
        "The only games that it can be played in. Default: all.", ()
    )
    requires: IdList = define_key("Packs that a deck must also have.", ())
    recommends: IdList = define_key("Packs that a deck should also have.", ())
    replaces: IdList = define_key("Cards or families that it takes out of the deck.", ())
    boosts: IdList = define_key("Packs whose shuffled-in, colourless designs gain a copy.", ())
    stacked_pile: IdList = define_key(
        "Its traps that are spaced through the pile, bottom first.", ()
    )
    colours: IdList = define_key("The colours that it brings, each with the game's colour set.", ())
    palette: OneOrMany[ColourEntry] = define_key("Colours that it defines for itself.", ())
    setup: OneOrMany[NoteEntry] = define_key("The steps that it adds to setting up.", ())
    notes: OneOrMany[NoteEntry] = define_key("Rulings for the whole pack.", ())
    show: CommaSeparated[Text] | None = define_key(
        "The fields that the default frame prints, in order.", None
    )
    labels: dict[str, Text] = define_key(
        "What to print for a shown field's name; '' for nothing.", {}
    )
    colour_by: Text = define_key(
        "A field whose values colour the cards, with no effect on play.", ""
    )
    inks: dict[str, Hex] = define_key(
        "The ink for each of those values. Default: an unused ink.", {}
    )
    spreadsheet: Text = define_key("A file in the project to read its cards from on every run.", "")
    sheets: OneOrMany[Text] = define_key(
        "The spreadsheet's sheets. Default: all that hold cards.", ()
    )
    columns: Columns = define_key(
        "The spreadsheet's column for a key, or none. Default: by heading.", {}
    )
    hide: OneOrMany[Text] = define_key("The spreadsheet's columns that are not to be shown.", ())
    header: Flag = define_key("False if the spreadsheet's first row is a card.", True)
    encoding: Text = define_key("The spreadsheet's encoding, if it is not UTF-8 or UTF-16.", "")
    imported: ImportEntry | None = define_key("Where `cardgen import` got its cards.", None)
    cards: OneOrMany[CardEntry] = define_key(
        "Its cards; with a spreadsheet, more keys for its rows.", ()
    )


class GameEntry(YamlEntry):
    name: Name = define_key("What this project calls the game.", "")
    summary: Text = define_key("The game in a line or two.", "")
    rules: Settings = define_key("This project's default rules, which a deck can override.", {})


class PublishEntry(YamlEntry):
    decks: CommaSeparated[Name] | None = define_key(
        "The ids of the decks on the site, or all. Default: the decks that the command names, or "
        "else the default deck.",
        None,
    )
    play: Flag | None = define_key(
        "Whether the site has the play page, which publishes a game's script. Default: true for "
        "the bundled games, false for a script.",
        None,
    )
    print_files: Flag = define_key(
        "Whether the site has the card PDFs and the builder's print kit. Default: true.", True
    )


class ProjectFile(VersionedFile):
    name: Name = define_key("The game's name. Default: from the directory's name.", "")
    language: Annotated[str, annotate_parser(parse_language_code, type="string")] = define_key(
        "The language that it is written in, such as de or pt-BR. Default: en.", ENGLISH_CODE
    )
    tagline: Text = define_key("A line for the cover and the website.", "")
    version: Text = define_key("Your version of the game, printed on each sheet.", "")
    credits: Text = define_key("Who made it, in Markdown.", "")
    words: dict[str, Name] = define_key("The game's own words for wild, pure, call and relic.", {})
    size: Name = define_key("A named card size, or WxH in mm. Default: standard.", "standard")
    default_deck: Name = define_key(
        "The deck to use when a command names no deck. Default: the first.", ""
    )
    publish: PublishEntry | None = define_key("What the website contains.", None)
    scenario_packs: IdList = define_key(
        "The packs of a scenario that lists none. Default: the default deck's.", ()
    )
    min_colours: Annotated[int, annotate_integer(0, 100)] = define_key(
        "The minimum number of colours in a played deck.", 0
    )
    back: BackEntry | None = define_key("The back that cards share.", None)
    points: Points = define_key("What a card scores if it, its class and its pack do not say.", 0)
    games: dict[GameId, GameEntry | None] = define_key("The games that the cards are for.", {})
    pack_order: IdList = define_key("The order of packs. Any others follow, by id.", ())
    colours: OneOrMany[ColourEntry] = define_key("The colours or suits.", ())
    classes: OneOrMany[ClassEntry] = define_key("The classes of card.", ())
    colour_set: OneOrMany[CardEntry] = define_key("The cards that come with each colour.", ())
    fonts: OneOrMany[FontEntry] = define_key(
        "Fonts for frames to name; each also fills in missing letters.", ()
    )
    shorthand: dict[str, VerbatimText] = define_key(
        "Abbreviations in card text, and their replacements.", {}
    )
    glossary: OneOrMany[TermEntry] = define_key(
        "Terms for the rulebook; glossary.yaml may hold more.", ()
    )


class GlossaryFile(VersionedFile):
    terms: OneOrMany[TermEntry] = define_key("Terms for the rulebook.", ())


class DeckFile(VersionedFile):
    name: Name = define_key("Its printed name. Default: from the file's name.", "")
    summary: Text = define_key("What it is for, in a line.", "")
    game: GameOrNone = define_key(
        "crazy-eights (the default), battle-solitaire, a file of card_data/games, "
        "or none to print without a playtest.",
        DEFAULT_RULESET.id,
    )
    packs: IdList = define_key("The packs in it.")
    colours: IdList | None = define_key(
        "The colours to keep. Default: all that its packs bring.", None
    )
    players: Players = define_key(
        "A number or a range, within 2-10; 1-20 with a game script; 1-99 with none. Default: 3-6.",
        (3, 4, 5, 6),
    )
    copies: dict[str, CopyCount] = define_key("How many to print, by card or family id.", {})
    adjust: dict[str, Settings] = define_key(
        "Other placeholder values or fields for this deck, by card or family id.", {}
    )
    size: Text = define_key("A named card size, or WxH in mm. Default: the game's.", "")
    rules: Settings = define_key(
        "House rules, which the rulebook prints, or any values for a game script.", {}
    )
    habits: Settings = define_key("How often the bots do what people do.", {})
    playtest: Settings = define_key("The playtest's thresholds and timings.", {})

    @classmethod
    def get_key_hint(cls, key: str) -> str:
        return "it goes under 'rules'" if key in DEFAULT_RULESET.rules else ""
