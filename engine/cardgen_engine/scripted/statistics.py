"""Collects the statistics of a scripted game, using only the events at its table."""

from collections import Counter, defaultdict
from typing import Any, Final

from cardgen_engine.kernel import simulation
from cardgen_engine.kernel.decisions import DecisionRequest
from cardgen_engine.kernel.errors import GameScriptError
from cardgen_engine.kernel.histogram import Histogram, add_sample
from cardgen_engine.kernel.options import PRIMITIVE_TYPES, iter_option_cards
from cardgen_engine.kernel.pieces import Card, Seat, Zone
from cardgen_engine.kernel.result import ENDINGS, GameResult
from cardgen_engine.kernel.simulation import MEASURES, BatchResult, Crash, SimulationConfig
from cardgen_engine.kernel.table import Table, TableEventListener

MAX_MEASURES: Final = 50
MAX_COUNTED_COPIES: Final = 12  # per player, so that the total for twenty players fits in a byte
_ATOMIC_TYPES: Final = (Card, Seat, *PRIMITIVE_TYPES)


class ScriptStatisticsCollector(TableEventListener):
    """Call `finish_game` after each game that ends."""

    def __init__(self, config: SimulationConfig) -> None:
        self._config = config
        design_count = len(config.family_indices)
        self._seen, self._uses, self._stuck = ([0] * design_count for _ in range(3))
        self._first_stuck = [-1] * design_count
        self._picks = tuple([0] * design_count for _ in range(4))
        self._choice_count = 0
        self._measure_histograms: list[Histogram] = [{} for _ in MEASURES]
        self._holding_histograms: list[Histogram] = [
            {} for _ in range(max(config.family_indices) + 1)
        ]
        self._custom_measures: dict[str, Histogram] = {}

    def on_start(self, table: Table) -> None:
        self.table = table
        card_count = len(table._cards)
        self._was_seen = [False] * card_count
        # The seat that first held each card, or last gained it through a choice.
        self._owners = [-1] * card_count
        self._chosen: set[int] = set()  # the cards chosen since they last moved
        # For each card, a bitmask of the seats that played it.
        self._player_masks = [0] * card_count
        self._records: list[tuple[str, float]] = []
        self._turn_count = self._decision_count = self._play_count = self._draw_count = 0
        self._real_decision_count = self._real_turn_count = self._last_real_turn = 0
        self._shuffle_count = self._lead_changes = 0
        self._leader = -1
        self._is_choice_timed, self._timed_choice_count = False, 0

    def on_turn(self, player: Seat) -> None:
        if self._turn_count % self._config.player_count == 0:
            self._update_leader()
        self._turn_count += 1

    def on_move(self, card: Card, source: Zone) -> None:
        serial, owner = card._serial, card._zone.owner
        # Ignore transfers that the rules force: those cards end with the winner, and would all seem
        # strong.
        if owner is not None and (self._owners[serial] < 0 or serial in self._chosen):
            self._owners[serial] = owner._serial
        self._chosen.discard(serial)
        if owner is not None or card._known_mask:
            self._was_seen[serial] = True

    def on_show(self, card: Card, player: Seat) -> None:
        self._was_seen[card._serial] = True

    def on_deal(self, card_count: int) -> None:
        if self._turn_count or self._decision_count:
            self._draw_count += card_count

    def on_play(self, player: Seat, card: Card) -> None:
        self._player_masks[card._serial] |= 1 << player._serial
        self._was_seen[card._serial] = True
        self._uses[card._design.index] += 1
        self._play_count += 1

    def on_shuffle(self, zone: Zone) -> None:
        if (self._turn_count or self._decision_count) and len(zone) > 1:
            self._shuffle_count += 1

    def on_request(self, is_simultaneous: bool) -> None:
        self._is_choice_timed = False  # simultaneous choices are timed as one

    def on_choice(self, request: DecisionRequest, option: Any, is_secret: bool) -> None:
        self._decision_count += 1
        seat = request.seat
        taken = []
        for card in (option,) if type(option) is Card else iter_option_cards(option):
            self._chosen.add(card._serial)
            if card._known_mask >> seat & 1:
                taken.append(card)
                if card._zone.owner is None:
                    self._owners[card._serial] = seat
        if len(request.options) < 2:
            return
        offered = self._list_known_cards(request.options, seat)
        designs = {card._design.index: card for card in offered}
        if len(designs) == 1 and len(offered) == len(request.options):
            return  # every option is a copy of the same design
        self._real_decision_count += 1
        if self._last_real_turn != self._turn_count:
            self._last_real_turn = self._turn_count
            self._real_turn_count += 1
        if not self._is_choice_timed:
            self._is_choice_timed = True
            self._timed_choice_count += 1
        chosen = [card._design.index for card in taken]
        for design, card in designs.items():
            owner = card._zone.owner
            kind = 0 if owner is not None and owner._serial == seat else 2
            self._picks[kind][design] += 1
            if design in chosen:
                self._picks[kind + 1][design] += 1

    def on_record(self, name: str, number: float) -> None:
        self._records.append((name, number))
        self._custom_measures.setdefault(name, {})
        if len(self._custom_measures) > MAX_MEASURES:
            del self._custom_measures[name]
            raise GameScriptError(
                f"a game may record {MAX_MEASURES} measures; give each a fixed name"
            )

    def finish_game(self, game: int, result: GameResult) -> None:
        self._choice_count += (
            self._real_turn_count if self._turn_count else self._real_decision_count
        )
        action_counts = {
            simulation.SETUP: 1,
            simulation.TURN: self._turn_count or self._timed_choice_count,
            simulation.PLAY: self._play_count,
            simulation.DRAW: self._draw_count,
            simulation.CHOICE: self._timed_choice_count,
            simulation.SHUFFLE: self._shuffle_count,
        }
        durations = self._config.action_durations
        time = sum(durations[action - 1] * count for action, count in action_counts.items())
        values = {
            "ending": ENDINGS.index(result.ending),
            "winners": sum(
                1 << seat for seat in self._config.normalise_winners(game, result.winners)
            ),
            "turns": self._turn_count or self._decision_count,
            "time": (time + 30) // 60,
            "played": self._play_count,
            "drawn": self._draw_count,
            "lead_changes": self._lead_changes,
        }
        for name, histogram in zip(MEASURES, self._measure_histograms, strict=True):
            add_sample(histogram, values.get(name, 0), game)
        for name, number in self._records:
            add_sample(
                self._custom_measures[name], round(number * simulation.CUSTOM_MEASURE_SCALE), game
            )
        self._count_cards(game, result.winners)

    def build_batch(self, size: int, crashes: list[Crash]) -> BatchResult:
        zeros = [0] * len(self._seen)
        return BatchResult(
            size=size,
            measure_histograms=self._measure_histograms,
            holding_histograms=self._holding_histograms,
            choice_count=self._choice_count,
            seen=self._seen,
            offers=[
                hand_offers + other_offers
                for hand_offers, other_offers in zip(*self._picks[::2], strict=True)
            ],
            uses=self._uses,
            stuck=self._stuck,
            first_stuck=self._first_stuck,
            forced=zeros,
            hand_growth=zeros,
            crashes=crashes,
            picks=self._picks,
            custom_measures={
                name: values for name, values in self._custom_measures.items() if values
            },
        )

    def _count_cards(self, game: int, winners: list[int]) -> None:
        """Credit each card to the seats that played it or, if none did, to its owner."""
        config, hands = self._config, {player.hand for player in self.table._seats}
        copies_by_family: dict[int, Counter[int]] = defaultdict(Counter)
        for card, owner, player_mask in zip(
            self.table._cards, self._owners, self._player_masks, strict=True
        ):
            design = card._design.index
            self._seen[design] += self._was_seen[card._serial]
            if card._zone in hands:
                self._stuck[design] += 1
            if self._was_seen[card._serial] and not player_mask and self._first_stuck[design] < 0:
                self._first_stuck[design] = game
            if player_mask or owner >= 0:
                family = config.family_indices[design]
                copies, player_mask = copies_by_family[family], player_mask or 1 << owner
                while player_mask:
                    seat = player_mask.bit_length() - 1
                    copies[seat] = min(copies[seat] + 1, MAX_COUNTED_COPIES)
                    player_mask ^= 1 << seat
        for family, copies in copies_by_family.items():
            pairs = sum(count * (count - 1) for count in copies.values())
            winner_copies = sum(copies[seat] for seat in winners)
            add_sample(
                self._holding_histograms[family],
                pairs << 24 | copies.total() << 16 | winner_copies << 8 | len(winners),
                game,
            )

    def _update_leader(self) -> None:
        """Called once per round. The leader has the highest score, and keeps the lead in a tie."""
        leaders = self.table.leaders()
        if len(leaders) == 1 and leaders[0]._serial != self._leader:
            self._lead_changes += self._leader >= 0
            self._leader = leaders[0]._serial

    @staticmethod
    def _list_known_cards(options: list[Any], seat: int) -> list[Card]:
        cards = [option for option in options if type(option) is Card]
        if len(cards) < len(options) and not all(
            isinstance(option, _ATOMIC_TYPES) for option in options
        ):
            cards = list(iter_option_cards(options))
        return [card for card in cards if card._known_mask >> seat & 1]
