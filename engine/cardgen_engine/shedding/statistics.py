"""Collects statistics over a batch of games.

It receives every event, so it only adds integers, for speed.
"""

from typing import Final

from cardgen_engine.kernel.histogram import Histogram, add_sample
from cardgen_engine.kernel.result import ENDINGS, GameResult
from cardgen_engine.kernel.simulation import DRAW, FEW_TURNS, MEASURES, PLAY, SETUP, TURN
from cardgen_engine.kernel.spec import FIXTURE
from cardgen_engine.shedding import event_roles
from cardgen_engine.shedding.options import PLAYER_COUNTS
from cardgen_engine.shedding.state.cards import Card
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.pending import OwedCards
from cardgen_engine.shedding.state.seat import Seat
from cardgen_engine.shedding.state.table import Table
from cardgen_engine.shedding.state.table_listener import TableListener

# Indexed by a bit mask of sides. `int.bit_count` is a slow call in compiled code.
_BIT_COUNTS: Final = [sides.bit_count() for sides in range(1 << PLAYER_COUNTS[-1])]


class StatisticsCollector(TableListener):
    """Call `begin_game` before each game and `finish_game` after it.

    `families` gives each design's family number, and `action_durations` the tenths of a second for
    each kind of action. A side is a team, or a player with none; a set of sides is a bit mask.
    """

    __slots__ = (
        "action_durations",
        "activations",
        "cause",
        "choice_count",
        "deal_histograms",
        "draws",
        "event_durations",
        "face_down",
        "families",
        "field",
        "first_held_game",
        "forced_draws",
        "game",
        "game_histograms",
        "held_at_end",
        "holders",
        "interrupted",
        "large_hand_threshold",
        "largest_hand",
        "largest_stack",
        "last_choice_turn",
        "lead_changes",
        "leader",
        "next_leader_check",
        "no_cause",
        "offers",
        "overflow_draws",
        "owed",
        "player_count",
        "plays",
        "removed_since",
        "seats",
        "seen",
        "stack_cause",
        "stalemates",
        "time",
        "turns",
        "turns_removed",
        "uses",
        "uses_matching",
    )  # fmt: skip

    def __init__(
        self,
        player_count: int,
        families: list[int],
        action_durations: list[int],
        large_hand_threshold: int,
    ) -> None:
        self.large_hand_threshold = large_hand_threshold
        self.player_count = player_count
        self.families = families
        self.action_durations = action_durations = [0, *action_durations]
        self.event_durations = [action_durations[action] for action in event_roles.ACTIONS]

        design_count = len(families)
        self.no_cause = design_count  # the extra index for draws that no card caused
        self.seen = [0] * design_count  # copies that reached a player
        self.offers = [0] * design_count
        self.uses = [0] * design_count
        self.held_at_end = [0] * design_count  # copies held when the game ended
        self.first_held_game = [-1] * design_count
        # Cards that it made somebody take from the pile.
        self.forced_draws = [0] * (design_count + 1)
        # Cards that it added to an already large hand.
        self.overflow_draws = [0] * (design_count + 1)
        self.choice_count = 0  # turns with a real choice
        self.game_histograms: list[Histogram] = [{} for _ in MEASURES]
        self.deal_histograms: list[Histogram] = [{} for _ in range(max(families) + 1)]

        self.game = self.last_choice_turn = 0
        self.uses_matching = True
        self.seats: list[Seat] = []
        self.owed: list[OwedCards] = []
        self.interrupted: list[tuple[int, int]] = []  # by a trap: (len(owed), cause) at that time
        self.holders: list[int] = []  # by family, the sides that were dealt it
        self.turns_removed: list[int] = []
        self.removed_since: dict[int, int] = {}
        self.turns = self.next_leader_check = self.leader = self.lead_changes = 0
        self.plays = self.activations = self.draws = self.time = 0
        self.largest_hand = self.largest_stack = self.stalemates = 0
        self.cause = self.stack_cause = self.field = self.no_cause
        self.face_down = False

    def begin_game(self, game: int) -> None:
        self.game = game
        self.holders = [0] * len(self.deal_histograms)
        self.turns_removed = [0] * self.player_count
        self.removed_since = {}
        self.turns = self.lead_changes = self.last_choice_turn = 0
        self.next_leader_check = self.player_count
        self.leader = -1
        self.plays = self.activations = self.draws = self.time = 0
        self.largest_hand = self.largest_stack = self.stalemates = 0
        self.cause = self.stack_cause = self.field = self.no_cause
        self.interrupted = []

    def on_start(self, table: Table) -> None:
        self.seats = table.seats
        self.owed = table.owed
        self.uses_matching = table.uses_matching
        seen, families, holders = self.seen, self.families, self.holders
        for seat in table.seats:
            side = 1 << seat.team
            hand = seat.get_cards()
            if len(hand) > self.largest_hand:
                self.largest_hand = len(hand)
            for card in hand:
                index = card.index
                seen[index] += 1
                family = families[index]
                holders[family] |= side

    def on_turn(self, seat: Seat, options: list[Card]) -> None:
        if self.turns == self.next_leader_check:
            self._update_leader()
        self.turns += 1
        self.cause = self.no_cause
        if self.interrupted:
            self.interrupted = []
        if options:
            if len(options) > 1 and options.count(options[0]) < len(options):
                self.choice_count += 1
                self.last_choice_turn = self.turns
            offers = self.offers
            for card in options:
                offers[card.index] += 1

    def on_offer(self, seat: Seat, options: list[Card]) -> None:
        for card in options:
            self.offers[card.index] += 1
            # With no hand to pick from, an optional move is a choice, unless it is always there.
            if not self.uses_matching and card.kind != FIXTURE:
                self._record_choice()

    def on_play(self, seat: Seat, card: Card, face: Card) -> None:
        self.cause = index = card.index
        self.uses[index] += 1
        self.plays += 1

    def on_use(self, seat: Seat | None, card: Card) -> None:
        index = card.index
        self.uses[index] += 1
        self.activations += 1
        if seat is None:
            self.field = index
        elif "double_amount" not in card.verbs:  # draws stay attributed to the doubled card
            if card.trap:
                self.interrupted.append((len(self.owed), self.cause))
            self.cause = index

    def on_draw(self, seat: Seat, card: Card) -> None:
        interrupted = self.interrupted
        while interrupted and interrupted[-1][0] >= len(self.owed):
            # The trap has resolved, and the interrupted draw resumes.
            self.cause = interrupted.pop()[1]
        self.seen[card.index] += 1
        self.forced_draws[self.cause] += 1
        self.draws += 1
        size = seat.count_cards()
        if size > self.largest_hand:
            self.largest_hand = size
        if size > self.large_hand_threshold:
            self.overflow_draws[self.cause] += 1

    def on_deal(self, seat: Seat, card: Card) -> None:
        self.on_draw(seat, card)

    def on_event(
        self,
        event: Event,
        seat: Seat | None = None,
        other: Seat | None = None,
        card: Card | None = None,
        amount: int = 0,
    ) -> None:
        value: int = event._value_
        self.time += self.event_durations[value]
        role = event_roles.ROLES[value]
        if role:
            self._record_event(role, seat, other, card, amount)

    def finish_game(self, result: GameResult) -> int:
        """Record the game, and return its length in tenths of a minute."""
        game, action_durations, held_at_end = self.game, self.action_durations, self.held_at_end
        winners = hardly_played = sat_out = 0
        for player in result.winners:
            winners |= 1 << self.seats[player].team
        for player, since in self.removed_since.items():
            self.turns_removed[player] += self.turns - since
        for seat in self.seats:
            for card in seat.get_cards():
                index = card.index
                if not held_at_end[index]:
                    self.first_held_game[index] = game
                held_at_end[index] += 1
            if seat.turns <= FEW_TURNS:
                hardly_played += 1
            if 2 * self.turns_removed[seat.number] > self.turns:
                sat_out += 1
        if winners:
            winner_count, deals = _BIT_COUNTS[winners], self.deal_histograms
            for family, sides in enumerate(self.holders):
                if sides:
                    key = (
                        _BIT_COUNTS[sides] << 16 | _BIT_COUNTS[sides & winners] << 8 | winner_count
                    )
                    add_sample(deals[family], key, game)

        self.time += (
            action_durations[SETUP]
            + action_durations[TURN] * result.turns
            + action_durations[DRAW] * self.draws
        )
        self.time += action_durations[PLAY] * (self.plays + self.activations)
        time = (self.time + 30) // 60
        values = [
            ENDINGS.index(result.ending),
            winners,
            result.turns,
            time,
            self.plays,
            self.draws,
            self.largest_hand,
            self.largest_stack,
            self.lead_changes,
            hardly_played,
            sat_out,
            self.stalemates,
        ]
        for measure, value in enumerate(values):
            add_sample(self.game_histograms[measure], value, game)
        return time

    def _update_leader(self) -> None:
        """Once a round: the leader holds the fewest cards, and keeps the lead in a tie."""
        self.next_leader_check += self.player_count
        leader, min_size, tied = -1, 1 << 20, False
        for seat in self.seats:
            if seat.active:
                size = seat.count_cards()
                if size < min_size:
                    leader, min_size, tied = seat.team, size, False
                elif size == min_size and seat.team != leader:
                    tied = True
        if not tied and leader != self.leader:
            if self.leader >= 0:
                self.lead_changes += 1
            self.leader = leader

    def _record_event(
        self, role: int, seat: Seat | None, other: Seat | None, card: Card | None, amount: int
    ) -> None:
        # From the grid: it was counted when put there.
        if role == event_roles.TOP_STACK_MOVE and amount:
            self.time += self.action_durations[PLAY]
        elif role == event_roles.ATTACK and amount:
            self.time += self.action_durations[PLAY]
            self._update_largest_hand(other)
        elif card is not None and role == event_roles.TRIGGER:
            self.on_use(seat, card)
        elif card is not None and role in (
            event_roles.PLACEMENT,
            event_roles.TOP_STACK_MOVE,
            event_roles.ATTACK,
        ):
            self.uses[card.index] += 1
            self.plays += 1
            self._update_largest_hand(other)
        elif role == event_roles.SHIFT:
            self._record_choice()
        elif role == event_roles.CHARGE:
            self.stack_cause = self.cause
            self.face_down = False
            self.largest_stack = max(self.largest_stack, amount)
        elif role == event_roles.PAYMENT:
            self.cause = self.stack_cause
        elif role == event_roles.RIGHT_CHALLENGE or role == event_roles.WRONG_CHALLENGE:
            self._record_challenge(other if role == event_roles.RIGHT_CHALLENGE else seat, amount)
        elif role == event_roles.CLAIM:
            self.face_down = True
        elif role == event_roles.MISSED_CALL:
            self.cause = self.no_cause
        elif role == event_roles.ARRIVAL or role == event_roles.TRANSFER:
            if card is not None and role == event_roles.ARRIVAL:
                self.seen[card.index] += 1
            self._update_largest_hand(seat)
            self._update_largest_hand(other)
        elif role == event_roles.STALEMATE:
            self.stalemates += 1
        elif seat is not None and role == event_roles.REMOVAL:
            self.removed_since[seat.number] = self.turns
        elif seat is not None and role == event_roles.RETURN:
            since = self.removed_since.pop(seat.number, self.turns)
            self.turns_removed[seat.number] += self.turns - since

    def _update_largest_hand(self, seat: Seat | None) -> None:
        if seat is not None:
            self.largest_hand = max(self.largest_hand, seat.count_cards())

    def _record_challenge(self, loser: Seat | None, amount: int) -> None:
        self.cause = self.stack_cause
        if self.face_down and loser is not None:  # they are about to pick up the discards
            size = loser.count_cards() + amount
            self.largest_hand = max(self.largest_hand, size)
            self.overflow_draws[self.field] += min(max(size - self.large_hand_threshold, 0), amount)

    def _record_choice(self) -> None:
        if self.last_choice_turn != self.turns:
            self.last_choice_turn = self.turns
            self.choice_count += 1
