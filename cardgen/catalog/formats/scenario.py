"""The models of a scenario file."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from cardgen.catalog.files.entries import VersionedFile, YamlEntry
from cardgen.catalog.files.values import (
    CommaSeparated,
    Flag,
    Id,
    IdList,
    Name,
    Text,
    annotate_choice,
    annotate_integer,
)
from cardgen.catalog.formats.project_files import Settings, define_key
from cardgen_engine.kernel.result import ENDINGS
from cardgen_engine.kernel.scenario import MOVE_OPTIONS
from cardgen_engine.rulesets import BUNDLED_RULESETS, DEFAULT_RULESET

PlayerNumber = Annotated[int, annotate_integer(1, DEFAULT_RULESET.players[-1])]
Count = Annotated[int, annotate_integer(0, 1_000_000)]
GridIndex = Annotated[int, annotate_integer(0, 100)]
Piles = tuple[Annotated[IdList, BeforeValidator(lambda pile: [] if pile is None else pile)], ...]


def _normalise_direction(value: Any) -> Any:
    return (
        value.lower().replace("-", "").replace("counter", "anti")
        if isinstance(value, str)
        else value
    )


Direction = Annotated[
    str,
    annotate_choice("direction", ("clockwise", "anticlockwise")),
    BeforeValidator(_normalise_direction),
]


class MoveEntry(YamlEntry):
    player: PlayerNumber = define_key(
        "The number of the player who moves or chooses, starting at 1."
    )
    play: Id = define_key("A card to play.", "")
    use: Id = define_key("A card whose reusable effect is used.", "")
    draw: Flag = define_key("Draw; in Battle Solitaire, turn up a card.", False)
    challenge: Flag = define_key("Challenge the last play.", False)
    shift: tuple[GridIndex, ...] = define_key(
        "Battle Solitaire: the source and destination grid positions.", ()
    )
    colour: Id = define_key("The colour chosen.", "")
    target: CommaSeparated[PlayerNumber] = define_key("The player or players chosen.", ())
    cards: IdList = define_key("The cards chosen, in order.", ())
    number: Count | None = define_key("The number chosen.", None)
    name: Name = define_key("The card or colour that the effect names, or the word for wild.", "")
    pure: Flag = define_key("Play it as a bare choice of colour.", False)
    grid_place: GridIndex | None = define_key(
        "Battle Solitaire: where the card goes.", None, alias="place"
    )
    option: CommaSeparated[Annotated[str, annotate_choice("option", MOVE_OPTIONS)]] = define_key(
        "Answers and slips.", ()
    )


class ExpectEntry(YamlEntry):
    hands: Piles = define_key("Each player's cards, in any order.", ())
    hand_sizes: CommaSeparated[Count] = define_key("How many cards each player holds.", ())
    turn: PlayerNumber | None = define_key("Whose turn it is.", None)
    direction: Direction = define_key("The direction of play.", "")
    colour: Id | None = define_key("The current colour.", None)
    winners: CommaSeparated[PlayerNumber] = define_key("The winners; empty if none.", ())
    removed: CommaSeparated[PlayerNumber] = define_key("The players who are out of the game.", ())
    ending: Annotated[str, annotate_choice("ending", ENDINGS)] | None = define_key(
        "How the game ended; null while it is in progress.", None
    )
    front: Piles = define_key("The cards face up before each player.", ())
    decks: Piles = define_key("Battle Solitaire: each player's deck, top first.", ())
    grid: Piles = define_key("Battle Solitaire: each grid stack.", ())
    top_stacks: dict[Id, Count] = define_key(
        "Battle Solitaire: the cards on each colour's stack.", {}
    )
    top: Id | None = define_key("The top discard.", None)
    discards: IdList = define_key("The discards, top first.", ())
    pile_size: Count | None = define_key("How many cards the pile has.", None)
    field: Id | None = define_key("The field in force.", None)
    seating: CommaSeparated[PlayerNumber] = define_key(
        "The players, in their order round the table.", ()
    )
    scores: CommaSeparated[
        Annotated[int, annotate_integer(-DEFAULT_RULESET.players[-1], 1_000_000)]
    ] = define_key("Each player's score.", ())
    gone: IdList = define_key("The cards that have left the game.", ())


class ScenarioFile(VersionedFile):
    title: Name = define_key("What it shows. Default: from the file's name.", "")
    about: Text = define_key("Markdown, shown with a worked example.", "")
    game: Annotated[str, annotate_choice("game", BUNDLED_RULESETS)] = define_key(
        "The game.", DEFAULT_RULESET.id
    )
    packs: IdList = define_key(
        "The packs that its cards come from. Default: the game's own choice.", ()
    )
    colours: IdList | None = define_key(
        "The colours in play. Default: all that the packs bring.", None
    )
    rules: Settings = define_key("House rules, as in a deck file.", {})
    seed: Annotated[int, annotate_integer(0, 2**64)] = define_key("Fixes chance.", 0)
    hands: Piles = define_key("Each player's cards; in Battle Solitaire, their discards.", ())
    discards: IdList = define_key("The discards, top first.", ())
    pile: IdList = define_key("The pile, top first.", ())
    colour: Id = define_key("The current colour, if it is not the top discard's.", "")
    front: Piles = define_key("The cards face up before each player.", ())
    fields: IdList = define_key("The field in force, then the rest of the field deck.", ())
    removed: CommaSeparated[PlayerNumber] = define_key(
        "The players who are already out of the game.", ()
    )
    decks: Piles = define_key("Battle Solitaire: each player's deck, top first.", ())
    grid: Piles = define_key("Battle Solitaire: each grid stack, highest number first.", ())
    top_stacks: dict[Id, Count] = define_key(
        "Battle Solitaire: the cards on each colour's stack.", {}
    )
    moves: tuple[MoveEntry, ...] = define_key("The moves, in order.", ())
    expect: ExpectEntry | None = define_key("The expected final state.", None)
