"""Maps each `Event` to its timed action and its role in the statistics."""

from typing import Final

from cardgen_engine.kernel.simulation import CHOICE, DRAW, PLAY, SHUFFLE
from cardgen_engine.shedding.state.events import Event

# The roles of the events that change a count.
PLACEMENT: Final = 1
TOP_STACK_MOVE: Final = 2
SHIFT: Final = 3
CHARGE: Final = 4
PAYMENT: Final = 5
RIGHT_CHALLENGE: Final = 6
WRONG_CHALLENGE: Final = 7
CLAIM: Final = 8
MISSED_CALL: Final = 9
ARRIVAL: Final = 10
TRANSFER: Final = 11
REMOVAL: Final = 12
RETURN: Final = 13
STALEMATE: Final = 14
ATTACK: Final = 15
TRIGGER: Final = 16

_ACTION_AND_ROLE: Final = {  # the kind of action and the role; 0 for none
    Event.COLOUR: (CHOICE, 0),
    Event.NAMED_COLOUR: (CHOICE, 0),
    Event.NAMED_NUMBER: (CHOICE, 0),
    Event.NAMED_CARD: (CHOICE, 0),
    Event.CHARGED: (0, CHARGE),
    Event.PAID: (0, PAYMENT),
    Event.CHALLENGE_WON: (CHOICE, RIGHT_CHALLENGE),
    Event.CHALLENGE_LOST: (CHOICE, WRONG_CHALLENGE),
    Event.CAUGHT: (CHOICE, MISSED_CALL),
    Event.DISCARDED: (DRAW, 0),
    Event.RETURNED: (CHOICE, 0),
    Event.GAVE: (DRAW, TRANSFER),
    Event.TOOK_DISCARD: (DRAW, ARRIVAL),
    Event.POOLED: (SHUFFLE, 0),
    Event.PASSED_HAND: (CHOICE, 0),
    Event.PASSED_RELICS: (CHOICE, 0),
    Event.RELIC_DEALT: (DRAW, ARRIVAL),
    Event.SWAPPED_SEATS: (CHOICE, 0),
    Event.REVEALED: (DRAW, 0),
    Event.RECYCLED: (SHUFFLE, 0),
    Event.SLAPPED: (CHOICE, 0),
    Event.TOO_SLOW: (CHOICE, 0),
    Event.FACE_DOWN: (0, CLAIM),
    Event.TRADED: (CHOICE, 0),
    Event.REMOVED: (0, REMOVAL),
    Event.RESTORED: (0, RETURN),
    Event.TURNED_UP: (DRAW, 0),
    Event.TURNED_OVER: (CHOICE, 0),
    Event.TO_TOP_STACK: (0, TOP_STACK_MOVE),
    Event.TO_GRID: (0, PLACEMENT),
    Event.SHIFTED: (PLAY, SHIFT),
    Event.ATTACKED: (0, ATTACK),
    Event.TRIGGERED: (0, TRIGGER),
    Event.BRANCHED: (CHOICE, 0),
    Event.DEMANDED: (CHOICE, 0),
    Event.PEEKED: (DRAW, 0),
    Event.PENALISED: (DRAW, TRANSFER),
    Event.STALEMATE: (CHOICE, STALEMATE),
}

# Indexed by the event's value, because hashing or naming an Enum member runs Python code.
ACTIONS: Final = [0, *(_ACTION_AND_ROLE.get(event, (0, 0))[0] for event in Event)]
ROLES: Final = [0, *(_ACTION_AND_ROLE.get(event, (0, 0))[1] for event in Event)]
