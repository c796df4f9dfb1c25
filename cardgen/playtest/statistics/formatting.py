"""Formats statistics for sentences and tables."""

from collections.abc import Callable, Sequence

from cardgen.core.formatting import format_number_range
from cardgen.playtest.statistics.estimates import Estimate
from cardgen_engine.kernel.formatting import format_number as format_number
from cardgen_engine.kernel.formatting import format_percent as format_percent


def format_signed(value: float) -> str:
    return f"{round(value, 1) + 0:+,.1f}"


def format_points(proportion: float) -> str:
    """Format a difference between two proportions in percentage points."""
    return format_signed(100 * proportion)


def format_interval(estimate: Estimate, formatter: Callable[[float], str] = format_number) -> str:
    if estimate.interval is None:
        return "too few games"
    return " to ".join(map(formatter, estimate.interval))


def format_estimate(estimate: Estimate, formatter: Callable[[float], str] = format_number) -> str:
    return f"{formatter(estimate.value)} ({format_interval(estimate, formatter)})"


def format_one_decimal(value: float) -> str:
    return f"{value:.1f}"


def format_player_counts(player_counts: Sequence[int]) -> str:
    return f"{format_number_range(player_counts, 'and')} player{'s' * (list(player_counts) != [1])}"
