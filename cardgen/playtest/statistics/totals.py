"""Accumulates batch results in game order, in memory that does not grow with the game count."""

from cardgen.core.inputs import InputDigests
from cardgen.playtest.batch import SimulationJob
from cardgen.playtest.statistics.estimates import RatioAccumulator
from cardgen_engine.kernel.histogram import Histogram, add_sample
from cardgen_engine.kernel.result import GameResult
from cardgen_engine.kernel.ruleset import Series
from cardgen_engine.kernel.simulation import MEASURES, BatchResult, Crash


class SimulationTotals:
    def __init__(self, job: SimulationJob, inputs: InputDigests) -> None:
        design_count, families = len(job.family_indices), range(max(job.family_indices) + 1)
        self.job = job
        self.inputs = inputs  # the files that the game script read
        self.game_count = 0
        self.measures: dict[str, Histogram] = {name: {} for name in MEASURES}
        self.choice_rate = RatioAccumulator()
        self.crash_count = 0
        self.first_crash: Crash | None = None
        self.is_aborted = False
        self.custom_measures: dict[str, Histogram] = {}
        self.fields_read: set[str] = set()
        self.rules_read: set[str] = set()

        self.seen, self.offers, self.uses, self.taken = ([0] * design_count for _ in range(4))
        self.stuck, self.forced, self.hand_growth = ([0] * design_count for _ in range(3))
        self.first_stuck = [-1] * design_count

        self.holding_histograms: list[Histogram] = [{} for _ in families]
        self.seen_rates = [RatioAccumulator() for _ in families]
        self.use_rates = [RatioAccumulator() for _ in families]
        self.stuck_rates = [RatioAccumulator() for _ in families]
        self.forced_rates = [RatioAccumulator() for _ in families]
        # Takes per offer: for the deciding player's cards, and for other cards.
        self.pick_rates = (
            [RatioAccumulator() for _ in families],
            [RatioAccumulator() for _ in families],
        )

        self.match_rounds: Histogram = {}
        self.match_time: Histogram = {}
        self.match_winners: Histogram = {}
        self._match: Series | None = None
        self._time_in_match = 0

    def add_batch(self, batch: BatchResult) -> None:
        self.game_count += batch.size
        for target, source in zip(
            (*self.measures.values(), *self.holding_histograms),
            (*batch.measure_histograms, *batch.holding_histograms),
            strict=True,
        ):
            _merge_histogram(target, source)
        for name, values in batch.custom_measures.items():
            _merge_histogram(self.custom_measures.setdefault(name, {}), values)
        self.fields_read |= batch.fields_read
        self.rules_read |= batch.rules_read
        self.is_aborted = batch.is_aborted
        turns = batch.measure_histograms[MEASURES.index("turns")]
        self.choice_rate.add_batch(
            batch.choice_count, sum(value * n for value, (n, _) in turns.items())
        )
        self.crash_count += len(batch.crashes)
        self.first_crash = self.first_crash or next(iter(batch.crashes), None)
        self._add_cards(batch)
        for ending, winners, scores, time in batch.rounds:
            self._add_round(GameResult(ending, winners, 0, scores), time)

    def _add_cards(self, batch: BatchResult) -> None:
        seen = self._add_counts(self.seen, batch.seen)
        uses = self._add_counts(self.uses, batch.uses)
        stuck = self._add_counts(self.stuck, batch.stuck)
        forced = self._add_counts(self.forced, batch.forced)
        self._add_counts(self.offers, batch.offers)
        for rates, offered, taken in zip(
            self.pick_rates, batch.picks[::2], batch.picks[1::2], strict=False
        ):
            picks = (
                self._add_counts(self.taken, taken),
                self._add_counts([0] * len(offered), offered),
            )
            for rate, numerator, denominator in zip(rates, *picks, strict=True):
                rate.add_batch(numerator, denominator)
        self._add_counts(self.hand_growth, batch.hand_growth)
        for family in range(len(self.holding_histograms)):
            self.seen_rates[family].add_batch(seen[family], batch.size)
            self.use_rates[family].add_batch(uses[family], batch.size)
            self.forced_rates[family].add_batch(forced[family], batch.size)
            self.stuck_rates[family].add_batch(stuck[family], seen[family])
        for design, game in enumerate(batch.first_stuck):
            if self.first_stuck[design] < 0:
                self.first_stuck[design] = game

    def _add_counts(self, totals: list[int], counts: list[int]) -> list[int]:
        """Add the per-design `counts` to `totals`, and return them summed by family."""
        by_family = [0] * len(self.holding_histograms)
        for design, family in enumerate(self.job.family_indices):
            totals[design] += counts[design]
            by_family[family] += counts[design]
        return by_family

    def _add_round(self, result: GameResult, time: int) -> None:
        """A match continues across batches: cutting it off there would bias the sample towards
        short matches.
        """
        job = self.job
        match = self._match or job.ruleset.create_series(job.deck.rules, job.player_count)
        self._match = match
        self._time_in_match += time
        if match.add(result):
            add_sample(self.match_rounds, match.rounds, 0)
            add_sample(self.match_time, round(self._time_in_match / 10), 0)
            add_sample(self.match_winners, sum(1 << team for team in set(match.winning_teams)), 0)
            self._match, self._time_in_match = None, 0


def _merge_histogram(target: Histogram, source: Histogram) -> None:
    for value, (count, game) in source.items():
        target.setdefault(value, [0, game])[0] += count
