"""Compares two decks at the same player counts."""

from dataclasses import dataclass, replace

from cardgen.catalog import Deck, Project
from cardgen.core.diagnostics import InputError
from cardgen.playtest.document import Json, build_summary_document, serialise_differences
from cardgen.playtest.jobs import ProgressCallback, plan_jobs, run_jobs, share_policy
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.runner import CAVEAT, Playtest, evaluate_playtest
from cardgen.playtest.statistics.differences import Difference, compute_differences
from cardgen.playtest.statistics.formatting import format_player_counts
from cardgen.playtest.status import FORMAT_VERSION


@dataclass(frozen=True)
class Comparison:
    first: Playtest
    second: Playtest
    differences: tuple[Difference, ...]

    @property
    def real_differences(self) -> list[Difference]:
        return [difference for difference in self.differences if difference.is_real]


def compare_decks(
    project: Project,
    first: Deck,
    second: Deck,
    options: PlaytestOptions,
    second_seed: int | None = None,
    progress: ProgressCallback | None = None,
) -> Comparison:
    shared_player_counts = tuple(players for players in first.players if players in second.players)
    if not shared_player_counts and options.players is None:
        raise InputError(
            f"'{first.id}' is for {format_player_counts(first.players)} and '{second.id}' for "
            f"{format_player_counts(second.players)}; name one table size for both with --players"
        )
    other_options = options if second_seed is None else replace(options, seed=second_seed)
    sides = (first, options), (second, other_options)
    plans = [
        plan_jobs(project, replace(deck, players=shared_player_counts), deck_options)
        for deck, deck_options in sides
    ]
    first_tables, second_tables, same_policy_tables = run_jobs(
        [*plans, share_policy(*plans)], options.jobs, progress
    )
    return Comparison(
        evaluate_playtest(project, first, options, first_tables),
        evaluate_playtest(project, second, other_options, second_tables),
        compute_differences(first_tables, same_policy_tables),
    )


def build_comparison_document(comparison: Comparison) -> Json:
    sides = (comparison.first, comparison.second)
    return {
        "format": FORMAT_VERSION,
        "games": comparison.first.options.games,
        "bots": comparison.first.options.bots,
        "caveat": CAVEAT,
        "decks": [build_summary_document(side) | {"seed": side.options.seed} for side in sides],
        "differences": serialise_differences(comparison.differences),
    }
