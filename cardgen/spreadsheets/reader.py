"""The package's entry point: parse a file into records, according to the user's options."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation, has_errors
from cardgen.core.text_files import read_bytes
from cardgen.spreadsheets.card_sheets import select_card_sheets
from cardgen.spreadsheets.columns import ColumnMapping, find_column, format_column_list, map_columns
from cardgen.spreadsheets.delimited import read_delimited
from cardgen.spreadsheets.header_row import find_header, split_tables
from cardgen.spreadsheets.options import ALL_SHEETS, NO_COLUMN, CellResolvers, ImportOptions
from cardgen.spreadsheets.private_columns import REASON_EMPTY, REASON_REQUESTED
from cardgen.spreadsheets.records import Record, read_records
from cardgen.spreadsheets.sheet import Worksheet
from cardgen.spreadsheets.styled_cells import select_styled_cells
lazy from cardgen.spreadsheets.workbook import read_workbook

SHEET_FIELD = "sheet"  # holds each card's sheet name if cards come from several sheets

# The second is xls, or a password-protected file.
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DEFAULT_SHEET_NAME = re.compile(
    r"(sheet|feuille?|tabelle|hoja|foglio|blad|arkusz|planilha|лист) ?\d*", re.IGNORECASE
)


class ParsedSpreadsheet(NamedTuple):
    file: Path
    tables: tuple[ColumnMapping, ...]  # a sheet may contain several
    records: tuple[Record, ...]
    labels: dict[str, str]  # every field, in order, with its heading
    hidden: dict[str, str]  # private fields, each with the reason
    digest: str

    @property
    def visible_fields(self) -> list[str]:
        return [key for key in self.labels if key not in self.hidden]

    def get_label(self, key: str) -> str:
        """The field's heading, or else its column letters, for messages."""
        return self.labels[key] or key.replace("column_", "").upper()

    @property
    def roles(self) -> set[str]:
        return {role for columns in self.tables for role in columns.roles}

    @property
    def sheet_names(self) -> list[str]:
        return list(dict.fromkeys(columns.sheet.name for columns in self.tables))


def parse_spreadsheet(
    path: Path, options: ImportOptions, resolvers: CellResolvers, diagnostics: list[Diagnostic]
) -> ParsedSpreadsheet:
    """Errors in rows are appended to `diagnostics`. Raises InputError if the file has no cards."""
    full_sheets = read_sheets(path, options, diagnostics)
    sheets = [table for sheet in full_sheets for table in split_tables(sheet, options)]
    if errors := list(_validate_column_names(sheets, options)):
        raise InputError(errors)
    mappings = tuple(map_columns(sheet, options, resolvers, diagnostics) for sheet in sheets)
    initial_count = len(diagnostics)
    records = [
        record for columns in mappings for record in read_records(columns, options, diagnostics)
    ]
    if not records and not has_errors(diagnostics[initial_count:]):
        message = "there are no cards under this header"
        raise InputError(sheets[0].create_diagnostic(message, mappings[0].header.number or None))
    if (total := sum(record.copies for record in records)) > limits.MAX_DECK_CARDS:
        message = f"{total:,} cards are over the limit of {limits.MAX_DECK_CARDS:,} in a deck"
        raise InputError(
            Diagnostic(f"{message}; check the copies, or split the sheet", SourceLocation(path))
        )

    labels: dict[str, str] = {}
    hidden: dict[str, str] = {}
    if len(full_sheets) > 1 and not any(SHEET_FIELD in columns.fields for columns in mappings):
        labels[SHEET_FIELD] = SHEET_FIELD.title()
        records = [
            replace(r, fields={SHEET_FIELD: r.columns.sheet.name, **r.fields}) for r in records
        ]
        if SHEET_FIELD in map(str.lower, options.hide):
            hidden[SHEET_FIELD] = REASON_REQUESTED
        elif any(_DEFAULT_SHEET_NAME.fullmatch(sheet.name) for sheet in sheets):
            hidden[SHEET_FIELD] = "no real names"
    for columns in mappings:
        for key, column in columns.fields.items():
            reason = columns.hidden.get(key, "")
            # A field hidden in one sheet stays hidden, unless the only reason is that it is empty
            # there.
            if key not in labels or (
                hidden.get(key, "") in ("", REASON_EMPTY) and reason != REASON_EMPTY
            ):
                hidden[key] = reason
            labels.setdefault(key, " ".join(columns.header.get_cell(column).split())[:80])
    hidden = {key: reason for key, reason in hidden.items() if reason}
    return ParsedSpreadsheet(
        path, mappings, tuple(records), labels, hidden, compute_cells_digest(full_sheets)
    )


def read_sheets(
    path: Path, options: ImportOptions, diagnostics: list[Diagnostic]
) -> list[Worksheet]:
    """The sheets that contain cards. The format is detected from the content, not the file name."""
    errors: list[Diagnostic] = []
    content = read_bytes(path, errors, limits.MAX_SPREADSHEET_BYTES)
    if content is None:
        raise InputError(errors)
    if content.startswith(_WORKBOOK_SIGNATURES):
        sheets = read_workbook(content, path, diagnostics)
        sheets = select_card_sheets(sheets, options, diagnostics) or [Worksheet(path)]
        return [select_styled_cells(sheet, options) for sheet in sheets]
    if named_sheets := [name for name in options.sheets if name.lower() != ALL_SHEETS]:
        message = (
            "a text file has only one sheet; leave out "
            f"{options.format_sheet_option(named_sheets[0])}"
        )
        raise InputError(Diagnostic(message, SourceLocation(path)))
    return [read_delimited(content, path, options, diagnostics)]


def compute_cells_digest(sheets: Sequence[Worksheet]) -> str:
    """A digest of the cell text only, so saving the file again does not change it."""
    cells = [["\x1f".join(row.cells).strip("\x1f") for row in sheet.rows] for sheet in sheets]
    cells += [[cell.text for cell in sheet.styled.values()] for sheet in sheets if sheet.styled]
    return hashlib.sha256(ascii(cells).encode()).hexdigest()[:16]


def _validate_column_names(
    sheets: Sequence[Worksheet], options: ImportOptions
) -> Iterator[Diagnostic]:
    """With several sheets, a column needs to exist in only one."""
    headers = [find_header(sheet.rows, options).row for sheet in sheets if sheet.rows]
    requested = [
        (options.format_column_option(role, name), name)
        for role, names in options.columns.items()
        for name in names
    ]
    for option_name, names in (("hide", options.hide), ("show", options.show)):
        requested += [
            (f"`{option_name}`" if options.in_pack else f"--{option_name}", name) for name in names
        ]
    for option, name in requested:
        exists = any(find_column(header, name) is not None for header in headers)
        if headers and not exists and name.lower() not in (NO_COLUMN, SHEET_FIELD):
            filled = [column for column, cell in enumerate(headers[0].cells) if cell]
            known = f"{format_column_list(headers[0], filled, 'or')}, or " * bool(filled)
            message = f"{option}: there is no column '{name}'; give {known}a column's letter"
            yield sheets[0].create_diagnostic(message, headers[0].number or None)
