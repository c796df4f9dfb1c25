"""One frame file from templates/frames, with its formulas compiled."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from cardgen.catalog.files.entries import VersionedFile
from cardgen.catalog.files.nodes import YamlMap
from cardgen.catalog.files.values import to_british_spelling
from cardgen.core.diagnostics import Diagnostic, SourceLocation, describe_unknown
from cardgen.faces.frames.formulas import (
    Evaluator,
    FormulaError,
    FormulaReferences,
    Value,
    compile_formula,
    compile_text,
)
from cardgen.faces.frames.keys import (
    COMMON_KEYS,
    HORIZONTAL_KEYS,
    PART_KEYS,
    SECTIONS,
    STRUCTURAL_KEYS,
    VERTICAL_KEYS,
    SettingKind,
)

MAX_PARTS = 200


class Setting(NamedTuple):
    """A named value or a part's key."""

    key: str
    kind: SettingKind
    evaluate: Evaluator
    references: FormulaReferences
    location: SourceLocation
    cache_by_unit: dict[Value, Value] | None = None  # set if it depends on nothing but `u`


class Part(NamedTuple):
    name: str
    type: str
    parent: str  # the box that supplies unspecified edges
    settings: dict[str, Setting]
    location: SourceLocation


@dataclass
class Frame:
    """A frame merged with all its ancestors. `parts` is in drawing order."""

    name: str = ""
    values: dict[str, Setting] = field(default_factory=dict)
    parts: dict[str, Part] = field(default_factory=dict)
    files: tuple[Path, ...] = ()  # the ancestors' files, then this frame's


class FrameFile(VersionedFile):
    extends: str = ""
    colours: dict[str, str | None] = Field(default_factory=dict)
    numbers: dict[str, str | None] = Field(default_factory=dict)
    words: dict[str, str | None] = Field(default_factory=dict)
    parts: dict[str, dict[str, Any]] = Field(default_factory=dict, max_length=MAX_PARTS)


def extend_frame(parent: Frame, name: str, file: FrameFile, diagnostics: list[Diagnostic]) -> Frame:
    """Return `parent` with the values and parts of `file` applied over it."""
    frame = Frame(name, dict(parent.values), dict(parent.parts))
    for section, kind in SECTIONS.items():
        for key, source in getattr(file, section).items():
            if setting := _compile_setting(
                key, kind, source, file.get_location(section, key), diagnostics
            ):
                frame.values[key] = setting
    for part in file.parts:
        _merge_part(frame, part, file.source["parts"][part], diagnostics)
    return frame


def _merge_part(frame: Frame, name: str, keys: YamlMap, diagnostics: list[Diagnostic]) -> None:
    def report_error(message: str, *key: str) -> None:
        diagnostics.append(Diagnostic(message, keys.get_location(*key), f"part '{name}'"))

    inherited = frame.parts.get(name)
    if inherited and keys.get("type", inherited.type) != inherited.type:
        inherited = None
    if not inherited and not keys.get("type"):
        message = f"a new part needs a `type`: {', '.join(PART_KEYS)}"
        return report_error(
            f"{message}. To change one: {describe_unknown('part', name, frame.parts)}"
        )
    type_ = inherited.type if inherited else str(keys["type"])
    if type_ not in PART_KEYS:
        return report_error(describe_unknown("type", type_, PART_KEYS), "type")

    allowed = COMMON_KEYS | PART_KEYS[type_]
    overrides: dict[str, Setting] = {}
    for raw_key, source in keys.items():
        key = to_british_spelling(raw_key).replace("center", "centre")
        if key not in allowed and key not in STRUCTURAL_KEYS:
            report_error(
                describe_unknown(f"{type_} key", key, [*allowed, *STRUCTURAL_KEYS]), raw_key
            )
        elif not isinstance(source, str | None):
            report_error(f"put the value of '{key}' in quotes, as in text: \"{{name}}\"", raw_key)
        elif key in allowed and (
            setting := _compile_setting(
                key, allowed[key], source, keys.get_location(raw_key), diagnostics
            )
        ):
            sets_box = key == "size" and type_ != "text"
            overrides |= dict.fromkeys(("width", "height") if sets_box else (key,), setting)
    for axis in (HORIZONTAL_KEYS, VERTICAL_KEYS):
        if len(axis_keys := [key for key in overrides if key in axis]) > 2:
            report_error(f"{', '.join(axis_keys)} cannot all hold; give at most two of them")

    settings = _merge_settings(inherited.settings if inherited else {}, overrides)
    parent_name = str(keys.get("in") or (inherited.parent if inherited else "safe"))
    frame.parts[name] = Part(name, type_, parent_name, settings, keys.get_location())
    if before := str(keys.get("before") or ""):
        if before not in frame.parts:
            return report_error(describe_unknown("part", before, frame.parts), "before")
        order = [other for other in frame.parts if other != name or other == before]
        order.insert(order.index(before), name)
        frame.parts = {other: frame.parts[other] for other in order}
    return None


def _merge_settings(
    inherited: dict[str, Setting], overrides: dict[str, Setting]
) -> dict[str, Setting]:
    """Merge `overrides` into `inherited`.

    Two keys determine an axis, so new keys displace inherited ones, and an inherited length is
    displaced last.
    """
    settings = inherited | overrides
    for axis in (HORIZONTAL_KEYS, VERTICAL_KEYS):
        removable_keys = [key for key in axis if key in inherited and key not in overrides]
        excess = sum(key in settings for key in axis) - 2
        for key in removable_keys[: max(0, excess)]:
            del settings[key]
    return settings


def _compile_setting(
    key: str,
    kind: SettingKind,
    source: str | None,
    location: SourceLocation,
    diagnostics: list[Diagnostic],
) -> Setting | None:
    try:
        compiler = compile_text if kind is SettingKind.TEXT else compile_formula
        evaluate, references = compiler(source or ("" if kind is SettingKind.TEXT else "none"))
    except FormulaError as error:
        diagnostics.append(Diagnostic(f"{key}: {error}", location))
        return None
    is_card_independent = references.values <= {"u"} and not (references.edges or references.calls)
    return Setting(key, kind, evaluate, references, location, {} if is_card_independent else None)
