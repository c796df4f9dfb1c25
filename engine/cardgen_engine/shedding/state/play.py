"""One card's effect in progress."""

from typing import Final

from cardgen_engine.shedding.state.cards import Card
from cardgen_engine.shedding.state.seat import Seat
from cardgen_engine.shedding.state.table import Table

# The turn limit cannot stop cards that recover each other within one turn.
MAX_EFFECTS_PER_TURN: Final = 3000
MAX_EFFECT_DEPTH: Final = 64  # nested effects; close to Python's recursion limit


class EndlessTurnError(Exception):
    """The deck allows a turn that never ends."""

    def __init__(self, card: Card) -> None:
        super().__init__("one turn went on without end")
        self.card = card


class Play:
    """The context of one effect. `face` is the card that `card` acts as."""

    def __init__(self, table: Table, user: Seat, card: Card, face: Card) -> None:
        table.effects_this_turn += 1
        if table.effects_this_turn > MAX_EFFECTS_PER_TURN or table.effect_depth > MAX_EFFECT_DEPTH:
            raise EndlessTurnError(card)
        self.table = table
        self.user = user
        self.card = card
        self.face = face
        self.in_flight = False  # played from a hand, and not yet discarded
        self.actor: Seat | None = None  # for a trigger, the player who caused it
        self.previous_top = table.discards[-1] if table.discards else None
        self.previous_colour = table.colour
        self.named_colour = -1  # overrides a coloured card's printed colour
        self.target: Seat | None = None
        self.shielded: list[Seat] | None = None  # None until the players have been asked
        self.challengeable = False
        self.bluffing = False
        self.colour_settled = False
        self.multiplier = 0  # of draws and deals on others; 0 until the user has been asked
        self.discards_to_bottom = False
        self.anybody_discarded = False
        self.last_discard: Card | None = None  # the user's
