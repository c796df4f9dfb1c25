"""The state of one game, with the few operations that every rule needs."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardgen_engine.kernel.result import STALLED, GameOver
from cardgen_engine.shedding.options import CRAZY_EIGHTS
from cardgen_engine.shedding.state.decisions import DecisionKind
from cardgen_engine.shedding.state.event_listener import EventListener
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.seat import RESTING, Seat

if TYPE_CHECKING:
    from cardgen_engine.kernel.random_source import RandomSource
    from cardgen_engine.shedding.state.cards import Card, CardSet
    from cardgen_engine.shedding.state.pending import (
        DrawStack,
        NumberDemand,
        OwedCards,
        PendingTrigger,
    )

TrapHook = Callable[["Table", Seat, "Card"], None]


class Table:
    """Every pile has its top card last."""

    __slots__ = (
        "active_count",
        "always_resolve",
        "began_with_two",
        "benched",
        "cards",
        "clockwise",
        "colour",
        "colours",
        "cursor",
        "demand",
        "discards",
        "draw_stack",
        "effect_depth",
        "effects_this_turn",
        "expected_counts",
        "exposer",
        "field",
        "field_deck",
        "finished",
        "fire_trap",
        "fixtures",
        "game_number",
        "hand_check_queue",
        "has_effects_to_use",
        "has_played",
        "has_relics",
        "has_teams",
        "last_class_use",
        "last_draw_stack",
        "last_face",
        "last_mover",
        "last_number",
        "last_pairs",
        "last_pass_turn",
        "last_play_turn",
        "last_trades",
        "lifted_traps",
        "listener",
        "match_mask",
        "old_fields",
        "owed",
        "owners",
        "passes",
        "pending_triggers",
        "pile",
        "removed_cards",
        "resolving",
        "rng",
        "rules",
        "seating",
        "seats",
        "skips",
        "spare_relics",
        "spent_fixtures",
        "suppressor",
        "trigger_depth",
        "turn_limit",
        "turns",
        "undiscarded_play_turn",
        "unlimited_seat",
        "used_on_turn",
        "uses_matching",
        "wild_allowed",
    )  # fmt: skip

    def __init__(
        self,
        cards: CardSet,
        seats: list[Seat],
        rng: RandomSource,
        listener: EventListener,
        fire_trap: TrapHook,
    ) -> None:
        self.cards = cards
        self.rules = cards.rules
        self.colours = cards.colours
        self.rng = rng
        self.listener = listener
        self.fire_trap = fire_trap
        self.game_number = 0
        self.expected_counts: list[int] = []  # copies per design, if invariants are checked

        self.seats = seats  # by player
        self.seating = list(seats)  # clockwise from the dealer's left
        self.active_count = len(seats)
        self.began_with_two = len(seats) == 2
        self.has_teams = self.rules.team_size > 1
        self.finished: list[Seat] = []

        self.pile: list[Card] = []
        self.discards: list[Card] = []
        self.resolving: list[Card] = []  # played, and not yet discarded
        self.lifted_traps: list[Card] = []  # traps, until the draw has finished
        self.benched: list[Card] = []  # out while there are two players
        self.removed_cards: list[Card] = []
        self.fixtures: list[Card] = []
        self.spent_fixtures: list[Card] = []
        self.spare_relics: list[Card] = []
        self.has_relics = False
        self.field: Card | None = None
        self.field_deck: list[Card] = []
        self.old_fields: list[Card] = []
        self.suppressor: Seat | None = None

        self.uses_matching = cards.deck.game == CRAZY_EIGHTS  # whether colours and symbols matter
        self.colour = -1
        self.match_mask = cards.colour_bits  # a card fits if its mask shares a bit
        self.last_number = -1
        self.last_face: Card | None = None  # what a copying card would copy

        self.clockwise = True
        self.cursor = seats[-1]  # play goes on after this player
        self.turns = 0
        self.turn_limit = self.rules.turn_limit
        self.effects_this_turn = 0
        self.last_mover = seats[-1]
        self.last_play_turn = 0
        # The last turn whose played card did not reach the discards.
        self.undiscarded_play_turn = -1
        self.last_pass_turn = -1
        self.passes = 0  # in a row
        self.has_effects_to_use = True  # besides fixtures; False skips the per-turn search
        self.wild_allowed = True
        self.has_played = False  # by an effect that replaces the turn's play
        self.unlimited_seat: Seat | None = None
        self.exposer: Seat | None = None
        self.demand: NumberDemand | None = None

        self.draw_stack: DrawStack | None = None
        self.last_draw_stack: DrawStack | None = None
        self.skips = 0  # stacked against the player at the cursor
        self.pending_triggers: list[PendingTrigger] = []
        self.effect_depth = 0  # of nested effects
        self.trigger_depth = 0  # of the trigger in progress
        self.always_resolve = self.has_teams or self.rules.jump_in  # even after a plain play
        self.owed: list[OwedCards] = []
        self.hand_check_queue: list[Seat] = []  # down to one card or none, and not yet checked

        self.used_on_turn: dict[Card, int] = {}
        self.last_pairs: dict[str, set[int]] = {}  # by class
        self.last_class_use: dict[tuple[int, str], int] = {}  # by player and class
        self.owners: dict[Card, list[Seat]] = {}
        self.last_trades: dict[int, int] = {}  # by team
        self.link_seats()

    def link_seats(self) -> None:
        seating = self.seating
        active = [seat for seat in seating if seat.active]
        self.active_count = len(active)
        nearest = active[-1]
        for seat in seating:
            seat.right = nearest
            if seat.active:
                nearest = seat
        nearest = active[0]
        for seat in reversed(seating):
            seat.left = nearest
            if seat.active:
                nearest = seat

    def get_next_seat(self, seat: Seat) -> Seat:
        return seat.left if self.clockwise else seat.right

    def get_previous_seat(self, seat: Seat) -> Seat:
        return seat.right if self.clockwise else seat.left

    def get_play_order(self, user: Seat) -> list[Seat]:
        """Return the seats that a group effect affects, from the next player round to `user`."""
        seating = self.seating if self.clockwise else self.seating[::-1]
        start = seating.index(user) + 1
        order = seating[start:] + seating[:start]
        return [seat for seat in order if seat.status <= RESTING]

    def get_other_seats(self, user: Seat) -> list[Seat]:
        """The other active players, in play order."""
        seating = self.seating if self.clockwise else self.seating[::-1]
        index = seating.index(user)
        return [seat for seat in seating[index + 1 :] + seating[:index] if seat.active]

    def get_rivals(self, user: Seat) -> list[Seat]:
        others = self.get_other_seats(user)
        return [seat for seat in others if seat.team != user.team] if self.has_teams else others

    def get_next_target(self, user: Seat) -> Seat:
        """Return the next seat after the cursor, skipping `user`, who may be
        playing out of order.
        """
        seat = self.cursor.left if self.clockwise else self.cursor.right
        return self.get_next_seat(seat) if seat is user else seat

    def pick_seat(self, chooser: Seat, decision: DecisionKind, options: list[Seat]) -> Seat:
        return self.seats[chooser.player.pick_player(decision, [seat.number for seat in options])]

    def reverse_direction(self) -> None:
        if self.active_count > 2:
            self.clockwise = not self.clockwise
            self.listener.on_event(Event.REVERSED, amount=int(self.clockwise))

    def begin_turn(self, seat: Seat, options: list[Card]) -> None:
        turns = self.turns
        if turns >= self.turn_limit:
            raise GameOver(STALLED, [])
        self.turns = seat.last_turn = turns + 1
        seat.turns += 1
        self.last_mover = seat
        self.effects_this_turn = 0
        self.listener.on_turn(seat, options)

    def queue_hand_check(self, seat: Seat, played: Card | None = None) -> None:
        """Queue a player who has lost cards for the last-card call or the win check."""
        if seat.count_cards() <= 1:
            seat.went_out_on = played
            if seat in self.hand_check_queue:
                self.hand_check_queue.remove(seat)
            self.hand_check_queue.append(seat)

    def refresh_last_face(self) -> None:
        """Recompute `last_face` after cards have left the discards."""
        self.last_face = next((c for c in reversed(self.discards) if not c.copies_last), None)

    def on_card_recovered(self, card: Card) -> None:
        """A player has taken this card from the discards."""

    def get_extra_zone_cards(self) -> list[Card]:
        """Return the cards in zones that only one of the games has."""
        return []
