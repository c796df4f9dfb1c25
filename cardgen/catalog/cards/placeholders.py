"""Substitute an effect's values into a card's text, so that the two cannot disagree."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from cardgen.core.diagnostics import describe_unknown
from cardgen_engine.kernel.params import CARD_KEYS, Param
from cardgen_engine.kernel.spec import Step, walk_steps
from cardgen_engine.rulesets import get_step_signatures

PlaceholderValues = dict[str, int | str]
DisplayNames = Mapping[tuple[str, str], str]  # by parameter kind and id

PLACEHOLDER = re.compile(r"\\([{}])|\{([^{}]*)\}")


class ParameterRef(NamedTuple):
    """The step parameter that supplies a placeholder's value."""

    step: Step
    param: Param
    key: str = ""  # the key within a card filter

    @property
    def kind(self) -> str:
        return CARD_KEYS[self.key] if self.key else self.param.kind

    @property
    def value(self) -> Any:
        value = self.step.params[self.param.name]
        return value[self.key] if self.key else value


def collect_placeholders(steps: Iterable[Step]) -> dict[str, ParameterRef]:
    """Parameters by placeholder name: `amount` is from the first step that has one, `amount2` from
    the second, and so on.
    """
    placeholders = {}
    seen: Counter[str] = Counter()
    for reference in _iter_parameters(steps):
        name = reference.key or reference.param.name
        seen[name] += 1
        placeholders[name if seen[name] == 1 else f"{name}{seen[name]}"] = reference
    return placeholders


def _iter_parameters(steps: Iterable[Step]) -> Iterator[ParameterRef]:
    for step in walk_steps(steps):
        for name, value in step.params.items():
            param = get_step_signatures()[step.verb].params[name]
            if param.kind == "cards":
                yield from (ParameterRef(step, param, key) for key in value)
            elif value != "" and not isinstance(value, tuple):
                yield ParameterRef(step, param)


def get_placeholder_values(steps: Iterable[Step], display_names: DisplayNames) -> PlaceholderValues:
    return {
        name: format_parameter(reference.kind, reference.value, display_names)
        for name, reference in collect_placeholders(steps).items()
    }


def format_parameter(kind: str, value: Any, display_names: DisplayNames) -> int | str:
    if isinstance(value, dict):
        return ", ".join(f"{display_names.get((kind, k), k)} {v}" for k, v in value.items())
    if isinstance(value, bool):
        return "yes" if value else "no"
    return display_names.get((kind, value), value)


def fill_placeholders(text: str, values: PlaceholderValues) -> str:
    """Raises ValueError for a placeholder that has no value."""

    def replace_match(match: re.Match[str]) -> str:
        if match[1]:
            return match[1]
        name = match[2].strip().replace("color", "colour")
        if name not in values:
            message = describe_unknown("placeholder", match[2][:40], values)
            raise ValueError(
                f"{message}{'' if message.endswith('?') else '.'} For a brace, write \\{{"
            )
        return str(values[name])

    return PLACEHOLDER.sub(replace_match, text) if "{" in text or "}" in text else text


def find_amount_mismatch(text: str, values: PlaceholderValues, card_number: int | None) -> str:
    """A warning if `text` has literal numbers and none matches the effect's values; otherwise an
    empty string.
    """
    if "amount" not in values or any(match[2] for match in PLACEHOLDER.finditer(text)):
        return ""
    text_without_icons = re.sub(r"\[\[.*?\]\]", "", text)
    literal_numbers = [
        number for number in re.findall("[0-9]+", text_without_icons) if number != str(card_number)
    ]
    effect_numbers = re.findall("[0-9]+", " ".join(map(str, values.values())))
    if not literal_numbers or {*literal_numbers} & {*effect_numbers}:
        return ""
    return (
        f"the card says {literal_numbers[-1]}, but its effect's amount is {values['amount']}; "
        "write {amount} for the number, so that the two cannot disagree"
    )


def escape_unknown_placeholders(text: str, values: Mapping[str, object]) -> str:
    """Escape braces so that `fill_placeholders` substitutes only the names in `values`."""
    return re.sub(
        r"\{([^{}]*)\}|[{}]",
        lambda match: match[0] if match[1] in values else re.sub("([{}])", r"\\\1", match[0]),
        text,
    )
