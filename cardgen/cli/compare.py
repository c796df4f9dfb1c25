"""The compare command."""

from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli.common import JsonOption, ProjectOption, open_deck, show_diagnostics, show_json
from cardgen.cli.number_options import create_integer_option
from cardgen.cli.playtest import BotsOption, GamesOption, JobsOption, SeedOption
from cardgen.cli.playtest_results import (
    BOTS_DISCLAIMER,
    format_badge,
    open_progress_bar,
    print_line,
    print_table,
    show_finding,
)
from cardgen.core.formatting import format_list
from cardgen.playtest.options import DEFAULT_BOTS, DEFAULT_SEED, PlaytestOptions, resolve_game_count
from cardgen.playtest.statistics.formatting import format_estimate, format_player_counts
lazy from cardgen.catalog import load_deck
lazy from cardgen.playtest.comparison import Comparison, build_comparison_document, compare_decks

commands = typer.Typer()


@commands.command()
def compare(
    first: Annotated[str, typer.Argument(metavar="DECK", help="A deck's name, or its file.")],
    second: Annotated[str, typer.Argument(metavar="OTHER", help="The deck to compare it with.")],
    project_directory: ProjectOption = None,
    games: GamesOption = None,
    players: Annotated[
        int | None,
        create_integer_option(
            "--players",
            4,
            "Play only this player count. Default: every count that both decks support.",
        ),
    ] = None,
    seed: SeedOption = DEFAULT_SEED,
    other_seed: Annotated[
        int | None,
        create_integer_option(
            "--other-seed", 7, "The seed for OTHER. Default: the same as --seed.", "S"
        ),
    ] = None,
    jobs: JobsOption = None,
    bots: BotsOption = DEFAULT_BOTS,
    as_json: JsonOption = False,
) -> None:
    """Playtest two decks, and report their real differences.

    Exits with 1 if either deck's verdict is fail.
    """
    project, deck = open_deck(project_directory, first)
    other = load_deck(project, second)
    show_diagnostics(
        diagnostic for diagnostic in other.diagnostics if diagnostic not in deck.diagnostics
    )
    options = PlaytestOptions(resolve_game_count(games, bots), players, seed, jobs, bots)
    with open_progress_bar(f"Playing {deck.id} and {other.id}") as progress:
        comparison = compare_decks(project, deck, other, options, other_seed, progress)
    if as_json:
        show_json(build_comparison_document(comparison))
    else:
        _show_comparison(comparison, project_directory)
    raise typer.Exit(int("fail" in (comparison.first.verdict, comparison.second.verdict)))


def _show_comparison(comparison: Comparison, project_directory: Path | None) -> None:
    sides = (comparison.first, comparison.second)
    for side in sides:
        print_line(f"{format_badge(side.verdict)} {side.deck.id}. {side.headline}")
        for finding in side.findings:
            show_finding(side, finding, project_directory)
    for table in comparison.first.tables:
        typer.echo()
        heading = [
            format_player_counts([table.player_count]),
            *(side.deck.id for side in sides),
            "Change",
            "",
        ]
        rows = [
            [
                difference.name,
                difference.format_value(difference.first.value),
                difference.format_value(difference.second.value),
                format_estimate(difference.change, difference.format_change),
                typer.style("real", bold=True) if difference.is_real else difference.judgement,
            ]
            for difference in comparison.differences
            if difference.player_count == table.player_count
        ]
        print_table([heading, *rows])
    significant_names = format_list(
        dict.fromkeys(difference.name.lower() for difference in comparison.real_differences)
    )
    typer.echo()
    print_line(
        f"Real differences: {significant_names}."
        if significant_names
        else "No real difference was found."
    )
    print_line(
        "Other values are means, and proportions change by percentage points. Real: beyond "
        "chance and enough to notice. Slight: beyond chance, but small. Unclear: these games "
        "cannot tell."
    )
    print_line(f"{BOTS_DISCLAIMER} Intervals of changes are corrected for multiple comparisons.")
