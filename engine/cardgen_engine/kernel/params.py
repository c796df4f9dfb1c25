"""Declare a setting once, on its dataclass field. Validation, schemas and docs read it from there.

The declaration is in field metadata, not in annotations, because mypyc erases those.
"""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields
from typing import Any

# whole: an integer from low to high. real: any number from low to high. flag: true or false.
# word: one of choices. colour, card_class: an id from the project.
# pack_amounts: a map from pack id to an integer from low to high. cards: a map of CARD_KEYS.
# steps: a list of steps. branches: a list of such lists. A default of None means "not given".
CARD_KEYS = {"colour": "colour", "number": "whole", "class": "card_class", "id": "card"}


@dataclass(frozen=True)
class Param:
    name: str
    kind: str
    about: str
    required: bool
    default: Any
    low: float
    high: float
    choices: tuple[str, ...]
    meanings: Mapping[str, str]  # a player-facing sentence for each choice


def _declare_field(kind: str, description: str, default: Any, **limits: Any) -> Any:
    return field(default=default, metadata={"kind": kind, "about": description, **limits})


def int_field(description: str, default: Any = MISSING, low: int = 1, high: int = 100) -> Any:
    return _declare_field("whole", description, default, low=low, high=high)


def float_field(description: str, default: float, low: float = 0, high: float = 1) -> Any:
    return _declare_field("real", description, default, low=low, high=high)


def bool_field(description: str, default: bool | None = False) -> Any:
    return _declare_field("flag", description, default)


def choice_field(description: str, *choices: str) -> Any:
    """The first choice is the default."""
    return _declare_field("word", description, choices[0], choices=choices)


def optional_choice_field(description: str, *choices: str) -> Any:
    return _declare_field("word", description, None, choices=choices)


def variant_field(description: str, **meanings: str) -> Any:
    """A choice field with a player-facing sentence for each choice. The first is the default."""
    sentences = {name.replace("_", "-"): meaning for name, meaning in meanings.items()}
    return _declare_field(
        "word", description, next(iter(sentences)), choices=tuple(sentences), meanings=sentences
    )


def colour_field(description: str, default: str | None = "") -> Any:
    return _declare_field("colour", description, default)


def card_filter_field(description: str) -> Any:
    return _declare_field("cards", description, None)


def steps_field(description: str, default: Any = None) -> Any:
    return _declare_field("steps", description, default)


def branches_field(description: str) -> Any:
    return _declare_field("branches", description, MISSING)


def card_class_field(description: str) -> Any:
    return _declare_field("card_class", description, MISSING)


def pack_amounts_field(description: str) -> Any:
    return _declare_field("pack_amounts", description, MISSING, low=0, high=100)


Params = Mapping[str, Param]


def get_declared_params(settings: Any) -> Params:
    """The settings of a dataclass, by name and in order. `else_` is the setting `else`."""
    return {
        item.name.rstrip("_"): Param(
            name=item.name.rstrip("_"),
            kind=item.metadata["kind"],
            about=item.metadata["about"],
            required=item.default is MISSING,
            default=None if item.default is MISSING else item.default,
            low=item.metadata.get("low", 0),
            high=item.metadata.get("high", 0),
            choices=item.metadata.get("choices", ()),
            meanings=item.metadata.get("meanings", {}),
        )
        for item in fields(settings)
        if "kind" in item.metadata
    }
