"""Convert the rows below the header to one record per design."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.core.text_files import find_text_error
from cardgen.spreadsheets.card_rows import parse_row_copies, select_card_rows
from cardgen.spreadsheets.columns import ColumnMapping
from cardgen.spreadsheets.options import (
    BACK,
    BACK_NAME,
    BACK_TEXT,
    COLOUR,
    COPIES,
    NAME,
    TEXT,
    ImportOptions,
)
from cardgen.spreadsheets.private_columns import REASON_EMPTY, classify_heading
from cardgen.spreadsheets.sheet import SheetRow, create_size_error


@dataclass(frozen=True)
class Record:
    row: int
    copies: int
    cells: Mapping[str, str]  # non-empty cells, by role
    fields: Mapping[str, str]  # non-empty cells, by field key
    columns: ColumnMapping = field(repr=False, compare=False)
    styled_cells: Mapping[str, str]  # `cells`, with the tags of spreadsheets.emphasis
    styled_fields: Mapping[str, str]  # `fields`, likewise

    def get_cell(self, role: str) -> str:
        return self.cells.get(role, "")

    def get_location(self, role: str = "", field: str = "") -> SourceLocation:
        """The location of the cell for `role` or `field`, or else of the row."""
        column = self.columns.roles.get(role, (self.columns.fields.get(field),))[0]
        if column is None:
            return self.columns.sheet.get_location(self.row)
        return self.columns.get_location(self.row, column)

    def list_cell_locations(self) -> tuple[tuple[str, SourceLocation], ...]:
        """Each value of the record, with its cell's location."""
        cells = [(cell, self.get_location(role)) for role, cell in self.cells.items()]
        return (
            *cells,
            *((cell, self.get_location(field=key)) for key, cell in self.fields.items()),
        )


def read_records(
    columns: ColumnMapping, options: ImportOptions, diagnostics: list[Diagnostic]
) -> list[Record]:
    _enforce_size_limits(columns)
    diagnostics += _validate_formulas(columns)
    records = []
    for row in select_card_rows(columns, diagnostics):
        errors = [*_validate_cells(columns, row), *_validate_copies(columns, row, options)]
        diagnostics += errors
        if not errors:
            records.append(_build_record(columns, row))
    return records


def _enforce_size_limits(columns: ColumnMapping) -> None:
    """Fail early, before the slow work of building a pack that would be too large to load."""
    if len(columns.body) > limits.MAX_DESIGNS:
        raise create_size_error(columns.sheet.file)
    value_count = sum(row.filled_count + 4 for row in columns.body)
    character_count = sum(len(cell) for row in columns.body for cell in row.cells)
    if (
        value_count > limits.MAX_YAML_VALUES
        or character_count + 12 * value_count > limits.MAX_FILE_BYTES
    ):
        limit = f"{limits.MAX_YAML_VALUES:,} values or {limits.MAX_FILE_BYTES // 1_000_000} MB"
        message = f"the pack would be over the limit of {limit}; split the sheet"
        raise InputError(columns.sheet.create_diagnostic(message))


def _build_record(columns: ColumnMapping, row: SheetRow) -> Record:
    cells = {
        role: "\n".join(filter(None, map(row.get_cell, role_columns)))
        for role, role_columns in columns.roles.items()
    }
    for role in cells.keys() & {NAME, BACK_NAME, COLOUR}:
        cells[role] = re.sub(r"\s*[\n\t]\s*", " ", cells[role])
    fields = {key: row.get_cell(column) for key, column in columns.fields.items()}
    cells = {role: cell for role, cell in cells.items() if cell}
    fields = {key: cell for key, cell in fields.items() if cell}

    def get_styled_text(column: int) -> str:
        styled_cell = columns.sheet.styled.get((row.number, column))
        return styled_cell.text if styled_cell else row.get_cell(column)

    styled_cells, styled_fields = cells, fields
    if columns.sheet.styled:
        styled_cells = cells | {
            role: "\n".join(filter(None, map(get_styled_text, columns.roles[role])))
            for role in cells.keys() & {TEXT, BACK, BACK_TEXT}
        }
        styled_fields = {key: get_styled_text(columns.fields[key]) for key in fields}
    copies = parse_row_copies(columns, row) or 0
    return Record(row.number, copies, cells, fields, columns, styled_cells, styled_fields)


def _validate_copies(
    columns: ColumnMapping, row: SheetRow, options: ImportOptions
) -> Iterator[Diagnostic]:
    copies = parse_row_copies(columns, row)
    if copies is None or copies > limits.MAX_COPIES:
        (column, *_) = columns.roles[COPIES]
        message = (
            f"the count must be a whole number from 0 to the limit of {limits.MAX_COPIES:,}, not "
            f"'{' '.join(row.get_cell(column).split())[:40]}'; fix the cell, or choose another "
            f"column with {options.format_column_option(COPIES)}"
        )
        yield Diagnostic(message, columns.get_location(row.number, column))


def _validate_cells(columns: ColumnMapping, row: SheetRow) -> Iterator[Diagnostic]:
    width = len(columns.header.cells)
    if any(row.cells[width:]):
        message = (
            f"this row has more cells than the header's {width}; put quotes around any text that "
            "has a comma or other separator in it, or give each column a heading"
        )
        yield columns.sheet.create_diagnostic(message, row.number)
    for column, cell in enumerate(row.cells[:width]):
        if error := find_text_error(cell):
            yield Diagnostic(f"{error}; fix the cell", columns.get_location(row.number, column))


def _validate_formulas(columns: ColumnMapping) -> Iterator[Diagnostic]:
    """Such a cell reads as blank or 0. That is an error unless its column is hidden."""
    last_row = columns.sheet.last_row
    required_columns = {
        column for role_columns in columns.roles.values() for column in role_columns
    }
    for key, column in columns.fields.items():
        reason, heading = columns.hidden.get(key), columns.header.get_cell(column)
        if reason == REASON_EMPTY:  # it may be empty only because no formula was calculated
            reason = classify_heading(heading) or (
                "hidden" * (column in columns.sheet.hidden_columns)
            )
        if (heading or key not in columns.hidden) and not reason:
            required_columns.add(column)
    for (row, column), result in columns.sheet.formula_errors.items():
        if columns.header.number <= row <= last_row:
            error = (
                "has no saved result; open the file in a spreadsheet program, recalculate it "
                "(Ctrl+Shift+F9 in LibreOffice) and save it"
            )
            error = f"gives {result}; fix it" if result else error
            yield Diagnostic(
                f"the formula {error}",
                columns.get_location(row, column),
                level="error" if column in required_columns else "warning",
            )
