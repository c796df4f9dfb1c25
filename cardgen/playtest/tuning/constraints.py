"""Metric constraints: how far inside its limits a deck is.

A margin is in standard errors of one playtest, so it gives the probability that a new seed crosses
the limit: at 3, one in 700. Metrics are transformed to scales on which that error is about
constant.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import asin, exp, inf, log, sin, sqrt
from typing import NamedTuple

from cardgen.catalog import Deck
from cardgen.playtest.findings.finding import Finding
from cardgen.playtest.statistics.estimates import Distribution, compute_critical_z
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen_engine.kernel.result import EXHAUSTED, STALLED

# The search targets a wider margin than it must confirm, as the best of many runs is biased
# upwards.
TARGET_MARGIN, PASS_MARGIN, CONFIRMATION_MARGIN = 3.9, 3.2, 2.7
MIN_HALF_WIDTH = 4.1  # in standard errors; for a narrower range, the target is its middle
SEAT_MIN_HALF_WIDTH = 5.2  # wider, as one of many seats always deviates a little
MIN_WIN_RATE = 0.2  # for a game that was never won, where a bare pass would still be unplayable
MIN_RELATIVE_ERROR = 0.002  # of a median


class Measurement(NamedTuple):
    level: float  # on its constraint's transformed scale
    standard_error: float  # of one playtest


@dataclass(frozen=True)
class MetricConstraint:
    """The limits of one metric at one player count.

    `low` and `high` are in the metric's untransformed units.
    """

    player_count: int
    name: str
    codes: tuple[str, str]  # the finding codes for a value below `low` and above `high`
    low: float
    high: float
    get_metric: Callable[[TableStatistics], float | Distribution] = field(compare=False)
    is_proportion: bool = True  # otherwise a median
    unit: float = 1  # the baseline deck's standard error, the unit of every deck's violation

    def measure_table(self, table: TableStatistics, game_count: int) -> Measurement:
        measured = self.get_metric(table)
        if not isinstance(measured, Distribution):
            return Measurement(self._to_level(measured), 0.5 / sqrt(game_count))
        lower, middle, upper = (
            self._to_level(measured.estimate_quantile(q).value) for q in (0.35, 0.5, 0.65)
        )
        return Measurement(
            middle, max((upper - lower) / 0.3 * 0.5 / sqrt(game_count), MIN_RELATIVE_ERROR)
        )

    def _to_level(self, value: float) -> float:
        return asin(sqrt(min(value, 1))) if self.is_proportion else log(max(value, 0.05))

    def from_level(self, level: float) -> float:
        return sin(level) ** 2 if self.is_proportion else exp(level)

    @property
    def bounds(self) -> tuple[float, float]:
        is_open = self.high >= (1 if self.is_proportion else inf)
        return (
            self._to_level(self.low) if self.low > 0 else -inf,
            inf if is_open else self._to_level(self.high),
        )

    def compute_target_range(self, error: float, margin: float) -> tuple[float, float]:
        """The range of levels in which a deck has `margin`."""
        low, high = self.bounds
        padding = margin * min(
            error,
            (high - low) / 2 / (SEAT_MIN_HALF_WIDTH if self.is_seat_share else MIN_HALF_WIDTH),
        )
        if self.is_proportion:  # a limit may be so close to 0 or 1 that no margin fits
            return min(low + padding, self._to_level(1)), max(high - padding, 0)
        return low + padding, high - padding

    @property
    def is_seat_share(self) -> bool:
        return "seat-advantage" in self.codes

    def compute_violation(self, measurement: Measurement, margin: float) -> float:
        low, high = self.compute_target_range(measurement.standard_error, margin)
        return max(low - measurement.level, measurement.level - high, 0) / self.unit

    def get_finding_code(self, measurement: Measurement) -> str:
        """The code for the limit nearer to `measurement`."""
        low, high = self.bounds
        return self.codes[high - measurement.level < measurement.level - low]


def build_constraints(
    deck: Deck, tables: Sequence[TableStatistics], findings: Sequence[Finding], game_count: int
) -> list[MetricConstraint]:
    """`tables` and `findings` are those of the unchanged deck.

    `game_count` is the size of one playtest.
    """
    seat_z = compute_critical_z(sum(table.side_wins.side_count for table in tables))
    constraints = [
        constraint
        for table in tables
        for constraint in _build_table_constraints(deck, table, seat_z, game_count)
    ]
    names = {card.id: card.name for card in deck.cards}
    for finding in (item for item in findings if item.code == "dead-card"):
        ids = finding.advice.cards
        name = f"uses of {names[ids[0]]} a game"
        constraints.append(
            MetricConstraint(
                tables[0].player_count,
                name,
                ("dead-card", ""),
                1 / game_count,
                1,
                _create_use_rate_getter(ids),
            )
        )
    tables_by_player_count = {table.player_count: table for table in tables}
    return [
        replace(
            item,
            unit=item.measure_table(
                tables_by_player_count[item.player_count], game_count
            ).standard_error,
        )
        for item in constraints
    ]


def _build_table_constraints(
    deck: Deck, baseline: TableStatistics, seat_z: float, game_count: int
) -> Iterator[MetricConstraint]:
    limits, players = deck.playtest, baseline.player_count

    def create_upper_limit(
        name: str, code: str, high: float, get_metric: Callable[[TableStatistics], float]
    ) -> MetricConstraint:
        return MetricConstraint(players, name, ("", code), 0, high, get_metric)

    yield create_upper_limit(
        "games that crash", "crash", 0, lambda t: t.totals.crash_count / max(t.game_count, 1)
    )
    stalls = min(limits.stalls_warn, limits.stalls_fail)
    yield create_upper_limit(
        "games that stall", "stalls", stalls, lambda t: t.estimate_ending_rate(STALLED).value
    )
    yield MetricConstraint(
        *(players, "median minutes", ("too-short", "too-long")),
        *(limits.min_minutes, limits.max_minutes),
        get_metric=lambda table: table.minutes,
        is_proportion=False,
    )
    yield MetricConstraint(
        *(players, "median turns", ("too-short", "")),
        # Turn counts are integers, and a median equal to the limit passes.
        *(limits.min_turns * players - 0.5, inf),
        get_metric=lambda table: table.turns,
        is_proportion=False,
    )
    if baseline.has_capability("pile"):
        yield create_upper_limit(
            "games in which the pile runs out",
            "pile-runs-out",
            min(limits.pile_warn, limits.pile_fail),
            lambda table: table.estimate_ending_rate(EXHAUSTED).value,
        )
    if baseline.has_capability("hands"):
        yield create_upper_limit(
            f"games with a hand of over {limits.huge_hand} cards",
            "huge-hands",
            limits.huge_hand_warn,
            lambda table: table.estimate_rate_above(table.largest_hand, limits.huge_hand).value,
        )
    if baseline.is_cooperative:
        min_win_rate = 1 / game_count if baseline.wins.decided_count else MIN_WIN_RATE
        yield MetricConstraint(
            players, "games won", ("never-won", ""), min_win_rate, 1, _get_win_rate
        )
    elif baseline.side_wins.side_count > 1:
        yield from _build_seat_constraints(deck, baseline, seat_z, game_count)


def _build_seat_constraints(
    deck: Deck, baseline: TableStatistics, seat_z: float, game_count: int
) -> Iterator[MetricConstraint]:
    fair_share = 1 / baseline.side_wins.side_count
    evidence = seat_z * sqrt(fair_share * (1 - fair_share) / game_count)
    # With many players, a warning needs significance as well as a value beyond the limit.
    below, above = (
        max(allowed, allowed / 2 + evidence)
        for allowed in (
            fair_share * (1 - deck.playtest.seat_low),
            fair_share * (deck.playtest.seat_high - 1),
        )
    )
    for side in range(baseline.side_wins.side_count):
        name, codes = f"wins of {baseline.format_side(side)}", ("seat-advantage", "seat-advantage")
        yield MetricConstraint(
            baseline.player_count,
            name,
            codes,
            fair_share - below,
            fair_share + above,
            _create_win_share_getter(side),
        )


def _get_win_rate(table: TableStatistics) -> float:
    return table.win_rate.value


def _create_win_share_getter(side: int) -> Callable[[TableStatistics], float]:
    return lambda table: table.side_wins.estimate_share(side).value


def _create_use_rate_getter(ids: Sequence[str]) -> Callable[[TableStatistics], float]:
    def get_use_rate(table: TableStatistics) -> float:
        totals = table.totals
        designs = [n for n, card in enumerate(totals.job.deck.cards) if card.id in ids]
        uses = sum(totals.uses[design] + totals.taken[design] for design in designs)
        return uses / table.game_count if designs else 1

    return get_use_rate
