"""The tune command."""

from typing import Annotated

import typer

from cardgen.cli.common import (
    EXIT_INTERRUPTED,
    DeckArgument,
    JsonOption,
    OutputOption,
    ProjectOption,
    open_deck,
    resolve_output_directory,
    show_json,
)
from cardgen.cli.engine_hint import RunTimer
from cardgen.cli.number_options import create_integer_option
from cardgen.cli.playtest import BotsOption, JobsOption, PlayersOption, SeedOption
from cardgen.playtest.options import (
    DEFAULT_BOTS,
    DEFAULT_GAMES,
    DEFAULT_SEED,
    PlaytestOptions,
    resolve_game_count,
)
lazy from cardgen.cli.balance_results import show_improvement, show_tuning
lazy from cardgen.core.artifacts import write_files
lazy from cardgen.playtest.tuning import tuner
lazy from cardgen.playtest.tuning.document import (
    TUNED_DECK_NAME,
    build_tuning_artifacts,
    build_tuning_document,
)

commands = typer.Typer()


@commands.command()
def tune(
    deck_name: DeckArgument = None,
    project_directory: ProjectOption = None,
    output: OutputOption = None,
    minutes: Annotated[
        str | None,
        typer.Option(
            "--minutes",
            metavar="LOW-HIGH",
            help="The target length of the median game in minutes, such as 9-11.",
        ),
    ] = None,
    players: PlayersOption = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            "--vary",
            metavar="WHAT",
            help="The parameters to tune: copies, copies:CARD, rule:NAME or adjust:CARD.KEY, the "
            "last three with or without =A,B,C. May be repeated. Default: copies, and the "
            "house rules that affect a finding.",
        ),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(
            "--keep",
            metavar="CARD",
            help="A card, a colour family or rule:NAME to leave unchanged. May be repeated.",
        ),
    ] = None,
    games: Annotated[
        int | None,
        create_integer_option(
            "--games",
            1000,
            "The number of games in each playtest. The search runs up to about 80 playtests. "
            f"Default: {DEFAULT_GAMES}.",
        ),
    ] = None,
    seed: SeedOption = DEFAULT_SEED,
    jobs: JobsOption = None,
    bots: BotsOption = DEFAULT_BOTS,
    as_json: JsonOption = False,
) -> None:
    """Find the smallest change that clears a deck's findings.

    It can also target a game length. Writes the deck file tuned.yaml, and does not change your
    files. After Ctrl-C, tuned.yaml contains the best deck so far. Exits with 1 if the target
    was not reached.
    """
    goals = tuner.TuningGoals(
        None if minutes is None else tuner.parse_minutes_range(minutes), vary or (), keep or ()
    )
    project, deck = open_deck(project_directory, deck_name)
    options = PlaytestOptions(resolve_game_count(games, bots), players, seed, jobs, bots)
    directory = resolve_output_directory(output, deck)
    timer = RunTimer()
    tuning = tuner.tune_deck(
        project, deck, goals, options, directory / TUNED_DECK_NAME, show_improvement
    )
    try:
        write_files(directory, build_tuning_artifacts(project, tuning))
    finally:
        if as_json:
            show_json(build_tuning_document(tuning))
        else:
            show_tuning(tuning, project_directory)
    timer.suggest_compiled_engine([deck])
    raise typer.Exit(
        EXIT_INTERRUPTED if tuning.is_interrupted else int(not tuning.is_target_reached)
    )
