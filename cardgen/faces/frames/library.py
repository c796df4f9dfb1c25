"""Lookup of frames by name, project frames before bundled ones, and validation of
their references.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cardgen.catalog.files.assets import BUNDLED_FRAMES, find_frame_files
from cardgen.catalog.files.entries import read_entry
from cardgen.catalog.files.paths import create_external_link_error, is_inside_directory
from cardgen.catalog.model import Project
from cardgen.core.diagnostics import Diagnostic, describe_unknown, has_errors
from cardgen.faces.frames.frame_files import Frame, FrameFile, Setting, extend_frame
from cardgen.faces.frames.functions import FUNCTIONS
from cardgen.faces.frames.keys import BUILTIN_BOXES, HORIZONTAL_KEYS, VERTICAL_KEYS
from cardgen.faces.frames.sides import CardValues, normalise_field_name
from cardgen.spreadsheets.field_names import add_field_aliases

BUILTIN_NAMES = (*vars(CardValues()), "art", "u", "low_ink", "disc")  # in scope in every formula
REDEFINABLE_NAMES = ("disc",)  # frames that predate these built-ins may define the same names
MAX_DEPTH = 20


class FrameLibrary:
    """A project's frames, each read once. Errors and warnings are appended to `diagnostics`."""

    def __init__(self, project: Project, diagnostics: list[Diagnostic]) -> None:
        self._project, self._diagnostics = project, diagnostics
        self._bundled = find_frame_files()
        self._files = find_frame_files(project.directory)
        self._merged: dict[Path, Frame | None] = {}
        self._validated: dict[str, Frame | None] = {}

    def get_lookup_error(self, name: str) -> str:
        """Return an error message if no frame is called `name`, otherwise ""."""
        return "" if name.lower() in self._files else describe_unknown("frame", name, self._files)

    def get_frame(self, name: str) -> Frame | None:
        """Return the frame `name`, or None if it has errors."""
        name = name.lower()
        if name not in self._validated:
            frame = self._load_merged_frame(self._files[name], ())
            frame_diagnostics = list(self._validate_frame(frame)) if frame else []
            self._diagnostics += frame_diagnostics
            self._validated[name] = None if has_errors(frame_diagnostics) else frame
        return self._validated[name]

    def _load_merged_frame(self, file: Path, children: tuple[Path, ...]) -> Frame | None:
        if file not in self._merged:
            frame_diagnostics: list[Diagnostic] = []
            frame = self._read_frame(file, children, frame_diagnostics)
            self._diagnostics += frame_diagnostics
            self._merged[file] = None if has_errors(frame_diagnostics) else frame
        return self._merged[file]

    def _read_frame(
        self, file: Path, children: tuple[Path, ...], frame_diagnostics: list[Diagnostic]
    ) -> Frame | None:
        if file.parent != BUNDLED_FRAMES and not is_inside_directory(file, self._project.directory):
            frame_diagnostics.append(create_external_link_error(file))
            return None
        entry = read_entry(file, FrameFile, frame_diagnostics)
        if entry is None:
            return None
        name, parent_name = file.stem.lower(), entry.extends.lower()
        parent: Frame | None = Frame()
        if parent_name:
            # A project frame that extends its own name inherits from the bundled frame.
            parent_file = (self._bundled if parent_name == name else self._files).get(parent_name)
            if parent_file is None:
                message = describe_unknown("frame", parent_name, self._files.keys() - {name})
            elif parent_file in (file, *children) or len(children) > MAX_DEPTH:
                message = f"'{parent_name}' leads back here, or through over {MAX_DEPTH} frames"
            else:
                message, parent = "", self._load_merged_frame(parent_file, (*children, file))
            if message:
                frame_diagnostics.append(entry.create_diagnostic(f"extends: {message}", "extends"))
                return None
        if parent is None:
            return None
        return replace(
            extend_frame(parent, name, entry, frame_diagnostics), files=(*parent.files, file)
        )

    def _validate_frame(self, frame: Frame) -> Iterator[Diagnostic]:
        values, boxes = {*BUILTIN_NAMES, *frame.values}, {*BUILTIN_BOXES, *frame.parts}
        settings = list(frame.values.values())
        for setting in settings:
            if setting.key in BUILTIN_NAMES and setting.key not in REDEFINABLE_NAMES:
                message = f"'{setting.key}' comes from the card; choose another name"
                yield Diagnostic(message, setting.location)
        for part in frame.parts.values():
            settings += part.settings.values()
            if part.name in BUILTIN_BOXES:
                yield Diagnostic(f"'{part.name}' is built in; choose another name", part.location)
            if part.parent not in boxes:
                yield Diagnostic(
                    f"in: {describe_unknown('part', part.parent, boxes)}", part.location
                )
        for setting in settings:
            for error_message in _find_unknown_names(setting, values, boxes):
                yield Diagnostic(f"{setting.key}: {error_message}", setting.location)
            if setting.references.fields and setting.location.file.parent != BUNDLED_FRAMES:
                yield from self._find_unknown_fields(setting)

    def _find_unknown_fields(self, setting: Setting) -> Iterator[Diagnostic]:
        known_fields = {
            normalise_field_name(name)
            for card in self._project.complete.cards.values()
            for name in add_field_aliases(card.fields)
        }
        for pack in self._project.complete.packs.values():  # a column may currently be empty
            known_fields.update(map(normalise_field_name, pack.sheet_fields))
        for name in sorted(
            set(map(normalise_field_name, setting.references.fields)) - known_fields
        ):
            message = (
                f"{setting.key}: no card has it: {describe_unknown('field', name, known_fields)}"
            )
            yield Diagnostic(message, setting.location, level="warning")


def _find_unknown_names(setting: Setting, values: set[str], boxes: set[str]) -> Iterator[str]:
    for name in sorted(setting.references.values - values):
        yield describe_unknown("value", name, values)
    for box, edge in sorted(setting.references.edges):
        if box not in boxes:
            yield describe_unknown("part", box, boxes)
        elif edge not in HORIZONTAL_KEYS + VERTICAL_KEYS:
            yield describe_unknown("edge", edge, HORIZONTAL_KEYS + VERTICAL_KEYS)
    for name, count in sorted(setting.references.calls):
        if name not in FUNCTIONS:
            yield describe_unknown("function", name, FUNCTIONS)
        elif not FUNCTIONS[name].accepts_count(count):
            yield f"{name}() takes {len(FUNCTIONS[name].converters)} values, not {count}"
