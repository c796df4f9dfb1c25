"""Playtests many decks in one run, and ranks them by severity."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod
from pathlib import Path
from statistics import fmean

from cardgen.catalog import NO_GAME, Deck, Project, list_deck_names, load_deck
from cardgen.catalog.decks.serialisation import serialise_deck
from cardgen.core.artifacts import ArtifactGroup
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation, raise_on_errors
from cardgen.playtest.combinations import PackCombiner
from cardgen.playtest.document import (
    Json,
    build_summary_document,
    build_table_summary,
    encode_json,
    serialise_differences,
)
from cardgen.playtest.findings.finding import VERDICTS
from cardgen.playtest.jobs import ProgressCallback, plan_jobs, run_jobs, share_policy
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.parameters import (
    ALL_COPIES,
    MAX_VALUES,
    ParameterValues,
    TunableParameter,
    apply_parameters,
    format_parameter_value,
    parse_parameters,
    restrict_player_count,
)
from cardgen.playtest.runner import CAVEAT, Playtest, evaluate_playtest
from cardgen.playtest.statistics.differences import MAIN_METRICS, Difference, compute_differences
from cardgen.playtest.status import FORMAT_VERSION

SWEEP_JSON_NAME = "sweep.json"


@dataclass(frozen=True)
class SweepEntry:
    playtest: Playtest
    base_differences: tuple[Difference, ...] = ()
    parameter_values: ParameterValues = field(default_factory=dict)


@dataclass(frozen=True)
class Sweep:
    # The most severe first, or in the order of the parameters' values.
    entries: tuple[SweepEntry, ...]
    base: Deck | None  # the deck that the combinations extend
    diagnostics: tuple[Diagnostic, ...]
    parameters: tuple[TunableParameter, ...] = ()
    baseline: SweepEntry | None = None  # the unchanged base deck, if parameters were varied

    @property
    def verdict(self) -> str:
        return min((entry.playtest.verdict for entry in self.entries), key=VERDICTS.index)

    @property
    def rows(self) -> list[SweepEntry]:
        """The entries, preceded by `baseline` unless it is one of them."""
        includes_baseline = any(map(is_unchanged, self.entries))
        return [
            *([self.baseline] if self.baseline and not includes_baseline else []),
            *self.entries,
        ]


def is_unchanged(entry: SweepEntry) -> bool:
    return all(
        format_parameter_value(value) == format_parameter_value(parameter.current_value)
        for parameter, value in entry.parameter_values.items()
    )


def sweep_decks(
    project: Project, options: PlaytestOptions, progress: ProgressCallback | None
) -> Sweep:
    """Playtest every deck file that has a game."""
    decks, plans, load_diagnostics = [], [], []
    for name in list_deck_names(project):
        try:
            deck = load_deck(project, name)
            if deck.game == NO_GAME:
                message = f"deck '{deck.id}' has no playtest, because it sets 'game: {NO_GAME}'"
                load_diagnostics.append(Diagnostic(message, level="note"))
            else:
                plans.append(plan_jobs(project, deck, options))
                decks.append(deck)
        except InputError as error:
            load_diagnostics += error.diagnostics
    if not decks:
        load_diagnostics.append(Diagnostic("there is no deck to playtest"))
    diagnostics = raise_on_errors(load_diagnostics)
    played = zip(decks, run_jobs(plans, options.jobs, progress), strict=True)
    entries = [
        SweepEntry(evaluate_playtest(project, deck, options, tables)) for deck, tables in played
    ]
    return Sweep(tuple(sorted(entries, key=_get_severity_key)), None, diagnostics)


def sweep_packs(
    project: Project,
    base: Deck,
    pairs: bool,
    options: PlaytestOptions,
    directory: Path,
    progress: ProgressCallback | None,
) -> Sweep:
    """Playtest combinations of packs with those of `base`.

    Replay commands refer to deck files in `directory`.
    """
    plan_jobs(project, base, options)  # fail early on errors that every combination would have
    combiner = PackCombiner(project, base)
    decks = [
        replace(deck, location=SourceLocation(directory / _get_deck_file_name(deck)))
        for deck in (
            combiner.build_pairwise_decks() if pairs else combiner.build_single_pack_decks()
        )
    ]
    if not decks:
        raise InputError(
            combiner.diagnostics or f"the packs of '{base.id}' make no deck by themselves"
        )
    entries = _compare_with_first(project, decks, options, progress)
    return Sweep(
        tuple(sorted(entries, key=_get_severity_key)), decks[0], tuple(combiner.diagnostics)
    )


def sweep_values(
    project: Project,
    base: Deck,
    specifiers: Sequence[str],
    options: PlaytestOptions,
    directory: Path,
    progress: ProgressCallback | None,
) -> Sweep:
    """Playtest each combination of parameter values.

    Commands refer to deck files in `directory`.
    """
    plan_jobs(project, base, options)
    if ALL_COPIES in (text.strip().lower() for text in specifiers):
        raise InputError(
            "--vary copies is for tune; to sweep, name a card and its counts, as in "
            f"--vary copies:{base.cards[0].family or base.cards[0].id}=1,2,3"
        )
    parameters = parse_parameters(project, base, specifiers)
    raise_on_errors(
        Diagnostic(
            f"--vary {text}: add the values to play, as in "
            f"{text}={format_parameter_value(parameter.current_value)},..."
        )
        for text, parameter in zip(specifiers, parameters, strict=True)
        if not parameter.values
    )
    if (count := prod(len(parameter.values) for parameter in parameters)) > MAX_VALUES:
        raise InputError(
            f"--vary gives {count:,} combinations, and the most is {MAX_VALUES}; "
            "give fewer values, or let 'cardgen tune' search them"
        )
    combinations = [
        dict(zip(parameters, values, strict=True))
        for values in product(*(v.values for v in parameters))
    ]
    narrowed = restrict_player_count(project, base, options.players)
    decks = [
        apply_parameters(project, narrowed, combination, f"{base.id}-{n}")
        for n, combination in enumerate(combinations, 1)
    ]
    decks = [
        replace(deck, location=SourceLocation(directory / _get_deck_file_name(deck)))
        for deck in decks
    ]
    base_messages = {diagnostic.message for diagnostic in base.diagnostics}
    new_warnings = {
        p.message: p for deck in decks for p in deck.diagnostics if p.message not in base_messages
    }
    baseline, *entries = (
        replace(entry, parameter_values=parameter_values)
        for entry, parameter_values in zip(
            _compare_with_first(project, [base, *decks], options, progress),
            [{parameter: parameter.current_value for parameter in parameters}, *combinations],
            strict=True,
        )
    )
    return Sweep(tuple(entries), base, tuple(new_warnings.values()), tuple(parameters), baseline)


def _compare_with_first(
    project: Project,
    decks: Sequence[Deck],
    options: PlaytestOptions,
    progress: ProgressCallback | None,
) -> list[SweepEntry]:
    plans = [plan_jobs(project, deck, options) for deck in decks]
    same_policy_plans = [share_policy(plans[0], plan) for plan in plans[1:]]
    played = run_jobs([*plans, *same_policy_plans], options.jobs, progress)
    changes = (
        compute_differences(played[0], same_policy_tables, MAIN_METRICS, len(same_policy_plans))
        for same_policy_tables in played[len(plans) :]
    )
    return [
        SweepEntry(evaluate_playtest(project, deck, options, tables), base_differences)
        for deck, tables, base_differences in zip(decks, played, [(), *changes], strict=False)
    ]


def _get_severity_key(entry: SweepEntry) -> tuple[int, float, float]:
    playtest = entry.playtest
    severity = playtest.findings[0].severity if playtest.findings else 0
    minutes = fmean(table.minutes.median.value for table in playtest.tables)
    return VERDICTS.index(playtest.verdict), -severity, -minutes


def _get_deck_file_name(deck: Deck) -> str:
    return f"combinations/{deck.id}.yaml"


def build_sweep_document(sweep: Sweep) -> Json:
    options = sweep.entries[0].playtest.options
    return {
        "format": FORMAT_VERSION,
        "verdict": sweep.verdict,
        "games": options.games,
        "seed": options.seed,
        "bots": options.bots,
        "caveat": CAVEAT,
        "base": sweep.base.id if sweep.base else None,
        "decks": [_serialise_entry(entry) for entry in sweep.entries],
        **({"as_it_is": _serialise_entry(sweep.baseline)} if sweep.baseline else {}),
    }


def _serialise_entry(entry: SweepEntry) -> Json:
    return build_summary_document(entry.playtest) | {
        "packs": [pack.id for pack in entry.playtest.deck.packs],
        "values": {
            specifier: v
            for parameter, v in entry.parameter_values.items()
            for specifier in parameter.specifiers
        },
        "tables": [
            build_table_summary(entry.playtest.deck, table) for table in entry.playtest.tables
        ],
        "against_base": serialise_differences(entry.base_differences),
    }


def build_sweep_artifacts(project: Project, sweep: Sweep, directory: Path) -> ArtifactGroup:
    decks = [entry.playtest.deck for entry in sweep.entries if sweep.base]
    files = {_get_deck_file_name(deck): serialise_deck(project, deck) for deck in decks}
    if sweep.baseline and sweep.base and sweep.base.location:
        # A previous sweep may have written the base deck's file, and commands still refer to it.
        source = sweep.base.location.file.resolve()
        if source == (directory / _get_deck_file_name(sweep.base)).resolve():
            files[_get_deck_file_name(sweep.base)] = source.read_bytes()
    return ArtifactGroup(
        "sweep",
        {SWEEP_JSON_NAME: encode_json(build_sweep_document(sweep)), **files},
        sweep.diagnostics,
    )
