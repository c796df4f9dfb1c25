"""The report's tables: a row for each metric and a column for each player count."""

from collections.abc import Callable, Iterator
from typing import Any

from cardgen.playtest.runner import Playtest
from cardgen.playtest.statistics.estimates import Estimate
from cardgen.playtest.statistics.formatting import format_interval, format_number, format_percent
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen_engine.kernel.simulation import FEW_TURNS

StatisticRow = tuple[str, Estimate | float | None, Callable[[float], str]]


def build_statistics_tables(playtest: Playtest) -> list[dict[str, Any]]:
    tables = []
    series_title = "Tournaments" if playtest.deck.capabilities.series == "tournament" else "Matches"
    sections = {
        "At the table": _generate_play_rows,
        series_title: _generate_match_rows,
        "Do choices matter?": _generate_skill_rows,
        "The game's own measures": _generate_custom_rows,
    }
    for title, generate_rows in sections.items():
        columns = [list(generate_rows(playtest, table)) for table in playtest.tables]
        labels = dict.fromkeys(label for column in columns for label, _, _ in column)
        cells = [
            {label: _format_cell(value, formatter) for label, value, formatter in table_column}
            for table_column in columns
        ]
        rows = [
            {"label": label, "cells": [table_column.get(label) for table_column in cells]}
            for label in labels
        ]
        tables += [{"title": title, "rows": rows}] if rows else []
    return tables


def _format_cell(
    estimate: Estimate | float | None, formatter: Callable[[float], str]
) -> dict[str, str] | None:
    if estimate is None:
        return None
    if not isinstance(estimate, Estimate):
        return {"value": formatter(estimate), "range": ""}
    return {"value": formatter(estimate.value), "range": format_interval(estimate, formatter)}


def _generate_play_rows(playtest: Playtest, table: TableStatistics) -> Iterator[StatisticRow]:
    if table.is_cooperative:
        yield "Games won", table.win_rate, format_percent
    yield "Minutes, one game in twenty", table.minutes.p95, format_number
    yield "Turns, median", table.turns.median, format_number
    yield "Turns, one game in twenty", table.turns.p95, format_number
    if table.has_capability("shedding") or table.played.maximum:
        yield "Cards played, mean", table.played.mean, format_number
    if table.has_capability("shedding"):
        yield "Cards drawn, mean", table.drawn.mean, format_number
        yield from _generate_hand_rows(playtest, table)
    if table.has_capability("shedding") or table.lead_changes.maximum:
        yield "Lead changes, mean", table.lead_changes.mean, format_number
    yield "Turns with a real choice", table.choice_share, format_percent
    if table.has_capability("shedding"):
        yield f"Players with {FEW_TURNS} turns or fewer", table.hardly_played.mean, format_percent
    if any(other.sat_out.maximum for other in playtest.tables):
        yield "Players removed for over half the game", table.sat_out.mean, format_percent


def _generate_hand_rows(playtest: Playtest, table: TableStatistics) -> Iterator[StatisticRow]:
    huge_hand = playtest.deck.playtest.huge_hand
    hand = "Largest hand" if table.has_capability("hands") else "Most cards one player has"
    yield f"{hand}, median", table.largest_hand.median, format_number
    yield f"{hand}, one game in twenty", table.largest_hand.p95, format_number
    if table.stalemate_share:
        yield "Games that need the stalemate rule", table.stalemate_share, format_percent
        yield "Stalemates in a game, mean", table.stalemates.mean, format_number
    if table.has_capability("hands"):
        yield (
            f"Games with a hand over {huge_hand}",
            table.estimate_rate_above(table.largest_hand, huge_hand),
            format_percent,
        )
    if any(other.largest_stack.maximum for other in playtest.tables):
        yield "Largest draw stack, median", table.largest_stack.median, format_number
        yield "Largest draw stack, one game in twenty", table.largest_stack.p95, format_number


def _generate_skill_rows(playtest: Playtest, table: TableStatistics) -> Iterator[StatisticRow]:
    for skill in playtest.skills:
        if skill.table.player_count == table.player_count:
            yield "Wins of one search bot among random ones", skill.wins, format_percent
            yield "Its share by luck alone", skill.fair_share, format_percent


def _generate_custom_rows(playtest: Playtest, table: TableStatistics) -> Iterator[StatisticRow]:
    for name, measure in table.custom_measures.items():
        yield f"{name}, mean", measure.mean, format_number
        yield f"{name}, one time in twenty", measure.p95, format_number


def _generate_match_rows(playtest: Playtest, table: TableStatistics) -> Iterator[StatisticRow]:
    if matches := table.matches:
        has_finished_match = matches.rounds.size > 0
        yield "Rounds, mean", matches.rounds.mean if has_finished_match else None, format_number
        yield "Minutes, mean", matches.minutes.mean if has_finished_match else None, format_number
        if has_finished_match and table.team_size > 1:
            for team, share in enumerate(matches.wins.shares, 1):
                yield f"Won by team {team}", share, format_percent


def build_removal_tables(playtest: Playtest) -> list[dict[str, Any]]:
    tables = []
    for removal in playtest.removals:
        cells = {
            (difference.name, difference.player_count): {
                "value": difference.format_change(difference.change.value),
                "range": format_interval(difference.change, difference.format_change),
                "real": difference.is_real,
            }
            for difference in removal.differences
        }
        rows = [
            {"label": name, "cells": [cells.get((name, t.player_count)) for t in playtest.tables]}
            for name in dict.fromkeys(name for name, _ in cells)
        ]
        tables.append({"title": f"Without {removal.target.name}", "rows": rows})
    return tables
