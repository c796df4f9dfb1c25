"""The playtest command, and the options of all commands that play games."""

from typing import Annotated

import typer

from cardgen.cli.common import (
    DeckArgument,
    JsonOption,
    OutputOption,
    ProjectOption,
    open_deck,
    resolve_output_directory,
    show_diagnostics,
    show_json,
)
from cardgen.cli.engine_hint import RunTimer
from cardgen.cli.number_options import create_integer_option
from cardgen.cli.playtest_results import open_progress_bar, show_verdict
from cardgen.playtest.options import (
    DEFAULT_BOTS,
    DEFAULT_GAMES,
    DEFAULT_SEED,
    SEARCH_GAMES,
    SKILL_GAMES,
    PlaytestOptions,
    resolve_game_count,
)
lazy from cardgen.core.artifacts import write_files
lazy from cardgen.pipeline.orphans import make_deck_marker
lazy from cardgen.playtest.document import build_playtest_document
lazy from cardgen.playtest.runner import run_playtest
lazy from cardgen.report import PLAYTEST_HTML_NAME, build_playtest_report

commands = typer.Typer()


GamesOption = Annotated[
    int | None,
    create_integer_option(
        "--games",
        1000,
        "Games to play for each player count. "
        f"Default: {DEFAULT_GAMES}; {SEARCH_GAMES} with search bots.",
    ),
]
PlayersOption = Annotated[
    int | None,
    create_integer_option(
        "--players", 4, "Play only this player count. Default: every count that the deck supports."
    ),
]
SeedOption = Annotated[
    int, create_integer_option("--seed", 7, "The same seed gives the same games.", "S")
]
JobsOption = Annotated[
    int | None,
    create_integer_option("--jobs", 2, "Processes to use. Default: one for each core.", "J"),
]
BotsOption = Annotated[
    str,
    typer.Option(
        "--bots",
        metavar="NAME",
        help="Who plays: default (sensible), random (any legal choice) "
        "or search (looks ahead; slow).",
    ),
]


@commands.command()
def playtest(
    deck_name: DeckArgument = None,
    project_directory: ProjectOption = None,
    output: OutputOption = None,
    games: GamesOption = None,
    players: PlayersOption = None,
    seed: SeedOption = DEFAULT_SEED,
    jobs: JobsOption = None,
    bots: BotsOption = DEFAULT_BOTS,
    without: Annotated[
        list[str] | None,
        typer.Option(
            "--without",
            metavar="CARD",
            help="Also measure the deck without this card or colour family. May be repeated.",
        ),
    ] = None,
    without_each: Annotated[
        bool,
        typer.Option(
            "--without-each", help="Apply --without to every card that has an effect. Slow."
        ),
    ] = False,
    skill: Annotated[
        bool,
        typer.Option(
            "--skill",
            help="Also measure whether choices matter: seat one search bot among random ones, for "
            f"up to {SKILL_GAMES[-1]} games unless --games is given.",
        ),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Let bots play a deck, and report whether it is safe to print.

    Writes playtest.json and playtest.html. Exits with 1 if the verdict is fail.
    """
    project, deck = open_deck(project_directory, deck_name)
    options = PlaytestOptions(
        resolve_game_count(games, bots),
        players,
        seed,
        jobs,
        bots,
        tuple(without or ()),
        without_each,
        ((games,) if games else SKILL_GAMES) if skill else (),
    )
    directory = resolve_output_directory(output, deck)
    timer = RunTimer()
    with open_progress_bar(f"Playing {deck.id}") as progress:
        result = run_playtest(project, deck, options, progress)
    try:
        artifacts = build_playtest_report(project, result)
        write_files(directory, artifacts, make_deck_marker(project, deck, directory))
    finally:  # a full disk must not lose the verdict, nor a closed pipe the files
        if not as_json:
            show_verdict(result, project_directory)
    show_diagnostics(artifacts.diagnostics)
    if as_json:
        show_json(build_playtest_document(result))
    else:
        typer.echo(f"\nCharts and every card's statistics: {directory / PLAYTEST_HTML_NAME}")
    timer.suggest_compiled_engine([deck])
    raise typer.Exit(int(result.verdict == "fail"))
