"""A deck as plain data: the engine's whole input, and all that is sent to a worker process."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

COLOURED: Final = "coloured"
WILD: Final = "wild"
TRAP: Final = "trap"
REUSABLE: Final = "reusable"
RELIC: Final = "relic"
FIELD: Final = "field"
FIXTURE: Final = "fixture"
MARKER: Final = "marker"

KINDS: Final = {
    COLOURED: "Played when its colour or symbol matches.",
    WILD: "Played on anything, one a turn, or in answer if its effect is a counter.",
    TRAP: "Stays in the pile, and fires when the card above it is drawn.",
    REUSABLE: "Held in hand. Its effect is used without giving the card up.",
    RELIC: "Dealt face up from a side deck, and used from the table.",
    FIELD: "In a side deck whose top card changes the rules for everybody.",
    FIXTURE: "Lies on the table. Any player may use it, once a game.",
    MARKER: "Printed, but takes no part in play.",
}
TRIGGER: Final = "when"  # the verb of each of a card's triggers
NO_CLASS: Final = "card"  # the class of a card that names none
HAND_KINDS: Final = (COLOURED, WILD, REUSABLE)
SHUFFLED_KINDS: Final = (COLOURED, WILD, TRAP, REUSABLE)

TRAITS: Final = {
    "not_last": "Cannot be a player's last card.",
    "no_pure": "Cannot be played as a bare colour choice. A card that charges a draw never can.",
    "unanswerable": "No counter answers it.",
    "sure_win": "Going out on it cannot be blocked.",
    "bound": "Cannot be discarded or demanded. It leaves a hand only by a swap.",
    "returns": "Goes back into the pile, never to the discards.",
    "curable": "A trap that a player whom it reaches can cancel with `cancel_draw`.",
    "needs_three": "Out of the game while only two players are in it.",
    "no_effect": "Its text is only flavour, so a playtest does not warn that it has no effect.",
}


@dataclass(frozen=True)
class Step:
    """A verb, with each parameter that was given or has a default.

    A parameter may hold nested steps.
    """

    verb: str
    params: dict[str, Any] = field(default_factory=dict, hash=False)


def walk_steps(steps: Iterable[object]) -> Iterator[Step]:
    """Yield `steps` and their nested steps, in source order."""
    for step in steps:
        if isinstance(step, Step):
            yield step
            yield from walk_steps(step.params.values())
        elif isinstance(step, tuple):
            yield from walk_steps(step)


@dataclass(frozen=True)
class CardSpec:
    id: str
    kind: str
    copies: int = 1
    copies_per_player: int = 0
    colour: str = ""
    symbol: str = ""  # cards that share a symbol match; several are separated by spaces
    number: int = -1  # -1 unless it is a number card
    card_class: str = ""
    pack: str = ""
    traits: tuple[str, ...] = ()
    effect: tuple[Step, ...] = ()
    when_gained: tuple[Step, ...] = ()
    when_lost: tuple[Step, ...] = ()
    points: int = 0
    triggers: tuple[Step, ...] = ()

    @property
    def top_level_steps(self) -> tuple[Step, ...]:
        return self.effect + self.when_gained + self.when_lost + self.triggers

    @property
    def steps(self) -> tuple[Step, ...]:
        """All of its steps, including nested ones."""
        return tuple(walk_steps(self.top_level_steps))

    def count_copies(self, player_count: int) -> int:
        return self.copies + self.copies_per_player * player_count


@dataclass(frozen=True)
class CardText:
    """A card's name and fields, for a game script to read."""

    name: str
    fields: Mapping[str, Any]
    blanks: Mapping[str, Any] = field(default_factory=dict)  # the default value of each empty cell


@dataclass(frozen=True)
class DeckSpec:
    cards: tuple[CardSpec, ...]
    colours: tuple[str, ...]
    game: str
    rules: Mapping[str, Any]
    habits: Mapping[str, float] = field(default_factory=dict)
    stacked_pile: tuple[str, ...] = ()  # traps spaced evenly through the pile, bottom first
    texts: tuple[CardText, ...] = ()  # one for each card, or none
