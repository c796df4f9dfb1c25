"""The sweep command."""

from enum import StrEnum
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from cardgen.cli.common import JsonOption, ProjectOption, open_project, show_diagnostics, show_json
from cardgen.cli.engine_hint import RunTimer
from cardgen.cli.number_options import create_integer_option
from cardgen.cli.playtest import BotsOption, JobsOption, PlayersOption, SeedOption
from cardgen.cli.playtest_results import (
    format_badge,
    open_progress_bar,
    print_line,
    print_table,
    show_finding,
)
from cardgen.core.diagnostics import InputError
from cardgen.core.formatting import format_count
from cardgen.playtest.options import (
    DEFAULT_BOTS,
    DEFAULT_GAMES,
    DEFAULT_SEED,
    PlaytestOptions,
    resolve_game_count,
)
from cardgen.playtest.statistics.formatting import format_number, format_points
lazy from cardgen.catalog import load_deck
lazy from cardgen.cli.balance_results import show_value_sweep
lazy from cardgen.core.artifacts import write_files
lazy from cardgen.playtest.sweep import (
    Sweep,
    build_sweep_artifacts,
    build_sweep_document,
    sweep_decks,
    sweep_packs,
    sweep_values,
)
lazy from cardgen.report.sweep_page import SWEEP_HTML_NAME, add_sweep_page

commands = typer.Typer()

SWEEP_GAMES = 250
_MAX_EXPLAINED_DECKS = 3


class SweepMode(StrEnum):
    DECKS = "decks"
    PACKS = "packs"
    PAIRS = "pairs"


@commands.command()
def sweep(
    project_directory: ProjectOption = None,
    over: Annotated[
        SweepMode,
        typer.Option(
            "--over",
            help="decks: every deck file. packs: the base with each other pack. pairs: "
            "combinations that together cover every valid pair of packs.",
        ),
    ] = SweepMode.DECKS,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            "--vary",
            metavar="WHAT=A,B,C",
            help="Play the base deck with each value of copies:CARD, rule:NAME or "
            "adjust:CARD.KEY. Repeat it for every combination.",
        ),
    ] = None,
    base: Annotated[
        str | None,
        typer.Option(
            "--base",
            metavar="DECK",
            help="For --vary, packs and pairs: the deck whose packs, game, rules and player "
            "counts every combination has. Default: the project's default deck.",
        ),
    ] = None,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="DIR", help="Where to write sweep.json."),
    ] = Path("build/sweep"),
    games: Annotated[
        int | None,
        create_integer_option(
            "--games",
            1000,
            f"Games for each player count. Default: {DEFAULT_GAMES}; {SWEEP_GAMES} for pairs.",
        ),
    ] = None,
    players: PlayersOption = None,
    seed: SeedOption = DEFAULT_SEED,
    jobs: JobsOption = None,
    bots: BotsOption = DEFAULT_BOTS,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 on a warning too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Playtest every deck, mixes of packs, or a range of values.

    Ranks the decks that have findings. Exits with 1 if any fails, so it suits continuous
    integration.
    """
    if vary and over is not SweepMode.DECKS:
        raise InputError("--vary and --over are two kinds of sweep; give one of them")
    if base is not None and over is SweepMode.DECKS and not vary:
        raise InputError("--base is for combinations; add --vary, --over packs or --over pairs")
    games = resolve_game_count(
        games, bots, SWEEP_GAMES if over is SweepMode.PAIRS else DEFAULT_GAMES
    )
    project = open_project(project_directory)
    options = PlaytestOptions(games, players, seed, jobs, bots)
    timer = RunTimer()
    with open_progress_bar(f"Playing the {'values' if vary else over}") as progress:
        if vary:
            deck = load_deck(project, base)
            result = sweep_values(project, deck, vary, options, output, progress)
        elif over is SweepMode.DECKS:
            result = sweep_decks(project, options, progress)
        else:
            deck = load_deck(project, base)
            result = sweep_packs(project, deck, over is SweepMode.PAIRS, options, output, progress)
    show_diagnostics(result.diagnostics)
    try:
        artifacts = build_sweep_artifacts(project, result, output)
        written = write_files(
            output, add_sweep_page(project, result, artifacts) if vary else artifacts
        )
    finally:
        if vary and not as_json:
            show_value_sweep(result)
        elif not as_json:
            _show_sweep(result, project_directory)
    if as_json:
        show_json(build_sweep_document(result))
    else:
        if vary:
            typer.echo(f"How length and fairness respond: {output / SWEEP_HTML_NAME}")
            typer.echo(f"Each deck's file: {output / 'combinations'}")
        typer.echo(f"All findings and statistics: {written[0]}")
    timer.suggest_compiled_engine(entry.playtest.deck for entry in result.entries)
    raise typer.Exit(int(result.verdict == "fail" or (strict and result.verdict == "warn")))


def _show_sweep(sweep: Sweep, project_directory: Path | None) -> None:
    rows = [["", "Deck", "Minutes", "On the base" if sweep.base else "", "Findings"]]
    for entry in sweep.entries:
        playtest = entry.playtest
        minutes = fmean(table.minutes.median.value for table in playtest.tables)
        lengths = [item for item in entry.base_differences if item.metric_id == "minutes"]
        change = ""
        if any(item.is_real for item in lengths):
            base = fmean(item.first.value for item in lengths)
            change = f"{format_points(minutes / base - 1)}%"
        codes = ", ".join(playtest.codes)
        name = playtest.deck.name if sweep.base else playtest.deck.id
        rows.append([format_badge(playtest.verdict), name, format_number(minutes), change, codes])
    print_table(rows, indent=0)
    with_findings = [entry.playtest for entry in sweep.entries if entry.playtest.findings]
    for playtest in with_findings[:_MAX_EXPLAINED_DECKS]:
        deck = playtest.deck
        typer.echo(f"\n{deck.name}" if sweep.base else f"\n{deck.name} ({deck.id})")
        show_finding(playtest, playtest.findings[0], project_directory)
    verdicts = [entry.playtest.verdict for entry in sweep.entries]
    verdict_counts = ", ".join(
        f"{verdicts.count(item)} {item}" for item in ("fail", "warn", "pass")
    )
    real_only = ", and a change is shown only where it is real" if sweep.base else ""
    typer.echo()
    print_line(
        f"{format_count(len(verdicts), 'deck')}: {verdict_counts}. Minutes are medians of bot "
        f"games, averaged over the player counts{real_only}."
    )
