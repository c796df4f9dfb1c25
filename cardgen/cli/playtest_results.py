"""What the playtest commands print."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer
lazy from rich import progress as bars
lazy from rich.console import Console
lazy from rich.text import Text

from cardgen.playtest.statistics.formatting import (
    format_estimate,
    format_one_decimal,
    format_percent,
    format_player_counts,
)
lazy from cardgen.playtest.findings.finding import Finding
lazy from cardgen.playtest.removals import RemovalResult
lazy from cardgen.playtest.runner import Playtest
lazy from cardgen_engine.kernel.result import EXHAUSTED
lazy from cardgen_engine.kernel.transcript import TranscriptLine

_LEVEL_COLOURS = {"pass": "green", "warn": "yellow", "fail": "red", "note": "cyan"}
BOTS_DISCLAIMER = (
    "Bots played these games: they test the rules, not the fun. Brackets: 95% intervals."
)


@contextmanager
def open_progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
    )
    console = Console(stderr=True)
    # With no thread to refresh it, workers can be forked.
    with bars.Progress(
        *columns, console=console, transient=True, redirect_stdout=False, auto_refresh=False
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


def show_verdict(playtest: Playtest, project_directory: Path | None = None) -> None:
    print_line(f"{format_badge(playtest.verdict)} {playtest.deck.name}. {playtest.headline}")
    _show_tables(playtest)
    for finding in playtest.findings:
        show_finding(playtest, finding, project_directory)
    for note in playtest.notes:
        print_line(f"{format_badge('note')} {note.code}: {note.message}", hanging=5)
    for removal in playtest.removals:
        _show_removal(removal)
    print_line(BOTS_DISCLAIMER)


def _show_tables(playtest: Playtest) -> None:
    rows, seats, extras = [], [], []
    for table in (table for table in playtest.tables if table.finished_count):
        row = {
            "Players": str(table.player_count),
            "Median minutes": format_estimate(table.minutes.median, format_one_decimal),
            "1 game in 20 takes": format_estimate(table.minutes.p95, format_one_decimal),
            "Median turns": format_estimate(table.turns.median),
        }
        if table.has_capability("pile"):
            row[table.capabilities.endings[EXHAUSTED]] = format_estimate(
                table.estimate_ending_rate(EXHAUSTED), format_percent
            )
        if any(other_table.is_cooperative for other_table in playtest.tables):
            row["Games won"] = format_estimate(table.win_rate, format_percent)
        if not table.is_cooperative:
            side, wins = "team" if table.has_teams else "seat", table.side_wins
            ends = {"Best": table.best_side, "Worst": table.worst_side}
            seats.append(
                {
                    "Players": row["Players"],
                    "Fair share": format_percent(1 / wins.side_count),
                    f"First {side} wins": format_estimate(wins.estimate_share(0), format_percent),
                    **{
                        f"{end} {side}": f"{index + 1}: "
                        f"{format_estimate(wins.estimate_share(index), format_percent)}"
                        for end, index in ends.items()
                    },
                }
            )
        extra = {}
        if table.stalemate_share:
            extra["Stalemate rule needed"] = format_estimate(table.stalemate_share, format_percent)
        if matches := table.matches:
            series_noun, none_ended = table.capabilities.series, "none ended"
            rounds, minutes = matches.rounds, matches.minutes
            extra[f"Rounds a {series_noun}"] = (
                format_estimate(rounds.mean) if rounds.size else none_ended
            )
            extra[f"Minutes a {series_noun}"] = (
                format_estimate(minutes.mean) if minutes.size else none_ended
            )
        if table.has_teams:
            extra["Wins by team"] = " ".join(
                format_percent(t.value) for t in table.side_wins.shares
            )
        rows.append(row)
        extras += [{"Players": row["Players"], **extra}] if extra else []
    skills = [
        {
            "Players": str(skill.table.player_count),
            "A search bot among random ones wins": format_estimate(skill.wins, format_percent),
            "By luck alone": format_percent(skill.fair_share),
        }
        for skill in playtest.skills
    ]
    for part in filter(None, (rows, seats, extras, skills)):
        headings = list(dict.fromkeys(heading for row in part for heading in row))
        print_table([headings, *([row.get(heading, "") for heading in headings] for row in part)])


def show_finding(playtest: Playtest, finding: Finding, project: Path | None) -> None:
    print_line(f"{format_badge(finding.level)} {finding.code}: {finding.message}", hanging=5)
    print_line(f"Likely cause: {finding.advice.cause}", 5, 5)
    print_line(f"Try: {finding.advice.remedy}", 5, 5)
    typer.echo(f"     Run: {playtest.format_remedy_command(finding, project)}")
    if finding.example:
        typer.echo(f"     See it: {playtest.commands.format_replay(finding.example, project)}")


def _show_removal(removal: RemovalResult) -> None:
    significant = [difference for difference in removal.differences if difference.is_real]
    timed_player_counts = {
        difference.player_count for difference in significant if difference.metric_id == "minutes"
    }
    lengths = ("turns", "mean_minutes")  # redundant with the change in minutes
    significant = [
        difference
        for difference in significant
        if difference.metric_id not in lengths or difference.player_count not in timed_player_counts
    ]
    typer.echo(f"Without {removal.target.name}:{'' if significant else ' no real change.'}")
    print_table(
        [
            format_player_counts([difference.player_count]),
            difference.name,
            f"{difference.format_value(difference.first.value)} becomes "
            f"{difference.format_value(difference.second.value)}",
            format_estimate(difference.change, difference.format_change),
        ]
        for difference in significant
    )


def show_transcript_lines(lines: Iterable[TranscriptLine], turn: int = 0) -> None:
    """`turn` is the turn number of the line before `lines`."""
    for line in lines:
        print_line(f"{line.turn if line.turn != turn else '':>4}  {line.text}", hanging=8)
        turn = line.turn


def format_badge(level: str) -> str:
    return typer.style(level.upper(), fg=_LEVEL_COLOURS[level], bold=True)


def print_line(text: str, indent: int = 0, hanging: int = 0) -> None:
    """Wrapped for a terminal; one line each for a pipe or a log."""
    text = " " * indent + text
    if sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns, 100)
        text = textwrap.fill(text, width, subsequent_indent=" " * hanging, break_on_hyphens=False)
    typer.echo(text)


def print_table(rows: Iterable[Sequence[str]], indent: int = 2) -> None:
    lines = [[(cell, Text.from_ansi(cell).cell_len) for cell in row] for row in rows]
    widths = [max(length for _, length in column) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = zip(line, widths, strict=True)
        padded = (cell + " " * (width - length) for (cell, length), width in cells if width)
        typer.echo((" " * indent + "  ".join(padded)).rstrip())
