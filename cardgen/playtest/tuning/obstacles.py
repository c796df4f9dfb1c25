"""Explains why a tuning run did not reach its target."""

from collections.abc import Iterator
from typing import Any

from cardgen.core.formatting import format_list, format_truncated_list
from cardgen.playtest.parameters import (
    ParameterValues,
    TunableParameter,
)
from cardgen.playtest.runner import Playtest
from cardgen.playtest.statistics.formatting import (
    format_one_decimal,
    format_percent,
    format_player_counts,
)
from cardgen.playtest.tuning.change_sets import is_number
from cardgen.playtest.tuning.constraints import (
    CONFIRMATION_MARGIN,
    PASS_MARGIN,
    Measurement,
    MetricConstraint,
)
from cardgen.playtest.tuning.search import TuningSearch
from cardgen.playtest.tuning.search_space import SearchSpace


def describe_obstacles(
    search: TuningSearch,
    after: Playtest,
    search_space: SearchSpace,
    changes: ParameterValues,
    is_interrupted: bool,
) -> Iterator[str]:
    violations = search.best.list_violations(CONFIRMATION_MARGIN)
    if not violations and not search.has_passed:
        violations = search.best.list_violations(PASS_MARGIN)
    by_code: dict[str, list[tuple[MetricConstraint, Measurement]]] = {}
    for constraint, measurement in violations:
        by_code.setdefault(constraint.get_finding_code(measurement), []).append(
            (constraint, measurement)
        )
    for (constraint, measurement), *others in by_code.values():
        player_counts = sorted(
            {other.player_count for other, _ in others} - {constraint.player_count}
        )
        yield _describe_violation(constraint, measurement) + (
            f" Also with {format_player_counts(player_counts)}." if player_counts else ""
        )
    for finding in after.findings:
        if finding.code not in by_code:
            yield f"{finding.message} {finding.advice.remedy}"
    if is_interrupted or not violations:
        return
    if not after.findings:
        yield "It passed this playtest, but narrowly. With more --games, less margin is needed."
    if {"too-long", "too-short"} <= by_code.keys():
        yield "The tables differ in length by more than the range. Widen it, or give --players."
    if not search.evaluator.parameters:
        yield "Nothing that bears on this was free to change. Name a lever with --vary."
    elif exhausted := [
        parameter.name for parameter, value in changes.items() if _is_at_range_end(parameter, value)
    ]:
        yield (
            f"These went as far as they may: {format_truncated_list(exhausted, 6)}. --vary can "
            "give more values."
        )
    if search_space.fixed_cards or search_space.fixed_rules:
        blamed = {card for finding in after.findings for card in finding.advice.cards}
        if names := [
            card.name for card in after.deck.cards if card.id in blamed & search_space.fixed_cards
        ]:
            yield f"The playtest blames {format_list(names)}, which --keep holds."


def _describe_violation(constraint: MetricConstraint, measurement: Measurement) -> str:
    value = constraint.from_level(measurement.level)
    formatter = format_percent if constraint.is_proportion else format_one_decimal
    statement = (
        f"With {format_player_counts([constraint.player_count])}, {constraint.name}: "
        f"{formatter(value)}."
    )
    low, high = constraint.bounds
    is_low = measurement.level - low < high - measurement.level
    needed = constraint.from_level(
        constraint.compute_target_range(measurement.standard_error, PASS_MARGIN)[not is_low]
    )
    comparison = "at least" if is_low else "at most"
    if constraint.is_seat_share or low <= measurement.level <= high:
        return f"{statement} To pass on every seed, it must be {comparison} {formatter(needed)}."
    return (
        f"{statement} It must be {comparison} "
        f"{formatter(constraint.low if is_low else constraint.high)}."
    )


def _is_at_range_end(parameter: TunableParameter, value: Any) -> bool:
    numbers = [
        option for option in (*parameter.values, parameter.current_value) if is_number(option)
    ]
    return is_number(value) and value in (min(numbers), max(numbers))
