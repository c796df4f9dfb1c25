"""The key statistics for comparing versions of one deck."""

from collections.abc import Callable, Sequence

from cardgen.catalog import Deck
from cardgen.playtest.statistics.formatting import (
    format_estimate,
    format_one_decimal,
    format_percent,
)
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen_engine.kernel.result import EXHAUSTED, STALLED

DeckResult = tuple[Deck, TableStatistics]


def build_summary_columns(versions: Sequence[DeckResult]) -> dict[str, list[str]]:
    """Map each heading to one cell per version.

    A failure rate that is zero for all `versions` is omitted.
    """
    first = versions[0][1]
    side = "team" if first.has_teams else "seat"
    columns: dict[str, list[str]] = {}

    def add_column(heading: str, format_cell: Callable[[TableStatistics], str]) -> None:
        columns[heading] = [
            format_cell(table) if table.finished_count else "" for _, table in versions
        ]

    def add_failure_column(heading: str, proportions: list[float]) -> None:
        if any(proportions):
            columns[heading] = [format_percent(proportion) for proportion in proportions]

    add_column(
        "Median minutes", lambda table: format_estimate(table.minutes.median, format_one_decimal)
    )
    add_column("1 in 20 takes", lambda table: format_one_decimal(table.minutes.p95.value))
    if all(table.is_cooperative for _, table in versions):
        add_column("Games won", lambda table: format_percent(table.win_rate.value))
    else:
        add_column(
            f"Best {side}",
            lambda table: format_percent(table.side_wins.estimate_share(table.best_side).value),
        )
        add_column(
            f"Worst {side}",
            lambda table: format_percent(table.side_wins.estimate_share(table.worst_side).value),
        )
    if first.has_capability("pile"):
        add_failure_column(
            "Pile runs out", [t.estimate_ending_rate(EXHAUSTED).value for _, t in versions]
        )
    if first.has_capability("hands"):
        huge_hand_rates = (
            t.estimate_rate_above(t.largest_hand, deck.playtest.huge_hand) for deck, t in versions
        )
        add_failure_column("Huge hands", [proportion.value for proportion in huge_hand_rates])
    add_failure_column(
        "Stalls", [table.estimate_ending_rate(STALLED).value for _, table in versions]
    )
    add_failure_column(
        "Crashes", [table.totals.crash_count / max(table.game_count, 1) for _, table in versions]
    )
    return columns
