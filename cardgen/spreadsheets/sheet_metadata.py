"""Sheet metadata from a workbook's XML that calamine, which reads the values, does not expose."""

from dataclasses import dataclass, field

from cardgen.core import limits
from cardgen.spreadsheets.emphasis import TextRun
from cardgen.spreadsheets.sheet import MAX_ROWS, CellPosition

_MAX_CELLS = 5_000_000  # calamine holds the bounding rectangle of a sheet's values in memory


class WorkbookTooLargeError(Exception):
    """The workbook is rejected before its values are read."""


@dataclass
class SheetMetadata:
    formatted_values: dict[CellPosition, str] = field(default_factory=dict)  # numbers and dates
    # Formulas with no usable result.
    formula_errors: dict[CellPosition, str] = field(default_factory=dict)
    # Of texts with bold or italic.
    runs: dict[CellPosition, list[TextRun]] = field(default_factory=dict)
    # Top, left, bottom, right.
    merged_ranges: list[tuple[int, int, int, int]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    _max_width: int = 0
    _merged_row_count: int = 0
    _row_count: int = 0

    def extend_bounds(self, row: int, column: int) -> None:
        """Record that there is a value at `row` and `column`, and enforce _MAX_CELLS."""
        self._max_width = max(self._max_width, column + 1)
        if row * self._max_width > _MAX_CELLS:
            raise WorkbookTooLargeError

    def count_row(self) -> None:
        """Count a non-empty row. The exact limit is enforced when the values are read."""
        self._row_count += 1
        if self._row_count > 2 * MAX_ROWS:
            raise WorkbookTooLargeError

    def add_merged_range(self, top: int, left: int, bottom: int, right: int) -> None:
        self.merged_ranges.append((top, left, bottom, right))
        self._merged_row_count += min(max(bottom - top, 0), MAX_ROWS)
        if self._merged_row_count > _MAX_CELLS:
            raise WorkbookTooLargeError

    def hide_columns(self, first: int, count: int) -> None:
        self.hidden_columns.update(range(first, min(first + count, limits.MAX_SPREADSHEET_COLUMNS)))


def strip_namespace(tag: str) -> str:
    """An element's or attribute's name without its namespace, which differs between programs."""
    return tag.rpartition("}")[2]
