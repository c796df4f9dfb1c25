"""The play command: a person against bots, in the terminal."""

import secrets
import sys
from itertools import takewhile
from typing import Annotated

import typer

from cardgen.cli.common import DeckArgument, ProjectOption, open_deck
from cardgen.cli.number_options import create_integer_option
from cardgen.cli.playtest import BotsOption
from cardgen.cli.playtest_results import print_line, show_transcript_lines
from cardgen.core.formatting import format_count, format_shell_command
from cardgen.playtest.options import DEFAULT_BOTS, PlaytestOptions
from cardgen_engine.kernel.observations import describe_table
from cardgen_engine.kernel.transcript import CRASH, TranscriptLine
lazy from cardgen.playtest.commands import format_deck_argument
lazy from cardgen.playtest.play_session import start_play_session
lazy from cardgen_engine.play_session import PlaySession

commands = typer.Typer()

_UNDO_INPUTS, _QUIT_INPUTS = ("u", "undo"), ("q", "quit", "exit")


@commands.command()
def play(
    deck_name: DeckArgument = None,
    project_directory: ProjectOption = None,
    players: Annotated[
        int | None,
        create_integer_option(
            "--players", 4, "The number of players, including you. Default: the deck's smallest."
        ),
    ] = None,
    seed: Annotated[
        int | None,
        create_integer_option(
            "--seed",
            7,
            "The same seed and choices give the same game. Default: a random seed.",
            "S",
        ),
    ] = None,
    seat: Annotated[int, create_integer_option("--seat", 2, "Yours, from 1.")] = 1,
    bots: BotsOption = DEFAULT_BOTS,
) -> None:
    """Play a deck yourself, against bots.

    Answer each question with an option's number, u to undo, or q to quit. Exits with 1 if the game
    crashes.
    """
    project, deck = open_deck(project_directory, deck_name)
    players = deck.players[0] if players is None else players
    seed = secrets.randbelow(100_000) if seed is None else seed
    session = start_play_session(
        project, deck, PlaytestOptions(players=players, seed=seed, bots=bots), seat
    )
    opponents_text = f", with {format_count(players - 1, f'{bots} bot')}" if players > 1 else ""
    typer.echo(f"{deck.name}, seed {seed}. You are Player {seat}{opponents_text}.")
    try:
        crashed = _run_session(session)
    finally:
        replay_command = format_shell_command(
            *("play", format_deck_argument(project, deck), "--players", players, "--seed", seed),
            *(("--seat", seat) if seat != 1 else ()),
            *(("--bots", bots) if bots != DEFAULT_BOTS else ()),
            *(("--project", project_directory) if project_directory else ()),
        )
        typer.echo(f"\nTo play this deal again: {replay_command}")
    raise typer.Exit(int(crashed))


def _run_session(session: PlaySession) -> bool:
    """Returns whether the game crashed."""
    printed_lines: tuple[TranscriptLine, ...] = ()
    while True:
        observation = session.observation
        # The last printed line may have been extended since.
        pairs = zip(printed_lines, observation.lines, strict=False)
        unchanged_count = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        typer.echo()
        show_transcript_lines(
            observation.lines[unchanged_count:],
            observation.lines[unchanged_count - 1].turn if unchanged_count else 0,
        )
        printed_lines = observation.lines
        if observation.ending:
            return observation.ending == CRASH
        _show_decision(session)
        if not _prompt_for_action(session):
            typer.echo("You left the game unfinished.")
            return False


def _show_decision(session: PlaySession) -> None:
    observation, display_names = session.observation, session.words
    typer.echo()
    for line in describe_table(observation.scene, display_names):
        print_line(line, 2, 6)
    typer.echo(f"\n{observation.prompt}")
    for number, option in enumerate(observation.options, 1):
        description = display_names.about.get(option.card or "")
        print_line(
            f"{number:>3}) {option.text}" + f": {description}" * bool(description), hanging=5
        )


def _prompt_for_action(session: PlaySession) -> bool:
    """Returns False if the user quits."""
    numbers = {str(index + 1): index for index in range(len(session.observation.options))}
    while True:
        typer.echo(f"Choose 1 to {len(numbers)}, u to undo or q to quit: ", nl=False)
        line = sys.stdin.readline()
        reply = line.strip().lower().rstrip(".")
        if not (line and sys.stdin.isatty()):
            typer.echo(reply)  # echo the input, as a terminal would
        if not line or reply in _QUIT_INPUTS:
            return False
        if reply in numbers:
            session.choose_option(numbers[reply])
            return True
        if reply not in _UNDO_INPUTS:
            typer.echo("That is not one of the options." if reply else "Type an option's number.")
        elif session.undo_choice():
            typer.echo("Your last choice was undone.")
            return True
        else:
            typer.echo("There is nothing to undo.")
