"""Parsers for the scalar types of data files.

Each raises ValueError with a message for the user.
"""

import re
import unicodedata
from collections.abc import Callable, Collection
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import BeforeValidator, GetPydanticSchema, PlainValidator, WithJsonSchema

from cardgen.catalog.files.paths import MAX_ID_BYTES, is_id_character, slugify
from cardgen.core import limits
from cardgen.core.diagnostics import describe_unknown
from cardgen.core.sanitize.comments import strip_comments
from cardgen.core.text_files import find_text_error

T = TypeVar("T")

_ID_PATTERN = re.compile(rf"[a-z0-9][a-z0-9_-]{{0,{limits.MAX_ID_LENGTH - 1}}}")
_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")


class Copies(NamedTuple):
    fixed: int
    per_player: int = 0

    def get_total(self, players: int) -> int:
        return self.fixed + self.per_player * players

    @property
    def yaml_value(self) -> int | str:
        return f"{self.per_player}*players+{self.fixed}" if self.per_player else self.fixed


def to_british_spelling(normalised: str) -> str:
    return normalised.replace("color", "colour")


def describe_value(value: Any) -> str:
    if value is None:
        return "an empty value"
    if isinstance(value, dict):
        return "keys with values"
    if isinstance(value, list | tuple):
        return "a list"
    text = " ".join(str(value).split())
    return f"'{text[:40]}...'" if len(text) > 40 else f"'{text}'"


def parse_text(value: Any) -> str:
    if not isinstance(value, str):
        fix = "; put it in quotes if it has a colon or starts with a bracket" if value else ""
        raise ValueError(f"expected text, not {describe_value(value)}{fix}")
    if message := find_text_error(value):
        fix = "; delete it, or use 'single quotes' if it came from a backslash"
        raise ValueError(message + fix * ("control" in message))
    return strip_comments(value, markdown=True).strip()


def parse_field(value: Any) -> str:
    if isinstance(value, list | tuple):
        value = ", ".join(parse_text(item) for item in value if item is not None)
    return parse_text(value)


def parse_verbatim_text(value: Any) -> str:
    """Text with its leading and trailing whitespace preserved."""
    parse_text(value)
    return str(value)


def parse_title(value: Any) -> str:
    return re.sub(r"\s*[\n\t]\s*", " ", parse_text(value))


def parse_name(value: Any) -> str:
    if name := parse_title(value):
        return name
    raise ValueError("this value cannot be empty")


def parse_id(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError(f"expected an id, not {describe_value(value)}")
    normalised = unicodedata.normalize("NFC", value.strip().lower())
    is_short = (
        len(normalised) <= limits.MAX_ID_LENGTH
        and len(normalised.encode(errors="replace")) <= MAX_ID_BYTES
    )
    if _ID_PATTERN.fullmatch(normalised) or (
        is_short and normalised[:1].isalnum() and all(map(is_id_character, normalised))
    ):
        return normalised
    rule = f"use up to {limits.MAX_ID_LENGTH} letters, digits, - and _"
    if re.search("[\u2018\u2019\u201c\u201d]", value):
        rule = "remove the curly quotes"
    example = f", as in '{slugify(value)}'" if slugify(value) else ""
    raise ValueError(f"{describe_value(value)} cannot be an id; {rule}{example}")


def parse_integer(value: Any, low: int, high: int) -> int:
    match = re.fullmatch(r"([+-]?[0-9]{1,30})(\.0*)?", str(value).strip())
    if match and low <= int(match[1]) <= high:
        return int(match[1])
    raise ValueError(
        f"expected a whole number from {low:,} to {high:,}, not {describe_value(value)}"
    )


def parse_float(value: Any, low: float, high: float) -> float:
    match = re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e-?[0-9]+)?", str(value).strip())
    if match and low <= float(match[0]) <= high:
        return float(match[0])
    raise ValueError(f"expected a number from {low:g} to {high:g}, not {describe_value(value)}")


def parse_boolean(value: Any) -> bool:
    if (normalised := str(value).strip().lower()) in (*_YES, *_NO):
        return normalised in _YES
    raise ValueError(f"expected true or false, not {describe_value(value)}")


def parse_choice(value: Any, noun: str, choices: Collection[str]) -> str:
    if not isinstance(value, str):
        raise ValueError(f"expected one of {', '.join(choices)}, not {describe_value(value)}")
    normalised = to_british_spelling(value.strip().lower())
    for spelling in (normalised, re.sub("[ _]", "-", normalised), re.sub("[ -]", "_", normalised)):
        if spelling in choices:
            return spelling
    raise ValueError(describe_unknown(noun, value[:60], choices))


def parse_hex_colour(value: Any) -> str:
    match = re.fullmatch(r"#?([0-9A-F]{6}|[0-9A-F]{3})", str(value).strip().upper())
    if not match:
        raise ValueError(f'expected a colour such as "#1F4E9E", not {describe_value(value)}')
    return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))


def parse_copies(value: Any) -> Copies:
    normalised = str(value).lower().replace(" ", "")
    if match := re.fullmatch(r"(?:([0-9]{1,2})[*x])?players(?:\+([0-9]{1,3}))?", normalised):
        return Copies(int(match[2] or 0), int(match[1] or 1))
    try:
        return Copies(parse_integer(value, 0, limits.MAX_COPIES))
    except ValueError:
        expected = (
            f"a whole number from 0 to the limit of {limits.MAX_COPIES:,}, or an expression such "
            "as players+1"
        )
        raise ValueError(f"expected {expected}, not {describe_value(value)}") from None


def parse_player_counts(value: Any) -> tuple[int, ...]:
    counts: set[int] = set()
    for part in value if isinstance(value, list | tuple) else str(value).split(","):
        match = re.fullmatch(
            r"([0-9]{1,3})(?: *(?:[-\u2013]|to) *([0-9]{1,3}))?", str(part).strip()
        )
        low, high = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= low <= high <= limits.MAX_PLAYERS:
            counts.clear()
            break
        counts.update(range(low, high + 1))
    if not counts:
        expected = f"a number from 1 to {limits.MAX_PLAYERS}, or an ascending range such as 3-6"
        raise ValueError(f"expected {expected}, not {describe_value(value)}")
    return tuple(sorted(counts))


def annotate_parser(parse: Callable[[Any], Any], **schema: Any) -> GetPydanticSchema:
    """An annotation that validates with `parse` and gives editors the JSON Schema `schema`."""
    return GetPydanticSchema(
        PlainValidator(parse).__get_pydantic_core_schema__,
        WithJsonSchema(schema).__get_pydantic_json_schema__,
    )


def annotate_integer(low: int, high: int) -> GetPydanticSchema:
    return annotate_parser(
        lambda v: parse_integer(v, low, high), type="integer", minimum=low, maximum=high
    )


def annotate_choice(noun: str, choices: Collection[str]) -> GetPydanticSchema:
    return annotate_parser(lambda value: parse_choice(value, noun, choices), enum=list(choices))


def _ensure_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _split_list(value: Any) -> Any:
    if isinstance(value, str):
        return [part for part in value.split(",") if part.strip()]
    return _ensure_list(value)


def _build_one_or_list_schema(schema: Any, handler: Any) -> Any:
    list_schema = handler(schema)
    return {"anyOf": [list_schema, list_schema["items"]]}


_ONE_OR_LIST_SCHEMA = GetPydanticSchema(get_pydantic_json_schema=_build_one_or_list_schema)
_SCALAR_TYPES = ["string", "number", "boolean"]  # an editor parses `name: 7` as a number

Text = Annotated[str, annotate_parser(parse_text, type=_SCALAR_TYPES)]
FieldText = Annotated[
    str, annotate_parser(parse_field, type=[*_SCALAR_TYPES, "array"], items={"type": _SCALAR_TYPES})
]
VerbatimText = Annotated[str, annotate_parser(parse_verbatim_text, type=_SCALAR_TYPES)]
Title = Annotated[str, annotate_parser(parse_title, type=_SCALAR_TYPES)]
Name = Annotated[str, annotate_parser(parse_name, type=_SCALAR_TYPES)]
Id = Annotated[str, annotate_parser(parse_id, type=["string", "integer"])]
Flag = Annotated[bool, annotate_parser(parse_boolean, type="boolean")]
Hex = Annotated[
    str, annotate_parser(parse_hex_colour, type="string", pattern="^#?([0-9A-Fa-f]{3}){1,2}$")
]
CopyCount = Annotated[
    Copies,
    annotate_parser(
        parse_copies,
        type=["integer", "string"],
        minimum=0,
        maximum=limits.MAX_COPIES,
        pattern="players",
    ),
]
Players = Annotated[
    tuple[int, ...], annotate_parser(parse_player_counts, type=["integer", "string", "array"])
]
OneOrMany = Annotated[tuple[T, ...], BeforeValidator(_ensure_list), _ONE_OR_LIST_SCHEMA]
# Also accepts `a, b` without brackets.
CommaSeparated = Annotated[tuple[T, ...], BeforeValidator(_split_list), _ONE_OR_LIST_SCHEMA]
IdList = CommaSeparated[Id]
