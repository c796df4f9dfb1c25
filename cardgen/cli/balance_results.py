"""What sweep --vary and tune print."""

from pathlib import Path

import typer

from cardgen.cli.playtest_results import BOTS_DISCLAIMER, format_badge, print_line, print_table
from cardgen.core.formatting import format_count
from cardgen.playtest.commands import format_playtest_command
from cardgen.playtest.parameters import ParameterValues, format_parameter_value
from cardgen.playtest.statistics.formatting import format_player_counts
from cardgen.playtest.statistics.summary import build_summary_columns
from cardgen.playtest.sweep import Sweep, is_unchanged
from cardgen.playtest.tuning.tuner import TuningResult, describe_change


def show_value_sweep(sweep: Sweep) -> None:
    rows = sweep.rows
    if len(sweep.entries) == 1:
        for parameter, value in sweep.entries[0].parameter_values.items():
            print_line(
                f"{parameter.title} {format_parameter_value(value)}, instead of "
                f"{format_parameter_value(parameter.current_value)}."
            )
        typer.echo()
    parameters = sweep.parameters if len(sweep.entries) > 1 else ()
    labels = [
        [
            "as it is" if is_unchanged(entry) else entry.playtest.deck.id,
            *(
                format_parameter_value(entry.parameter_values[parameter])
                for parameter in parameters
            ),
        ]
        for entry in rows
    ]
    heading = ["Deck", *(parameter.specifiers[0].partition(":")[2] for parameter in parameters)]
    for index, table in enumerate(rows[0].playtest.tables):
        statistics = build_summary_columns(
            [(row.playtest.deck, row.playtest.tables[index]) for row in rows]
        )
        typer.echo(f"With {format_player_counts([table.player_count])}:")
        cells = zip(*statistics.values(), strict=True)
        print_table(
            [[*heading, *statistics], *([*a, *b] for a, b in zip(labels, cells, strict=True))]
        )
        typer.echo()
    print_table(
        (
            [format_badge(row.playtest.verdict), *label, ", ".join(row.playtest.codes)]
            for row, label in zip(rows, labels, strict=True)
        ),
        indent=0,
    )
    print_line(BOTS_DISCLAIMER)


def show_improvement(changes: ParameterValues, passes: bool) -> None:
    text = "; ".join(describe_change(*change) for change in changes.items())
    state = "Passes; looking for less" if passes else "Nearer"
    typer.echo(f"{state} ({format_count(len(changes), 'change')}): {text}", err=True)


def show_tuning(tuning: TuningResult, project_directory: Path | None) -> None:
    before, after = tuning.before, tuning.after
    print_line(
        f"{format_badge('pass' if tuning.is_target_reached else 'warn')} {after.deck.name}. "
        f"{_describe_outcome(tuning)}"
    )
    for change in tuning.changes.items():
        print_line(f"- {describe_change(*change)}", 2, 4)
    if before.deck.total != after.deck.total:
        print_line(f"That makes {after.deck.total:,} cards, instead of {before.deck.total:,}.")
    for previous_table, table in zip(before.tables, after.tables, strict=True):
        statistics = build_summary_columns([(before.deck, previous_table), (after.deck, table)])
        typer.echo(f"\nWith {format_player_counts([table.player_count])}:")
        rows = zip(("Before", "After"), *statistics.values(), strict=True)
        print_table([["", *statistics], *rows])
    typer.echo()
    print_line(f"Findings before: {', '.join(before.codes) or 'none'}.")
    print_line(f"Findings after: {', '.join(after.codes) or 'none'}.")
    if tuning.obstacles:
        print_line("Remaining obstacles:")
    for obstacle in tuning.obstacles:
        print_line(f"- {obstacle}", 2, 4)
    for note in tuning.notes:
        print_line(note)
    source = "on a seed that the search never used" if tuning.is_confirmed else "of the search"
    print_line(
        f"Tried {format_count(tuning.deck_count, 'deck')} in "
        f"{format_count(tuning.game_count, 'game')}. The results for the tuned deck are from "
        f"{format_count(after.game_count, 'game')} {source}."
    )
    print_line(BOTS_DISCLAIMER)
    typer.echo(f"\nThe deck: {after.commands.deck}")
    typer.echo(f"Check it: {format_playtest_command(after.commands.deck, project_directory)}")
    if tuning.is_target_reached:
        typer.echo("To keep it, copy it into card_data/decks under a name of your own.")


def _describe_outcome(tuning: TuningResult) -> str:
    changes = format_count(len(tuning.changes), "change")
    if tuning.is_target_reached and not tuning.changes:
        return "It meets its target as it is."
    if tuning.is_target_reached:
        return (
            "It meets its target after "
            f"{changes}{', and fewer may be enough' * tuning.is_interrupted}:"
        )
    summary = (
        "Stopped before the target was reached"
        if tuning.is_interrupted
        else "The target was not reached"
    )
    if not tuning.changes:
        return f"{summary}, and no change brought it nearer."
    return f"{summary}. The nearest deck has {changes}:"
