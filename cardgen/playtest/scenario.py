"""Runs a scenario, and compares the result with its expectations."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cardgen.catalog import Project, Scenario, build_deck_spec
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.playtest.display_names import build_display_names
from cardgen_engine.kernel.scenario import ScenarioError
from cardgen_engine.kernel.transcript import TranscriptLine, Words


@dataclass(frozen=True)
class ScenarioOutcome:
    diagnostics: tuple[Diagnostic, ...]
    state: Mapping[str, Any]
    transcript: tuple[TranscriptLine, ...]

    @property
    def has_passed(self) -> bool:
        return not self.diagnostics


def run_scenario(
    project: Project, scenario: Scenario, words: Words | None = None
) -> ScenarioOutcome:
    """Raise InputError for an impossible position.

    An illegal move or a wrong result is reported in the outcome.
    """
    deck = scenario.deck
    try:
        run = deck.ruleset.run_scenario(
            build_deck_spec(deck),
            scenario.position,
            scenario.moves,
            scenario.seed,
            words or build_display_names(project, deck),
        )
    except ScenarioError as error:
        raise InputError(Diagnostic(error.reason, scenario.location)) from error
    if move_error := run.error:
        location = scenario.move_locations[move_error.move_index]
        diagnostics = [Diagnostic(move_error.reason, location, f"move {move_error.move_index + 1}")]
    else:
        diagnostics = list(_check_expectations(scenario, run.state))
    return ScenarioOutcome(tuple(diagnostics), run.state, run.transcript)


def _check_expectations(scenario: Scenario, state: Mapping[str, Any]) -> Iterator[Diagnostic]:
    for key, expected in scenario.expect.items():
        actual = state.get(key)
        if _normalise_value(key, actual) != _normalise_value(key, expected):
            message = f"expected {key} {_format_value(expected)}, but got {_format_value(actual)}"
            yield Diagnostic(message, scenario.expect_locations[key])


def _normalise_value(key: str, value: Any) -> Any:
    if value is None:
        return None
    if key in ("hands", "front"):
        return [sorted(cards) for cards in value]
    if key in ("winners", "removed", "gone"):
        return sorted(value)
    if key == "grid":  # trailing empty slots may be omitted
        return {index: stack for index, stack in enumerate(value) if stack}
    if key == "top_stacks":
        return {colour: height for colour, height in value.items() if height}
    return value


def _format_value(value: object) -> str:
    return json.dumps(value).replace('"', "")
