"""Plans a deck's simulation jobs, and runs them."""

import pickle
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from cardgen.catalog import NO_GAME, Deck, Project, build_deck_spec
from cardgen.core import limits
from cardgen.core.diagnostics import (
    Diagnostic,
    InputError,
    SourceLocation,
    describe_unknown,
    raise_on_errors,
)
from cardgen.core.inputs import InputDigests, merge_digests
from cardgen.playtest.batch import SimulationJob, play_batch, train_policy
from cardgen.playtest.families import list_families
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen.playtest.statistics.totals import SimulationTotals
from cardgen.playtest.totals_cache import load_cached_totals, store_totals
from cardgen.playtest.workers import get_worker_count, map_in_order, open_worker_pool
from cardgen_engine.bots.learned import transfer_policy
from cardgen_engine.kernel.ruleset import ScriptLoadError, can_form_teams
from cardgen_engine.kernel.simulation import BOTS, DEFAULT_BOT, SEARCH_BOT

ProgressCallback = Callable[[int, int], None]  # takes the completed and total game counts

MIN_BATCHES = 25  # enough to estimate an interval from their variance
MAX_BATCH_SIZE = 200
MIN_GAMES_FOR_WORKERS = 300  # fewer games finish before a worker has started


def plan_jobs(project: Project, deck: Deck, options: PlaytestOptions) -> list[SimulationJob]:
    """Return one job per player count, or raise InputError with every reason why `deck` cannot be
    played with `options`.
    """
    if deck.game == NO_GAME:
        message = (
            f"deck '{deck.id}' has no playtest, because it sets 'game: {NO_GAME}'. "
            "To have one, name a game there: a bundled one, or your own file in card_data/games"
        )
        raise InputError(Diagnostic(message, deck.location))
    raise_on_errors(map(Diagnostic, _find_option_errors(options, deck.ruleset.players)))
    spec = build_deck_spec(deck)
    player_counts = deck.players if options.players is None else (options.players,)
    errors = (
        _find_team_error(deck, players) or deck.ruleset.find_deal_error(spec, players)
        for players in player_counts
    )
    raise_on_errors(
        Diagnostic(error_message, deck.location, f"deck '{deck.id}'")
        for error_message in errors
        if error_message
    )

    family_indices = {card.id: n for n, family in enumerate(list_families(deck)) for card in family}
    settings = deck.playtest
    seconds = (  # in the order of `SimulationConfig.action_durations`
        settings.setup_seconds,
        settings.turn_seconds,
        settings.play_seconds,
        settings.draw_seconds,
        settings.choice_seconds,
        settings.shuffle_seconds,
    )
    pickled_spec = pickle.dumps((deck.ruleset, spec))
    jobs = [
        SimulationJob(
            spec=pickled_spec,
            player_count=players,
            game_count=options.games,
            seed=options.seed,
            bots=options.bots,
            family_indices=tuple(family_indices[card.id] for card in spec.cards),
            action_durations=tuple(round(10 * duration) for duration in seconds),
            large_hand_size=settings.huge_hand // 2,
        )
        for players in player_counts
    ]
    try:
        _ = jobs[0].game  # this loads the game script
    except ScriptLoadError as error:
        raise InputError(describe_load_error(error, project.directory)) from None
    return jobs


def describe_load_error(error: ScriptLoadError, project_directory: Path) -> Diagnostic:
    file, line = error.location
    return Diagnostic(error.message, SourceLocation(project_directory / file, line))


def share_policy(
    base_jobs: Sequence[SimulationJob], jobs: Sequence[SimulationJob]
) -> list[SimulationJob]:
    """Make `jobs` use the policies of `base_jobs`.

    Separately trained policies differ randomly, which would look like a difference between the
    decks.
    """
    return [
        replace(job, policy_source=base_job.spec)
        if job.bots == DEFAULT_BOT
        and job.game.needs_training
        and job.ruleset.id == base_job.ruleset.id
        else job
        for base_job, job in zip(base_jobs, jobs, strict=True)
    ]


def _find_team_error(deck: Deck, players: int) -> str:
    size = deck.capabilities.team_size
    if can_form_teams(size, players):
        return ""
    return f"{players} players do not make two or more teams of {size}; try --players {2 * size}"


def _find_option_errors(options: PlaytestOptions, player_range: range) -> Iterator[str]:
    if options.games < 1:
        yield f"--games is {options.games}; it must be at least 1"
    if options.games > limits.MAX_GAMES:
        yield f"--games is {options.games:,}, over the limit of {limits.MAX_GAMES:,}; try 10,000"
    if options.jobs is not None and options.jobs < 1:
        yield f"--jobs is {options.jobs}; it must be at least 1"
    if options.players is not None and options.players not in player_range:
        yield f"--players is {options.players}; it must be {player_range[0]} to {player_range[-1]}"
    if options.bots not in BOTS:
        yield f"--bots: {describe_unknown('bot', options.bots, BOTS)}"


def run_jobs(
    plans: Sequence[Sequence[SimulationJob]],
    jobs: int | None,
    progress: ProgressCallback | None = None,
    executor: Executor | None = None,
) -> list[list[TableStatistics]]:
    """Batch boundaries depend only on the game count, so the number of workers cannot change a
    result.
    """
    distinct = [plan for index, plan in enumerate(plans) if plan not in plans[:index]]
    requested_jobs = [job for plan in distinct for job in plan]
    # A policy that decks share must be trained in this run, so several plans bypass the cache.
    cached_totals = [
        None if len(distinct) > 1 else load_cached_totals(job) for job in requested_jobs
    ]
    pending_jobs = [
        job for job, cached in zip(requested_jobs, cached_totals, strict=True) if cached is None
    ]
    completed_games, total_games = 0, sum(job.game_count for job in pending_jobs)
    uses_search = any(SEARCH_BOT in job.bots for job in pending_jobs)
    if jobs is None and total_games < MIN_GAMES_FOR_WORKERS and not uses_search:
        jobs = 1
    if progress:
        progress(completed_games, total_games)
    max_pending = 3 * get_worker_count(jobs)
    with nullcontext(executor) if executor else open_worker_pool(jobs) as pool:
        totals = [
            SimulationTotals(job, inputs)
            for job, inputs in _attach_policies(pending_jobs, pool, max_pending)
        ]
        pending_totals: deque[SimulationTotals] = deque()

        def generate_tasks() -> Iterator[tuple[SimulationJob, range]]:
            for total in totals:
                for games in _split_into_batches(total.job.game_count):
                    if not total.is_aborted:
                        pending_totals.append(total)
                        yield total.job, games

        for batch, inputs in map_in_order(pool, play_batch, generate_tasks(), max_pending):
            # Discard batches that were already queued at the abort.
            if not (total := pending_totals.popleft()).is_aborted:
                total.add_batch(batch)
                total.inputs = merge_digests(total.inputs, inputs)
                completed_games += batch.size
            if progress:
                progress(completed_games, total_games)
    for total in totals:
        store_totals(total)
    new_totals = iter(totals)
    statistics = (TableStatistics(cached or next(new_totals)) for cached in cached_totals)
    played = [[next(statistics) for _ in plan] for plan in distinct]
    return [played[distinct.index(plan)] for plan in plans]


def _attach_policies(
    jobs: Sequence[SimulationJob], pool: Executor, max_pending: int
) -> Iterator[tuple[SimulationJob, InputDigests]]:
    training_jobs = {
        (t.spec, t.player_count): t for t in jobs if t.bots == DEFAULT_BOT and t.game.needs_training
    }
    policies = dict(
        zip(
            training_jobs,
            map_in_order(pool, train_policy, training_jobs.values(), max_pending),
            strict=True,
        )
    )
    for job in jobs:
        key = job.spec, job.player_count
        policy, inputs = policies[key] if job.bots == DEFAULT_BOT and key in policies else ({}, {})
        if job.policy_source:
            policy = transfer_policy(policies[job.policy_source, job.player_count][0], policy)
        yield replace(job, policy=policy), inputs


def _split_into_batches(game_count: int) -> Iterator[range]:
    size = min(max(game_count // MIN_BATCHES, 1), MAX_BATCH_SIZE)
    return (range(first, min(first + size, game_count)) for first in range(0, game_count, size))
