"""Parse the settings that the engine declares: verb parameters, rules, habits and thresholds."""

import re
from collections.abc import Mapping
from typing import Any

from cardgen.catalog.files import values
from cardgen.catalog.files.entries import YamlEntry
from cardgen.catalog.files.nodes import NodeKey
from cardgen.core.diagnostics import Diagnostic, describe_unknown
from cardgen.core.formatting import format_list
from cardgen_engine.kernel.params import CARD_KEYS, Param, Params
from cardgen_engine.kernel.tracked_mapping import YesNoText

_NUMBER = re.compile(r"[+-]?(([0-9]{1,15}|[1-9][0-9]{0,2}(,[0-9]{3}){1,4})(\.[0-9]*)?|\.[0-9]+)")


def read_settings(
    params: Params,
    noun: str,
    raw_settings: Mapping[str, Any],
    entry: YamlEntry,
    path: tuple[NodeKey, ...],
    diagnostics: list[Diagnostic],
    allow_any_name: bool = False,
) -> dict[str, Any]:
    """The valid values among `raw_settings`, which are at `path` in `entry`."""
    settings = {}
    for key, value in raw_settings.items():
        try:
            if allow_any_name and key not in params:
                settings[key] = infer_value(value)
                continue
            param = find_param(params, noun, key)
            settings[param.name] = parse_param(param, value)
        except ValueError as error:
            diagnostics.append(entry.create_diagnostic(str(error), *path, key))
    return settings


def infer_value(value: Any) -> Any:
    """Convert numeric and boolean strings for a game script, whose values have no
    declared types.
    """
    if isinstance(value, dict):
        return {key: infer_value(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [infer_value(item) for item in value]
    if not isinstance(value, str):
        return value
    normalised = value.strip().lower().replace("\u2212", "-")
    if _NUMBER.fullmatch(normalised):
        number = float(normalised.replace(",", ""))
        return int(number) if number.is_integer() else number
    return (
        normalised == "true"
        if normalised in ("true", "false")
        else YesNoText(value)
        if normalised in ("yes", "no")
        else value
    )


def find_param(params: Params, noun: str, key: str) -> Param:
    if param := params.get(values.to_british_spelling(key)):
        return param
    raise ValueError(describe_unknown(noun, key, params))


def parse_param(param: Param, value: Any) -> Any:
    low, high = int(param.low), int(param.high)
    try:
        match param.kind:
            case "whole":
                return values.parse_integer(value, low, high)
            case "real":
                return values.parse_float(value, param.low, param.high)
            case "flag":
                return values.parse_boolean(value)
            case "word":
                return values.parse_choice(value, "value", param.choices)
            case "cards":
                return _parse_card_filter(value)
            case "pack_amounts" if isinstance(value, dict):
                return {
                    values.parse_id(k): values.parse_integer(v, low, high) for k, v in value.items()
                }
            case "pack_amounts":
                raise ValueError("expected a number for each pack, such as {my-pack: 2}")
            case _:
                return values.parse_id(value)
    except ValueError as error:
        # A card filter's errors name its own keys, and in a trigger the user never types the
        # parameter name.
        raise ValueError(error if param.kind == "cards" else f"{param.name}: {error}") from None


def _parse_card_filter(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"expected some of {format_list(CARD_KEYS, 'or')}, as in {{colour: red}}")
    card_filter = {
        values.parse_choice(key, "key", CARD_KEYS): expected for key, expected in value.items()
    }
    for key, expected in card_filter.items():
        try:
            card_filter[key] = (
                values.parse_integer(expected, 0, 999)
                if key == "number"
                else values.parse_id(expected)
            )
        except ValueError as error:
            list_hint = "; write a step or a trigger for each" * isinstance(expected, list)
            raise ValueError(f"{key}: {error}{list_hint}") from None
    return card_filter
