"""Caches a simulation's totals for later builds in which only text or images have changed."""

from collections.abc import Collection
from dataclasses import replace

from cardgen.core import cache
from cardgen.core.inputs import are_inputs_current
from cardgen.playtest.batch import SimulationJob
from cardgen.playtest.statistics.totals import SimulationTotals
from cardgen_engine.kernel.tracked_mapping import ALL_NAMES


def load_cached_totals(job: SimulationJob) -> SimulationTotals | None:
    """A game script may read a card's text, so the entry is validated against the fields that its
    games read.
    """
    cached: tuple[str, SimulationTotals] | None = cache.load_entry(_build_cache_key(job))
    if cached is None or cached[0] != _compute_behaviour_digest(
        job, (totals := cached[1]).fields_read
    ):
        return None
    if not are_inputs_current(totals.inputs, job.ruleset.project_directory):
        return None
    totals.job = replace(job, policy=totals.job.policy)
    return totals


def store_totals(totals: SimulationTotals) -> None:
    if not totals.crash_count:  # a crash message quotes card text
        cache.store_entry(
            _build_cache_key(totals.job),
            (_compute_behaviour_digest(totals.job, totals.fields_read), totals),
        )


def _build_cache_key(job: SimulationJob) -> object:
    return "games", replace(job, spec=b"", policy={}), job.ruleset.get_identity(job.deck, ())


def _compute_behaviour_digest(job: SimulationJob, fields_read: Collection[str]) -> str:
    """The training games may have read a field that no later game read."""
    fields = {*fields_read, *job.ruleset.find_referenced_fields() - {ALL_NAMES}}
    return cache.compute_key_digest(job.ruleset.get_identity(job.deck, fields))
