"""Sets of changes to a deck: their size, their neighbours, and the initial samples."""

from collections.abc import Iterator, Sequence
from math import log
from random import Random
from typing import Any, NamedTuple

from cardgen.playtest.parameters import ParameterValues, TunableParameter

SAMPLES_PER_PARAMETER = 5  # values tried with no other change
MAX_RANDOM_CHANGE_SETS = 160


class ParameterChange(NamedTuple):
    parameter_index: int  # indices, so that changes sort the same in every run
    value_index: int


ChangeSet = tuple[ParameterChange, ...]  # sorted
UNCHANGED: ChangeSet = ()


def to_parameter_values(
    parameters: Sequence[TunableParameter], change_set: ChangeSet
) -> ParameterValues:
    return {
        parameters[parameter_index]: parameters[parameter_index].values[value_index]
        for parameter_index, value_index in change_set
    }


def add_change(change_set: ChangeSet, change: ParameterChange) -> ChangeSet:
    return tuple(
        sorted(
            (
                *(other for other in change_set if other.parameter_index != change.parameter_index),
                change,
            )
        )
    )


def generate_reductions(
    parameters: Sequence[TunableParameter], change_set: ChangeSet
) -> Iterator[ChangeSet]:
    """Yield `change_set` with one change removed, halved or reduced by one step."""
    for change in change_set:
        yield tuple(other for other in change_set if other != change)
        parameter = parameters[change.parameter_index]
        full_change = compute_log_change(parameter, parameter.values[change.value_index])
        slopes = {
            index: compute_log_change(parameter, value)
            for index, value in enumerate(parameter.values)
        }
        smaller_changes = sorted(
            (abs(s), n) for n, s in slopes.items() if full_change and 0 < s / full_change < 1
        )
        for _, value in dict.fromkeys(
            (*smaller_changes[len(smaller_changes) // 2 :][:1], *smaller_changes[-1:])
        ):
            yield add_change(change_set, ParameterChange(change.parameter_index, value))


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def compute_log_change(parameter: TunableParameter, value: Any) -> float:
    """The signed size of the change to `value`: about 0.7 when it doubles, and 0 for a non-numeric
    value.
    """
    if not (is_number(value) and is_number(parameter.current_value)):
        return 0
    if value > 0 and parameter.current_value > 0:
        return log(value / parameter.current_value)
    return float(
        (value - parameter.current_value) / max(abs(value), abs(parameter.current_value)) * log(3)
    )


def compute_change_size(parameter: TunableParameter, value: Any) -> float:
    """Orders change sets by their number of changes, then by step size, with
    copies before rules.
    """
    step = abs(compute_log_change(parameter, value)) or 1
    return 1 + 0.04 * min(step, 2) + 0.03 * (parameter.kind == "rule")


def sample_single_changes(
    parameters: Sequence[TunableParameter], index: int
) -> Iterator[ChangeSet]:
    """Evenly spaced values of one parameter, over its whole range."""
    count = len(parameters[index].values)
    value_indices = {
        round(step * (count - 1) / (SAMPLES_PER_PARAMETER - 1))
        for step in range(SAMPLES_PER_PARAMETER)
    }
    return ((ParameterChange(index, value),) for value in sorted(value_indices))


def sample_random_change_sets(
    parameters: Sequence[TunableParameter], indices: Sequence[int], rng: Random
) -> Iterator[ChangeSet]:
    """Change many parameters at once, so that each game gives information about all of them."""
    for _ in range(min(2 * len(indices), MAX_RANDOM_CHANGE_SETS)):
        changed_indices = sorted(rng.sample(indices, (len(indices) + 2) // 3))
        yield tuple(
            ParameterChange(index, rng.randrange(len(parameters[index].values)))
            for index in changed_indices
        )
