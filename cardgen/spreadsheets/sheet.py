"""One sheet of a spreadsheet, as rows of text."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, InputError, Severity, SourceLocation
from cardgen.core.text_files import normalise_text
from cardgen.spreadsheets.emphasis import StyledCell

HEADER_SEARCH_ROWS = 50  # the header must be within this many rows
MAX_ROWS = limits.MAX_DESIGNS + HEADER_SEARCH_ROWS


class SheetRow(NamedTuple):
    number: int  # as a spreadsheet program numbers it; a multi-line cell counts as one row
    cells: tuple[str, ...]

    @property
    def filled_count(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)

    def get_cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


CellPosition = tuple[int, int]  # 1-based row, 0-based column


@dataclass(frozen=True)
class Worksheet:
    file: Path
    name: str = ""  # empty in a text file
    rows: tuple[SheetRow, ...] = ()  # non-empty rows, with cells as displayed
    hidden: bool = False
    # Raw values that differ from the displayed text.
    unformatted: Mapping[CellPosition, str] = field(default_factory=dict)
    # The error text, or empty for a formula with no saved result.
    formula_errors: Mapping[CellPosition, str] = field(default_factory=dict)
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    spanning_rows: frozenset[int] = frozenset()  # with a cell merged across columns
    styled: Mapping[CellPosition, StyledCell] = field(default_factory=dict)  # with bold or italic
    last_row: float = math.inf  # finite if another table starts below this one

    def get_location(self, row: int | None = None, column: str = "") -> SourceLocation:
        parts = (
            self.name and f"sheet '{self.name}'",
            row and f"row {row}",
            column and f"column {column}",
        )
        return SourceLocation(self.file, row, ", ".join(part for part in parts if part))

    def create_diagnostic(
        self, message: str, row: int | None = None, level: Severity = "error"
    ) -> Diagnostic:
        return Diagnostic(message, self.get_location(row), level=level)


def normalise_cell(text: str) -> str:
    text = re.sub("[\v\x85\u2028\u2029]", "\n", normalise_text(text))  # other programs' line breaks
    return "\n".join(line.rstrip() for line in text.strip("\u200b\ufeff").strip().split("\n"))


def to_column_letters(column: int) -> str:
    return (to_column_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def to_column_index(letters: str) -> int:
    return (
        sum(
            (ord(letter) - 64) * 26**exponent
            for exponent, letter in enumerate(letters.upper()[::-1])
        )
        - 1
    )


def create_size_error(path: Path) -> InputError:
    message = (
        f"this is over the limit of {limits.MAX_DESIGNS:,} rows, {limits.MAX_SPREADSHEET_COLUMNS} "
        f"columns or {limits.MAX_UNPACKED_SPREADSHEET_BYTES // 1_000_000} MB unpacked; copy the "
        "cards to a new file, or split them"
    )
    return InputError(Diagnostic(message, SourceLocation(path)))
