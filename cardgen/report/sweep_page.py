"""The sweep report: charts of game length and fairness against the parameter values."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from cardgen.catalog import Project
from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.core.artifacts import ArtifactGroup
from cardgen.playtest.parameters import format_parameter_value
from cardgen.playtest.runner import CAVEAT
from cardgen.playtest.statistics.formatting import (
    format_number,
    format_one_decimal,
    format_percent,
    format_player_counts,
)
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen.playtest.sweep import Sweep, SweepEntry, is_unchanged
from cardgen.report.charts import Chart, compute_interval_marks, compute_tick_step, to_axis_percent

SWEEP_HTML_NAME = "sweep.html"


def add_sweep_page(project: Project, sweep: Sweep, artifacts: ArtifactGroup) -> ArtifactGroup:
    rows = sweep.rows
    templates = TemplateRenderer(project.directory)
    templates.filters.update(
        number=format_number, percent=format_percent, tenths=format_one_decimal
    )
    page = templates.render(
        "report/sweep.html",
        css=templates.read_source("report/report.css"),
        project_name=project.name,
        name=rows[0].playtest.deck.name,
        levers=[parameter.title for parameter in sweep.parameters],
        options=rows[0].playtest.options,
        caveat=CAVEAT,
        tables=[
            _build_table_chart(rows, table_index)
            for table_index in range(len(rows[0].playtest.tables))
        ],
    )
    return replace(artifacts, files={**artifacts.files, SWEEP_HTML_NAME: page.encode()})


def _build_table_chart(rows: Sequence[SweepEntry], table_index: int) -> Chart:
    tables = [row.playtest.tables[table_index] for row in rows]
    longest = max(max(table.minutes.p95.value for table in tables), 1)
    step = compute_tick_step(longest, 5)
    max_minutes = step * ceil(longest / step)
    is_cooperative = all(table.is_cooperative for table in tables)
    best = max(table.side_wins.estimate_share(table.best_side).value for table in tables)
    fair_share, limits = 1 / tables[0].side_wins.side_count, rows[0].playtest.deck.playtest
    max_share = 1 if is_cooperative else min(1, max(2 * fair_share, 1.1 * best))
    return {
        "title": format_player_counts([tables[0].player_count]),
        "together": is_cooperative,
        "ticks": [
            (n * step, to_axis_percent(n * step, 0, max_minutes))
            for n in range(round(max_minutes / step) + 1)
        ],
        "length_limits": [
            to_axis_percent(m, 0, max_minutes)
            for m in (limits.min_minutes, limits.max_minutes)
            if 0 < m < max_minutes
        ],
        "fair": fair_share,
        "fair_at": to_axis_percent(fair_share, 0, max_share),
        "band": [
            to_axis_percent(fair_share * ratio, 0, max_share)
            for ratio in (limits.seat_low, limits.seat_high)
        ],
        "rows": [
            {
                "values": [
                    format_parameter_value(value) for value in row.parameter_values.values()
                ],
                "deck": "as it is" if is_unchanged(row) else row.playtest.deck.id,
                "verdict": row.playtest.verdict,
                "codes": row.playtest.codes,
                **(
                    _build_row_marks(table, max_minutes, max_share, is_cooperative)
                    if table.finished_count
                    else {}
                ),
            }
            for row, table in zip(rows, tables, strict=True)
        ],
    }


def _build_row_marks(
    table: TableStatistics, max_minutes: float, max_share: float, is_cooperative: bool
) -> Chart:
    median, p95_minutes = table.minutes.median, table.minutes.p95.value
    sides = (table.worst_side, table.best_side)
    shares = (
        [table.win_rate]
        if is_cooperative
        else [table.side_wins.estimate_share(side) for side in sides]
    )
    return {
        "median": {
            "value": median.value,
            **compute_interval_marks(median.value, median.interval, 0, max_minutes),
        },
        "long": {"value": p95_minutes, "at": to_axis_percent(p95_minutes, 0, max_minutes)},
        "shares": [
            {"value": s.value, **compute_interval_marks(s.value, s.interval, 0, max_share)}
            for s in shares
        ],
    }
