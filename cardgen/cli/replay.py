"""The replay command."""

from dataclasses import asdict
from typing import Annotated

import typer

from cardgen.cli.common import DeckArgument, JsonOption, ProjectOption, open_deck, show_json
from cardgen.cli.number_options import create_integer_option
from cardgen.cli.playtest import BotsOption, SeedOption
from cardgen.cli.playtest_results import show_transcript_lines
from cardgen.core.formatting import format_count
from cardgen.playtest.options import DEFAULT_BOTS, DEFAULT_SEED, PlaytestOptions
lazy from cardgen.playtest.replay import replay_game

commands = typer.Typer()


@commands.command()
def replay(
    deck_name: DeckArgument = None,
    project_directory: ProjectOption = None,
    game: Annotated[
        int,
        create_integer_option(
            "--game", 17, "The number of the game in the playtest, starting at 1."
        ),
    ] = 1,
    players: Annotated[
        int | None,
        create_integer_option(
            "--players", 4, "The number of players. Default: the deck's smallest."
        ),
    ] = None,
    seed: SeedOption = DEFAULT_SEED,
    bots: BotsOption = DEFAULT_BOTS,
    hands: Annotated[
        bool, typer.Option("--hands", help="Show the player's cards at the start of each turn.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Replay one game of a playtest, move by move.

    Each finding of a playtest gives the command for a game that shows it. Exits with 1 if the
    game crashes.
    """
    project, deck = open_deck(project_directory, deck_name)
    players = deck.players[0] if players is None else players
    options = PlaytestOptions(players=players, seed=seed, bots=bots)
    transcript = replay_game(project, deck, options, game, hands)
    if as_json:
        run = {"deck": deck.id, "players": players, "seed": seed, "game": game, "bots": bots}
        show_json({"format": 1, **run, **asdict(transcript)})
    else:
        typer.echo(
            f"{deck.name}: game {game} of seed {seed}, {format_count(players, f'{bots} bot')}"
        )
        show_transcript_lines(transcript.lines)
    raise typer.Exit(int(transcript.ending == "crash"))
