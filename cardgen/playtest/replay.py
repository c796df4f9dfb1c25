"""Replays one game of a playtest as a transcript."""

from dataclasses import replace

from cardgen.catalog import Deck, Project
from cardgen.core.diagnostics import InputError
from cardgen.playtest.batch import train_policy
from cardgen.playtest.display_names import build_display_names
from cardgen.playtest.jobs import plan_jobs
from cardgen.playtest.options import PlaytestOptions
from cardgen_engine.kernel.transcript import Transcript


def replay_game(
    project: Project,
    deck: Deck,
    options: PlaytestOptions,
    game_number: int,
    show_hands: bool = False,
) -> Transcript:
    """`game_number` is 1-based, as in findings.

    The player count is the first that `options` selects.
    """
    if game_number < 1:
        raise InputError(f"--game is {game_number}; games are numbered from 1")
    job = plan_jobs(project, deck, options)[0]
    config = replace(job.get_game_config(game_number - 1), policy=train_policy(job)[0])
    return job.game.replay_game(config, build_display_names(project, deck), show_hands)
