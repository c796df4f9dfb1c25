"""A scenario's position and moves, as plain data. Players are numbered from 1."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from cardgen_engine.kernel.transcript import TranscriptLine

# The values of a move's `option`: answers to yes-or-no questions, and human errors.
MOVE_OPTIONS: Final = {
    "relics": "Swap relics, not hands or hand cards.",
    "search-pile": "Search the pile.",
    "search-discards": "Search the discards.",
    "gift": "Give a guard card to the player who needs it.",
    "sell": "Trade a guard card for one of that player's cards.",
    "extra-turn": "Take the extra turn that relics give.",
    "trade": "Trade a card with a team mate.",
    "quick": "React before everybody else.",
    "slow": "React after everybody else.",
    "slap": "Slap the table at a feint.",
    "still": "Keep still at a feint.",
    "forget-call": "Forget to announce a last card, and be caught.",
    "begin": "Battle Solitaire: begin the turn, making its compulsory moves.",
    "overlook": "Battle Solitaire: miss the next compulsory move.",
}


class Move(NamedTuple):
    """At most one of play, use, draw, challenge and shift, with its choices."""

    player: int
    play: str = ""
    use: str = ""
    draw: bool = False  # in Battle Solitaire, turn up a card
    challenge: bool = False
    # Battle Solitaire: source and destination grid slots; `number` cards move.
    shift: tuple[int, ...] = ()
    colour: str = ""
    target: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()
    number: int | None = None
    name: str = ""
    pure: bool = False
    place: int | None = None  # Battle Solitaire: the grid slot for the player's own card
    option: tuple[str, ...] = ()


@dataclass(frozen=True)
class Position:
    """Piles are listed top first."""

    hands: tuple[tuple[str, ...], ...]  # in Battle Solitaire, each player's face-up discards
    discards: tuple[str, ...] = ()
    pile: tuple[str, ...] = ()
    colour: str = ""  # the current colour, if it is not the top discard's
    front: tuple[tuple[str, ...], ...] = ()  # for each player, the cards face up before them
    fields: tuple[str, ...] = ()  # the field in force, then the rest of the field deck
    removed: tuple[int, ...] = ()
    decks: tuple[tuple[str, ...], ...] = ()  # Battle Solitaire: each player's face-down deck
    grid: tuple[tuple[str, ...], ...] = ()  # Battle Solitaire: each stack, highest number first
    top_stacks: dict[str, int] = field(default_factory=dict, hash=False)  # colour -> cards on it


class ScenarioError(Exception):
    """An illegal move or position. `move_index` is 0-based, or -1 for the position."""

    def __init__(self, move_index: int, reason: str) -> None:
        super().__init__(reason)
        self.move_index = move_index
        self.reason = reason


class ScenarioRun(NamedTuple):
    state: dict[str, object]  # the values that a scenario's `expect` can check
    transcript: tuple[TranscriptLine, ...]
    error: ScenarioError | None  # for the illegal move at which it stopped
