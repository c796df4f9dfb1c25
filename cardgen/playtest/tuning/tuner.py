"""Tunes a deck: validates the goals, runs the search and builds the result."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil, floor
from pathlib import Path
from typing import Any

from cardgen.catalog import Deck, Project
from cardgen.catalog.decks.serialisation import deck_to_data
from cardgen.core.diagnostics import InputError, SourceLocation
from cardgen.playtest.jobs import plan_jobs
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.parameters import (
    ParameterValues,
    TunableParameter,
    apply_parameters,
    format_parameter_value,
    restrict_player_count,
)
from cardgen.playtest.runner import Playtest, evaluate_playtest
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen.playtest.tuning.change_sets import to_parameter_values
from cardgen.playtest.tuning.constraints import (
    MIN_HALF_WIDTH,
    PASS_MARGIN,
    build_constraints,
)
from cardgen.playtest.tuning.evaluator import Candidate, CandidateEvaluator
from cardgen.playtest.tuning.obstacles import describe_obstacles
from cardgen.playtest.tuning.search import BASELINE_PLAYTESTS, TuningSearch
from cardgen.playtest.tuning.search_space import SearchSpace
from cardgen.playtest.workers import open_worker_pool

MIN_GAMES = 50
MAX_MINUTES = 10_000
_MINUTES_PATTERN = re.compile(
    r"(\d+(?:[.,]\d+)?)\s*(?:-|\u2013|\.\.|to)\s*(\d+(?:[.,]\d+)?)\s*(?:m|mins?|minutes)?"
)
# No copy count, rule or amount affects these findings.
_UNTUNABLE_CODES = ("not-simulated", "no-effect", "unread-rule")


@dataclass(frozen=True)
class TuningGoals:
    # The range for the median game, at every player count.
    minutes: tuple[float, float] | None = None
    vary: Sequence[str] = ()
    keep: Sequence[str] = ()


@dataclass(frozen=True)
class TuningResult:
    goals: TuningGoals
    before: Playtest
    after: Playtest  # its deck is the tuned one
    changes: ParameterValues
    is_target_reached: bool
    is_interrupted: bool  # by Ctrl-C
    is_confirmed: bool  # `after` comes from games that the search did not use
    obstacles: tuple[str, ...]
    notes: tuple[str, ...]
    deck_count: int
    game_count: int
    search_seed: int


def parse_minutes_range(text: str) -> tuple[float, float]:
    match = _MINUTES_PATTERN.fullmatch(text.strip().lower())
    if not match:
        raise InputError(f"--minutes is '{text}'; give the least and the most, such as 9-11")
    low, high = (float(end.replace(",", ".")) for end in match.groups())
    if not low < high <= MAX_MINUTES:
        fix = f"the first must be less than the second, and that at most {MAX_MINUTES:,}"
        raise InputError(f"--minutes is '{text}'; {fix}")
    return low, high


def tune_deck(
    project: Project,
    deck: Deck,
    goals: TuningGoals,
    options: PlaytestOptions,
    file: Path,
    on_improvement: Callable[[ParameterValues, bool], None] = lambda changes, passes: None,
) -> TuningResult:
    """Commands refer to the tuned deck as `file`.

    `on_improvement` is called for each better deck.
    """
    target_deck = _build_target_deck(project, deck, goals, options, file)
    search_space = SearchSpace(project, target_deck, goals.vary, goals.keep)
    search, is_interrupted = None, False
    try:
        with open_worker_pool(options.jobs) as pool:
            evaluator = CandidateEvaluator(project, target_deck, options, pool)
            before = _evaluate_tables(
                evaluator, target_deck, evaluator.play_baseline(BASELINE_PLAYTESTS * options.games)
            )
            evaluator.constraints = build_constraints(
                target_deck, before.tables, before.findings, options.games
            )
            search = TuningSearch(
                evaluator,
                before,
                partial(_get_finding_codes, evaluator),
                lambda best, passes: on_improvement(
                    to_parameter_values(evaluator.parameters, best.change_set), passes
                ),
            )
            finding_codes = (
                constraint.get_finding_code(measurement)
                for constraint, measurement in search.base.list_violations(PASS_MARGIN)
            )
            evaluator.parameters = search_space.list_parameters(
                [*finding_codes, *(["too-long", "too-short"] if goals.minutes else [])]
            )
            search.run()
    except KeyboardInterrupt:
        if search is None:
            raise
        is_interrupted = True
    return _build_result(search, goals, search_space, file, is_interrupted)


def _build_target_deck(
    project: Project, deck: Deck, goals: TuningGoals, options: PlaytestOptions, file: Path
) -> Deck:
    """Return `deck` with the requested player count and length limits."""
    plan_jobs(project, deck, options)
    if options.games < MIN_GAMES:
        raise InputError(
            f"--games is {options.games}; to tell decks apart, give {MIN_GAMES} or more"
        )
    if deck.location and deck.location.file.resolve() == file.resolve():
        raise InputError(f"the tuned deck would replace {file}; give another directory with -o")
    target_deck = restrict_player_count(project, deck, options.players)
    if not goals.minutes:
        return target_deck
    if goals.minutes[1] * 60 <= deck.playtest.setup_seconds:
        raise InputError(
            f"--minutes ends at {goals.minutes[1]:g}, and setting up alone takes "
            f"{deck.playtest.setup_seconds:g} seconds; ask for more, or lower setup_seconds under "
            "playtest in the deck"
        )
    return replace(
        apply_parameters(
            project,
            target_deck,
            {},
            playtest=_build_length_limits(project, target_deck, *goals.minutes),
        ),
        location=deck.location,
    )


def _build_length_limits(project: Project, deck: Deck, low: float, high: float) -> dict[str, Any]:
    low, high = (int(end) if end == int(end) else end for end in (low, high))
    return {
        **deck_to_data(project, deck).get("playtest", {}),
        "min_minutes": low,
        "max_minutes": high,
    }


def _evaluate_tables(
    evaluator: CandidateEvaluator, deck: Deck, tables: Sequence[TableStatistics]
) -> Playtest:
    options = replace(evaluator.options, games=tables[0].game_count, seed=tables[0].totals.job.seed)
    return evaluate_playtest(evaluator.project, deck, options, tables)


def _get_finding_codes(evaluator: CandidateEvaluator, candidate: Candidate) -> set[str]:
    playtest = _evaluate_tables(
        evaluator, evaluator.build_deck(candidate.change_set), candidate.statistics
    )
    return set(playtest.codes) - set(_UNTUNABLE_CODES)


def _build_result(
    search: TuningSearch,
    goals: TuningGoals,
    search_space: SearchSpace,
    file: Path,
    is_interrupted: bool,
) -> TuningResult:
    evaluator, best, project = search.evaluator, search.best, search.evaluator.project
    changes = to_parameter_values(evaluator.parameters, best.change_set)
    other_keys, notes = {}, []
    if (
        goals.minutes
        and search.has_passed
        and (widened := _widen_limits(best, *goals.minutes)) != goals.minutes
    ):
        other_keys["playtest"] = _build_length_limits(project, evaluator.deck, *widened)
        notes.append(
            f"The median of {evaluator.options.games:,} games strays too far to stay in that "
            f"range on every seed, so the deck's own limits are {widened[0]:g} and {widened[1]:g} "
            "minutes."
        )
    deck = replace(
        apply_parameters(project, evaluator.deck, changes, file.stem, **other_keys),
        location=SourceLocation(file),
    )
    after = _evaluate_tables(evaluator, deck, best.statistics or search.before.tables)
    is_target_reached = search.has_passed and not after.findings
    return TuningResult(
        goals=goals,
        before=search.before,
        after=after,
        changes=changes,
        is_target_reached=is_target_reached,
        is_interrupted=is_interrupted,
        is_confirmed=bool(best.tables),
        obstacles=()
        if is_target_reached
        else tuple(describe_obstacles(search, after, search_space, changes, is_interrupted)),
        notes=tuple(notes),
        deck_count=sum(bool(candidate.measurements) for candidate in evaluator.candidates.values()),
        game_count=evaluator.game_count,
        search_seed=evaluator.seed,
    )


def _widen_limits(best: Candidate, low: float, high: float) -> tuple[float, float]:
    """Limits that no playtest of this deck will cross by chance."""
    for constraint, (level, error) in best.measurements.items():
        if "too-long" in constraint.codes:
            lower_bound, upper_bound = (
                constraint.from_level(level + side * (MIN_HALF_WIDTH - 0.5) * error)
                for side in (-1, 1)
            )
            low = min(low, floor(10 * lower_bound) / 10)
            high = max(high, ceil(10 * upper_bound) / 10)
    return low, high


def describe_change(parameter: TunableParameter, value: Any) -> str:
    if parameter.kind != "copies":
        return (
            f"{parameter.title} from {format_parameter_value(parameter.current_value)} to "
            f"{format_parameter_value(value)}"
        )
    suffix = " of each" * (len(parameter.cards) > 1)
    copies = f"{value} {'copy' if value == 1 else 'copies'}{suffix}" if value else "none"
    return f"{parameter.name}: {copies}, in place of {parameter.current_value}"
