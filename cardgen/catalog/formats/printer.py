"""The user's printer: paper sizes and duplex offsets (card_data/printer.yaml)."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from cardgen.catalog.files.entries import VersionedFile, YamlEntry, load_yaml
from cardgen.catalog.files.values import OneOrMany, annotate_choice
from cardgen.core.diagnostics import Diagnostic, OutputError, SourceLocation
from cardgen.core.limits import FORMAT_VERSION

FILE_NAME = "card_data/printer.yaml"
MAX_OFFSET = 10
PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
}
ORIENTATIONS = ("portrait", "landscape")
FLIPS = ("long", "short")

_HEADER = f"""\
# Written by `cardgen calibrate --save`. Backs move x mm right and y mm down.
# An entry that leaves out paper, orientation or flip serves for all of them.
format: {FORMAT_VERSION}
back_offsets:
"""


def format_paper_name(paper: str) -> str:
    return paper.capitalize()


@dataclass(frozen=True)
class DuplexSetup:
    """A duplex printing configuration. A printer has a different offset for each."""

    paper: str
    orientation: str
    flip: str

    def __str__(self) -> str:
        return f"{format_paper_name(self.paper)} {self.orientation} with a {self.flip}-edge flip"


class SavedOffset(YamlEntry):
    paper: Annotated[str, annotate_choice("paper", PAPERS)] = ""
    orientation: Annotated[str, annotate_choice("orientation", ORIENTATIONS)] = ""
    flip: Annotated[str, annotate_choice("flip edge", FLIPS)] = ""
    x: float = Field(ge=-MAX_OFFSET, le=MAX_OFFSET)
    y: float = Field(ge=-MAX_OFFSET, le=MAX_OFFSET)

    @property
    def conditions(self) -> tuple[str, ...]:
        return self.paper, self.orientation, self.flip


class PrinterFile(VersionedFile):
    back_offsets: OneOrMany[SavedOffset] = ()


def load_offsets(directory: Path) -> tuple[SavedOffset, ...]:
    path = directory / FILE_NAME
    return load_yaml(path, PrinterFile)[0].back_offsets if path.exists() else ()


def find_offset(saved: Sequence[SavedOffset], setup: DuplexSetup) -> tuple[float, float] | None:
    """The offset of the most specific entry that matches `setup`; the last one in a tie."""
    matching = [
        entry
        for entry in reversed(saved)
        if all(a in ("", b) for a, b in zip(entry.conditions, astuple(setup), strict=True))
    ]
    best = min(matching, key=lambda entry: entry.conditions.count(""), default=None)
    return None if best is None else (best.x, best.y)


def save_offset(directory: Path, setup: DuplexSetup, offset: tuple[float, float]) -> Path:
    """Add or replace the entry for `setup`, preserving the others."""
    offsets = {entry.conditions: (entry.x, entry.y) for entry in load_offsets(directory)}
    offsets[astuple(setup)] = offset
    text = _HEADER
    for conditions, (x, y) in offsets.items():
        named_conditions = zip(("paper", "orientation", "flip"), conditions, strict=True)
        keys = [f"{key}: {value}" for key, value in named_conditions if value]
        text += f"  - {{{', '.join([*keys, f'x: {x:g}', f'y: {y:g}'])}}}\n"
    path = directory / FILE_NAME
    temporary_path = path.with_name(f".{path.name}.new")
    try:
        temporary_path.write_text(text, encoding="utf-8")
        temporary_path.replace(path)
    except OSError as error:
        message = f"cannot be written ({error.strerror}); fix that, or use --back-offset each time"
        raise OutputError(Diagnostic(message, SourceLocation(path))) from error
    return path
