"""Validate YAML data against a pydantic model, and convert each validation error
to a diagnostic.
"""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from cardgen.catalog.files.nodes import NodeKey, YamlMap, YamlNode
from cardgen.catalog.files.values import describe_value, to_british_spelling
from cardgen.catalog.files.yaml_reader import read_yaml
from cardgen.core import limits
from cardgen.core.diagnostics import (
    Diagnostic,
    InputError,
    Severity,
    SourceLocation,
    describe_unknown,
    raise_on_errors,
)

_MAX_REPORTED_ERRORS = 500  # per file

_EXPECTED_TYPES = {
    "bool": "true or false",
    "dict": "keys with values, such as {key: value}",
    "finite": "a number",
    "float": "a number",
    "int": "a whole number",
    "list": "a list, such as [a, b]",
    "model": "keys with values, such as {key: value}",
    "string": "text",
    "tuple": "a list, such as [a, b]",
}


def _convert_errors(errors: list[ErrorDetails], data: YamlMap) -> Iterator[Diagnostic]:
    yield from filter(
        None, (_convert_error(detail, data) for detail in errors[:_MAX_REPORTED_ERRORS])
    )
    if len(errors) > _MAX_REPORTED_ERRORS:
        yield Diagnostic(
            f"{len(errors) - _MAX_REPORTED_ERRORS:,} more errors are not shown",
            SourceLocation(data.file),
        )


def _convert_error(detail: ErrorDetails, data: YamlMap) -> Diagnostic | None:
    path, kind = detail["loc"], detail["type"]
    node, key = data.resolve_path(*path)
    if kind == "extra_forbidden" and isinstance(node, YamlMap):
        return data.create_diagnostic(
            _describe_unknown_key(str(path[-1]), node, detail["input"]), *path
        )
    if kind == "missing":
        return _report_missing_key(str(path[-1]), node, key)
    if kind == "value_error":
        message = str(detail["ctx"]["error"])
    elif expected := _EXPECTED_TYPES.get(kind.partition("_")[0]):
        message = f"expected {expected}, not {describe_value(detail['input'])}"
    else:
        message = f"{detail['msg'].replace('Input should be', 'expected')}"
        message = f"{message[0].lower()}{message[1:]}, not {describe_value(detail['input'])}"
    name = key if isinstance(key, str) else node.key
    omit_name = message.startswith("unknown ") or not isinstance(name, str) or not name
    return data.create_diagnostic(message if omit_name else f"{name}: {message}", *path)


def _report_missing_key(name: str, node: YamlNode, key: NodeKey | None) -> Diagnostic | None:
    if key == name:
        return node.create_diagnostic(
            f"'{name}' has no value; give one, in quotes if it is null or ~", name
        )
    if isinstance(node, YamlMap) and key is None:
        misspelt = any(_find_closest_key(present_key, node) == name for present_key in node)
        if misspelt or (node.parent is not None and _has_only_unknown_keys(node)):
            return None  # its unknown keys are reported
    return node.create_diagnostic(f"'{name}' is missing; add it", *([] if key is None else [key]))


def _describe_unknown_key(key: str, node: YamlMap, value: Any) -> str:
    if to_british_spelling(key) in node.known_keys:
        return f"'{key}' and '{to_british_spelling(key)}' are the same key; remove one"
    if key != key.lstrip("\u00a0\u3000"):
        return "a no-break space indents this line; use plain spaces"
    if suggestion := _find_closest_key(key, node):
        fix = f"did you mean '{suggestion}'?"
    elif value is None and " " in key:
        fix = "inside { }, text with a comma needs quotes"
    elif (
        _has_only_unknown_keys(node)
        and node.parent is not None
        and node.parent.key in ("notes", "setup")
    ):
        fix = "text with a colon in it needs quotes"
    elif _has_only_unknown_keys(node) and "id" in node.known_keys and isinstance(value, dict):
        fix = f"write a list, starting each item as in '- id: {key}'"
    else:
        fix = node.get_key_hint(key)
    return f"unknown key '{key}'; {fix}" if fix else describe_unknown("key", key, node.known_keys)


def _find_closest_key(key: str, node: YamlMap) -> str:
    if key in node.known_keys:
        return ""
    return next(iter(get_close_matches(key.lower(), node.known_keys, n=1, cutoff=0.72)), "")


def _has_only_unknown_keys(node: YamlMap) -> bool:
    """Whether `node` has keys but no known one, which means it was not intended as this entry."""
    return bool(node) and not any(key in node.known_keys for key in node)


class YamlEntry(BaseModel):
    """A mapping in a YAML file.

    A key with no value is treated as omitted; an unknown key is an error.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    _source: YamlMap = PrivateAttr()

    @classmethod
    def expand_short_form(cls, value: Any) -> Any:
        """The mapping that a short form expands to.

        Entries that have a short form override this.
        """
        return value

    @classmethod
    def get_key_hint(cls, key: str) -> str:
        """A hint about where the unknown `key` belongs, or an empty string."""
        return ""

    @model_validator(mode="wrap")
    @classmethod
    def _attach_source(cls, value: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(value, YamlMap):
            entry = handler(cls.expand_short_form(value))
            if not hasattr(entry, "_source"):
                entry._source = YamlMap(Path())
            return entry
        known = value.known_keys = _get_model_keys(cls)
        value.get_key_hint = cls.get_key_hint
        for key in [key for key in value if key not in known]:
            if (british_key := to_british_spelling(key)) in known and british_key not in value:
                value.set_value(british_key, value.pop(key), value.lines.pop(key))
        entry = handler({k: v for k, v in value.items() if v is not None or k not in known})
        entry._source = value
        return entry

    @property
    def source(self) -> YamlMap:
        return self._source

    def get_location(self, *path: NodeKey) -> SourceLocation:
        return self._source.get_location(*path)

    def create_diagnostic(
        self, message: str, *path: NodeKey, level: Severity = "error"
    ) -> Diagnostic:
        return self._source.create_diagnostic(message, *path, level=level)


class VersionedFile(YamlEntry):
    format: int = Field(
        default=limits.FORMAT_VERSION, ge=1, description="The version of the file format."
    )


def load_yaml[E: YamlEntry](path: Path, model: type[E]) -> tuple[E, tuple[Diagnostic, ...]]:
    """The file as a `model` instance, with any warnings. Raises InputError with all its errors."""
    diagnostics: list[Diagnostic] = []
    entry = read_entry(path, model, diagnostics)
    if entry is None:
        raise InputError(diagnostics)
    return entry, raise_on_errors(diagnostics)


def read_entry[E: YamlEntry](path: Path, model: type[E], diagnostics: list[Diagnostic]) -> E | None:
    data = read_yaml(path, diagnostics)
    return None if data is None else validate_entry(model, data, diagnostics)


def validate_entry[E: YamlEntry](
    model: type[E], data: YamlMap, diagnostics: list[Diagnostic]
) -> E | None:
    """Append each error to `diagnostics` and return the valid remainder, so that later stages can
    report on it too.
    """
    raw_version = str(data.get("format"))
    if (
        raw_version.isdecimal()
        and len(raw_version) < 10
        and int(raw_version) > limits.FORMAT_VERSION
    ):
        message = (
            f"this file has format {raw_version}, and this cardgen reads up to "
            f"{limits.FORMAT_VERSION}"
        )
        diagnostics.append(data.create_diagnostic(f"{message}; upgrade cardgen", "format"))
        return None
    is_reported = False
    while True:
        try:
            return model.model_validate(data)
        except ValidationError as error:
            errors = error.errors(include_url=False)
        if not is_reported:  # later passes only report keys that the first pass dropped
            diagnostics += _convert_errors(errors, data)
            is_reported = True
        if not _drop_invalid_values(errors, data):
            return None


@cache
def _get_model_keys(model: type[YamlEntry]) -> tuple[str, ...]:
    return tuple(field.alias or name for name, field in model.model_fields.items())


def _drop_invalid_values(errors: list[ErrorDetails], data: YamlMap) -> bool:
    invalid_values: dict[tuple[int, NodeKey], YamlNode] = {}
    for detail in errors:
        node, key = data.resolve_path(*detail["loc"])
        if key is None:
            if node.parent is None:
                return False
            key = _find_current_key(node, node.parent)
            node = node.parent
        invalid_values[id(node), key] = node
    # Drop from the end of each list, so that the remaining indexes stay valid.
    for value_key in sorted(
        invalid_values, key=lambda value_key: -value_key[1] if isinstance(value_key[1], int) else 0
    ):
        invalid_values[value_key].drop_value(value_key[1])
    return True


def _find_current_key(node: YamlNode, parent: Any) -> NodeKey:
    if not isinstance(node.key, int):
        return node.key
    # Dropping items can only lower an index.
    candidate_indexes = range(min(node.key, len(parent) - 1), -1, -1)
    return next(index for index in candidate_indexes if parent[index] is node)
