"""Evaluates candidate decks incrementally, and stores the results for each."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from math import inf, sqrt

from cardgen.catalog import Deck, Project
from cardgen.core import progress
from cardgen.core.diagnostics import InputError
from cardgen.playtest.batch import SimulationJob, play_batch
from cardgen.playtest.jobs import plan_jobs, run_jobs
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.parameters import TunableParameter, apply_parameters
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen.playtest.statistics.totals import SimulationTotals
from cardgen.playtest.tuning.change_sets import ChangeSet, compute_change_size, to_parameter_values
from cardgen.playtest.tuning.constraints import PASS_MARGIN, Measurement, MetricConstraint
from cardgen.playtest.workers import get_worker_count, map_in_order

FIRST_SEED, SEEDS_PER_SEARCH = 1_000_000, 1000  # far from any seed that a user would type
BATCH_SIZE = 100


@dataclass(eq=False)
class Candidate:
    change_set: ChangeSet
    size: float
    measurements: dict[MetricConstraint, Measurement] = field(default_factory=dict)
    # In each constraint's `unit`.
    uncertainties: dict[MetricConstraint, float] = field(default_factory=dict)
    # By player count, while it is in a race.
    totals: dict[int, SimulationTotals] = field(default_factory=dict)
    tables: tuple[TableStatistics, ...] = ()  # set when it has been confirmed

    def compute_violation(self, margin: float, tolerance: float = 0) -> float:
        """The total constraint violation.

        Each measurement is allowed `tolerance` times its uncertainty.
        """
        if not self.measurements:
            return inf
        return sum(
            max(
                constraint.compute_violation(measurement, margin)
                - tolerance * self.uncertainties[constraint],
                0,
            )
            for constraint, measurement in self.measurements.items()
        )

    def list_violations(self, margin: float) -> list[tuple[MetricConstraint, Measurement]]:
        """The violated constraints, the largest violation first."""
        violations = {
            constraint: constraint.compute_violation(measurement, margin)
            for constraint, measurement in self.measurements.items()
        }
        violated = (item for item in self.measurements.items() if violations[item[0]])
        return sorted(violated, key=lambda item: -violations[item[0]])

    @property
    def statistics(self) -> Sequence[TableStatistics]:
        return self.tables or [TableStatistics(totals) for totals in self.totals.values()]

    @property
    def is_likely_to_pass(self) -> bool:
        return bool(self.measurements) and all(
            constraint.compute_violation(measurement, PASS_MARGIN)
            <= constraint.is_seat_share * self.uncertainties[constraint]
            for constraint, measurement in self.measurements.items()
        )


class CandidateEvaluator:
    """All candidates share the same seeds and policy, except in `confirm_candidate`."""

    def __init__(
        self, project: Project, deck: Deck, options: PlaytestOptions, pool: Executor
    ) -> None:
        self.project, self.deck, self.options, self.pool = project, deck, options, pool
        self.seed = FIRST_SEED + SEEDS_PER_SEARCH * options.seed
        self.confirmation_seeds: list[int] = []
        self.parameters: Sequence[TunableParameter] = ()
        self.constraints: Sequence[MetricConstraint] = ()
        self.candidates: dict[ChangeSet, Candidate] = {}
        self.game_count = self.turn_count = 0
        self._baseline_jobs: dict[int, SimulationJob] = {}

    def get_candidate(self, change_set: ChangeSet) -> Candidate:
        size = sum(
            compute_change_size(*setting)
            for setting in to_parameter_values(self.parameters, change_set).items()
        )
        return self.candidates.setdefault(change_set, Candidate(change_set, size))

    def build_deck(self, change_set: ChangeSet) -> Deck:
        return apply_parameters(
            self.project, self.deck, to_parameter_values(self.parameters, change_set)
        )

    def play_baseline(self, game_count: int) -> tuple[TableStatistics, ...]:
        tables = self._run_playtest(self.deck, game_count, self.seed)
        self._baseline_jobs = {table.player_count: table.totals.job for table in tables}
        return tables

    def confirm_candidate(self, candidate: Candidate, game_count: int) -> None:
        """Play `candidate` on an unused seed, with the policy that a playtest
        would train for it.
        """
        self.confirmation_seeds.append(self.seed + 1 + len(self.confirmation_seeds))
        tables = self._run_playtest(
            self.build_deck(candidate.change_set), game_count, self.confirmation_seeds[-1]
        )
        self.update_measurements(candidate, tables)
        candidate.tables = tables

    def _run_playtest(self, deck: Deck, game_count: int, seed: int) -> tuple[TableStatistics, ...]:
        jobs = plan_jobs(self.project, deck, replace(self.options, games=game_count, seed=seed))
        previous_count = self.game_count
        (tables,) = run_jobs(
            [jobs],
            self.options.jobs,
            lambda done, _: self._report_progress(previous_count + done),
            self.pool,
        )
        self.turn_count += sum(count_turns(table) for table in tables)
        return tuple(tables)

    def _report_progress(self, game_count: int) -> None:
        self.game_count = game_count
        progress.report_progress("Games played", game_count)

    def play_candidates(
        self, candidates: Sequence[Candidate], game_count: int, player_counts: Sequence[int]
    ) -> None:
        """Play until each of `candidates` has `game_count` games at each of `player_counts`."""
        pending_totals: deque[SimulationTotals] = deque()

        def generate_tasks() -> Iterator[tuple[SimulationJob, range]]:
            for candidate in candidates:
                for totals in self._get_totals(candidate, player_counts):
                    for first in range(totals.game_count, game_count, BATCH_SIZE):
                        if not totals.is_aborted:
                            pending_totals.append(totals)
                            yield totals.job, range(first, min(first + BATCH_SIZE, game_count))

        self.turn_count -= self._count_played_turns(candidates)
        for batch, _ in map_in_order(
            self.pool, play_batch, generate_tasks(), 3 * get_worker_count(self.options.jobs)
        ):
            if not (totals := pending_totals.popleft()).is_aborted:
                totals.add_batch(batch)
                self._report_progress(self.game_count + batch.size)
        self.turn_count += self._count_played_turns(candidates)
        for candidate in candidates:
            played = (totals for totals in candidate.totals.values() if totals.game_count)
            self.update_measurements(candidate, [TableStatistics(totals) for totals in played])

    def compute_turns_per_game(self, candidate: Candidate) -> float:
        """Summed over the player counts."""
        return self._count_played_turns([candidate]) / max(
            *(t.game_count for t in candidate.totals.values()), 1
        )

    def _count_played_turns(self, candidates: Sequence[Candidate]) -> int:
        histograms = (t.measures["turns"] for item in candidates for t in item.totals.values())
        return sum(turns * count for item in histograms for turns, (count, _) in item.items())

    def _get_totals(
        self, candidate: Candidate, player_counts: Sequence[int]
    ) -> list[SimulationTotals]:
        if not candidate.totals:
            for job in self._plan_jobs(candidate.change_set):
                trained_job = replace(job, policy=self._baseline_jobs[job.player_count].policy)
                candidate.totals[job.player_count] = SimulationTotals(trained_job, {})
        return [candidate.totals[players] for players in player_counts if candidate.totals]

    def can_play(self, change_set: ChangeSet) -> bool:
        return bool(self._plan_jobs(change_set))

    def _plan_jobs(self, change_set: ChangeSet) -> list[SimulationJob]:
        """Empty if `change_set` gives an invalid deck, such as one with too few cards to deal."""
        try:
            return plan_jobs(
                self.project, self.build_deck(change_set), replace(self.options, seed=self.seed)
            )
        except InputError:
            return []

    def update_measurements(self, candidate: Candidate, tables: Sequence[TableStatistics]) -> None:
        tables_by_player_count = {table.player_count: table for table in tables}
        for constraint in self.constraints:
            table = tables_by_player_count.get(constraint.player_count)
            if table and (table.finished_count or "crash" in constraint.codes):
                candidate.measurements[constraint] = measurement = constraint.measure_table(
                    table, self.options.games
                )
                uncertainty = (
                    sqrt(self.options.games / table.game_count)
                    * measurement.standard_error
                    / constraint.unit
                )
                candidate.uncertainties[constraint] = (
                    0 if "crash" in constraint.codes else uncertainty
                )


def count_turns(table: TableStatistics) -> int:
    return round(table.turns.mean.value * table.turns.size)
