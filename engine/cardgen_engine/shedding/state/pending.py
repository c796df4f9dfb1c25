"""Pending state: owed cards, draw stacks, number demands and queued triggers."""

from cardgen_engine.shedding.state.cards import Card, Trigger
from cardgen_engine.shedding.state.seat import Seat


class OwedCards:
    """Cards that a player has yet to draw or be dealt."""

    __slots__ = ("first_card", "is_cancelled", "is_voluntary", "remaining", "seat")

    def __init__(self, seat: Seat, amount: int, is_voluntary: bool = False) -> None:
        self.seat = seat
        # A turn's own draw: not counted as owed if the pile runs out.
        self.is_voluntary = is_voluntary
        self.remaining = amount
        self.first_card: Card | None = None
        self.is_cancelled = False


class DrawStack:
    """An unresolved draw stack."""

    def __init__(self, face: Card, attacker: Seat, victim: Seat) -> None:
        self.face = face  # the last draw card
        self.attacker = attacker
        self.victim = victim
        self.total = 0
        self.penalty = 0  # above 0 only while it can be challenged
        self.is_bluff = False
        self.counter_level = 0
        self.exhausted_seats: list[Seat] = []  # players who have answered with a reusable card


class NumberDemand:
    """Until the turn count reaches `end_turn`, only `number` or the symbol in `symbol_bit` can be
    played.
    """

    def __init__(self, number: int, symbol_bit: int, end_turn: int) -> None:
        self.number, self.symbol_bit, self.end_turn = number, symbol_bit, end_turn


class PendingTrigger:
    """A queued trigger. `depth` is the length of the chain of triggers that caused it."""

    def __init__(self, trigger: Trigger, holder: Seat, actor: Seat, depth: int) -> None:
        self.trigger, self.holder, self.actor, self.depth = trigger, holder, actor, depth
