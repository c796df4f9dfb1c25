"""Differences between two decks' statistics, and their significance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import hypot, isfinite

from cardgen.playtest.statistics.estimates import Estimate, compute_critical_t, compute_critical_z
from cardgen.playtest.statistics.formatting import (
    format_number,
    format_percent,
    format_points,
    format_signed,
)
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen_engine.kernel.result import ENDINGS

MIN_GAMES = 30  # game lengths are skewed, and fewer make the intervals too narrow
MIN_NOTICEABLE_RATIO = 0.05  # players would not notice a smaller change in an average
MIN_NOTICEABLE_PROPORTION = 0.01  # nor a smaller change in a proportion


@dataclass(frozen=True)
class Metric:
    id: str
    name: str
    get_estimate: Callable[[TableStatistics], Estimate]
    is_proportion: bool = False
    required_capability: str = ""  # one of `GameCapabilities.features`


def _create_ending_metric(ending: str) -> Metric:
    """Its name is empty, as the game supplies it."""
    return Metric(ending, "", lambda table: table.estimate_ending_rate(ending), True)


def _create_custom_metric(name: str) -> Metric:
    return Metric(f"measures.{name}", name, lambda table: table.custom_measures[name].mean)


MAIN_METRICS = (
    Metric("minutes", "Median minutes", lambda table: table.minutes.median),
    Metric("turns", "Median turns", lambda table: table.turns.median),
    Metric("mean_minutes", "Mean minutes", lambda table: table.minutes.mean),
    *map(_create_ending_metric, ENDINGS),
    Metric(
        "largest_hand",
        "Largest hand",
        lambda table: table.largest_hand.mean,
        required_capability="shedding",
    ),
)
ALL_METRICS = (
    *MAIN_METRICS,
    Metric("long_minutes", "Minutes of 1 game in 20", lambda table: table.minutes.p95),
    Metric("drawn", "Cards drawn", lambda table: table.drawn.mean),
    Metric(
        "largest_stack",
        "Largest stack",
        lambda table: table.largest_stack.mean,
        required_capability="shedding",
    ),
    Metric("lead_changes", "Lead changes", lambda table: table.lead_changes.mean),
    Metric("choice_share", "Turns with a choice", lambda table: table.choice_share, True),
    Metric("first_seat", "First seat wins", lambda table: table.seat_shares[0], True),
    Metric(
        "hardly_played", "Hardly played", lambda table: table.hardly_played.mean, True, "shedding"
    ),
    Metric("removed_early", "Removed early", lambda table: table.sat_out.mean, True, "shedding"),
)


@dataclass(frozen=True)
class Difference:
    player_count: int
    metric_id: str
    name: str
    is_proportion: bool
    first: Estimate
    second: Estimate
    change: Estimate  # `second` minus `first`; the interval is corrected for multiple comparisons
    is_significant: bool
    is_noticeable: bool

    @property
    def is_real(self) -> bool:
        return self.is_significant and self.is_noticeable

    @property
    def judgement(self) -> str:
        return "real" if self.is_real else "slight" if self.is_significant else "unclear"

    def format_value(self, value: float) -> str:
        return format_percent(value) if self.is_proportion else format_number(value)

    def format_change(self, value: float) -> str:
        return format_points(value) if self.is_proportion else format_signed(value)


def compute_differences(
    first: Sequence[TableStatistics],
    second: Sequence[TableStatistics],
    metrics: Sequence[Metric] = ALL_METRICS,
    comparison_count: int = 1,
) -> tuple[Difference, ...]:
    """`comparison_count` is the number of such comparisons that are reported together.

    A metric that is zero for both decks, such as an ending that neither has, is omitted.
    """
    recorded_names = (name for table in first for name in table.custom_measures)
    custom_names = [
        name
        for name in dict.fromkeys(recorded_names)
        if all(name in t.custom_measures for t in (*first, *second))
    ]
    metrics = [
        *(
            metric
            for metric in metrics
            if first[0].has_capability(metric.required_capability)
            and second[0].has_capability(metric.required_capability)
        ),
        *map(_create_custom_metric, custom_names),
    ]
    z = compute_critical_z(comparison_count * len(first) * len(metrics))
    differences = []
    for first_table, second_table in zip(first, second, strict=True):
        game_count = min(first_table.finished_count, second_table.finished_count)
        for metric in metrics:
            before, after = metric.get_estimate(first_table), metric.get_estimate(second_table)
            if before.value == after.value == 0 or (
                metric.id == "first_seat" and first_table.is_cooperative
            ):
                continue
            value = after.value - before.value
            error = hypot(before.standard_error, after.standard_error)
            is_testable = game_count >= MIN_GAMES and isfinite(error)
            half_width = compute_critical_t(game_count - 1, z) * error if is_testable else 0
            threshold = (
                MIN_NOTICEABLE_PROPORTION
                if metric.is_proportion
                else MIN_NOTICEABLE_RATIO * max(abs(before.value), abs(after.value))
            )
            differences.append(
                Difference(
                    player_count=first_table.player_count,
                    metric_id=metric.id,
                    name=metric.name
                    or {**second_table.capabilities.endings, **first_table.capabilities.endings}[
                        metric.id
                    ],
                    is_proportion=metric.is_proportion,
                    first=before,
                    second=after,
                    change=Estimate(
                        value,
                        (value - half_width, value + half_width) if is_testable else None,
                        error,
                    ),
                    is_significant=is_testable and abs(value) > half_width,
                    is_noticeable=abs(value) >= threshold,
                )
            )
    return tuple(differences)
