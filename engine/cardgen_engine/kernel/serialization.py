"""Converts the kernel's records to and from JSON values, which unlike a pickle any Python version
can read.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any, Final

from cardgen_engine.kernel.language import Language
from cardgen_engine.kernel.spec import CardSpec, CardText, DeckSpec, Step
from cardgen_engine.kernel.tracked_mapping import YesNoText
from cardgen_engine.kernel.transcript import Words

_RECORD_TYPES: Final = {
    k.__name__: k for k in (CardSpec, CardText, DeckSpec, Language, Step, Words)
}


def to_json_value(value: Any) -> Any:
    """A tuple becomes an array.

    Any other non-JSON type becomes an object whose one key is a type tag.
    """
    if isinstance(value, YesNoText):
        return {"word": str(value)}
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple):
        return [to_json_value(item) for item in value]
    if isinstance(value, list):
        return {"list": to_json_value(tuple(value))}
    if isinstance(value, Mapping):
        return {"map": to_json_value(tuple(value.items()))}
    if is_dataclass(value) and type(value).__name__ in _RECORD_TYPES:
        field_names = (f.name for f in fields(value) if getattr(value, f.name) != f.default)
        return {
            type(value).__name__: {
                name: to_json_value(getattr(value, name)) for name in field_names
            }
        }
    raise TypeError(f"a {type(value).__name__} is not plain data")


def from_json_value(json_value: Any) -> Any:
    if isinstance(json_value, list):
        return tuple(map(from_json_value, json_value))
    if not isinstance(json_value, dict):
        return json_value
    ((tag, payload),) = json_value.items()
    if tag in _RECORD_TYPES:
        return _RECORD_TYPES[tag](
            **{name: from_json_value(value) for name, value in payload.items()}
        )
    return {"word": YesNoText, "list": list, "map": dict}[tag](from_json_value(payload))
