"""The verbs that cards are written in, a module for each family."""

from keyword import iskeyword
from typing import Any

from cardgen_engine.kernel.spec import TRIGGER, Step
from cardgen_engine.shedding.state.verb import VERB_REGISTRY, Verb, VerbEntry
from cardgen_engine.shedding.verbs import (
    answers,
    discards,
    draws,
    fields,
    logic,
    order,
    powers,
    salvage,
    transfers,
    traps,
)

_FAMILIES = (logic, order, draws, discards, transfers, salvage, answers, traps, powers, fields)

DECLARED_STEPS: dict[str, VerbEntry] = {
    entry.name: entry
    for family in _FAMILIES
    for entry in VERB_REGISTRY.values()
    if entry.verb.__module__ == family.__name__
}
VERBS: dict[str, VerbEntry] = {
    name: entry for name, entry in DECLARED_STEPS.items() if name != TRIGGER
}


def instantiate_step(step: Step) -> Verb:
    params = {
        name + "_" * iskeyword(name): _build_parameter(value) for name, value in step.params.items()
    }
    return DECLARED_STEPS[step.verb].verb(**params)


def build_verbs(steps: tuple[Step, ...]) -> list[Verb]:
    return [verb for step in steps for verb in instantiate_step(step).expand()]


def _build_parameter(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    return (
        [build_verbs(branch) for branch in value]
        if value and isinstance(value[0], tuple)
        else build_verbs(value)
    )
