"""Read the sheets of an xlsx or ods file, with each cell as a spreadsheet program displays it."""

import datetime
import io
import re
import zipfile
import zlib
from bisect import bisect_left, bisect_right
from pathlib import Path
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.spreadsheets.emphasis import apply_runs
from cardgen.spreadsheets.ods import read_ods_metadata
from cardgen.spreadsheets.sheet import (
    MAX_ROWS,
    SheetRow,
    Worksheet,
    create_size_error,
    normalise_cell,
)
from cardgen.spreadsheets.sheet_metadata import SheetMetadata, WorkbookTooLargeError
from cardgen.spreadsheets.xlsx import read_xlsx_metadata

_CORRUPTION_ERRORS = (CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError)


def read_workbook(content: bytes, path: Path, diagnostics: list[Diagnostic]) -> list[Worksheet]:
    try:
        metadata_by_sheet = _read_metadata(content, path, diagnostics)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        return [
            _build_sheet(
                path,
                sheet_info.name,
                sheet_info.visible != SheetVisibleEnum.Visible,
                _read_rows(book, sheet_info.name),
                metadata_by_sheet.get(sheet_info.name, SheetMetadata()),
            )
            for sheet_info in book.sheets_metadata
            if sheet_info.typ == SheetTypeEnum.WorkSheet
        ]
    except WorkbookTooLargeError:
        raise create_size_error(path) from None
    except (*_CORRUPTION_ERRORS, LookupError, ValueError, OSError, EOFError, RuntimeError) as error:
        message = (
            "this cannot be read as a spreadsheet: it is damaged, has a password, or is another "
            "kind of file; save it again as xlsx, ods or CSV"
        )
        raise InputError(Diagnostic(message, SourceLocation(path))) from error


def _read_metadata(
    content: bytes, path: Path, diagnostics: list[Diagnostic]
) -> dict[str, SheetMetadata]:
    def add_warning(message: str) -> None:
        diagnostics.append(Diagnostic(message, SourceLocation(path), level="warning"))

    if not content.startswith(b"PK"):
        add_warning("an xls file's number formats and merged cells are not read; save it as xlsx")
        return {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_SPREADSHEET_BYTES:
            raise WorkbookTooLargeError
        if any(re.match("(xl/media|Pictures)/.", name) for name in archive.namelist()):
            add_warning(
                "images embedded in the workbook are not imported; save each as a file beside "
                "it, and give the files' names in a column headed Image"
            )
        return (read_ods_metadata if "content.xml" in archive.namelist() else read_xlsx_metadata)(
            archive
        )


def _read_rows(book: CalamineWorkbook, name: str) -> dict[int, list[str]]:
    """The non-empty rows, by row number."""
    rows: dict[int, list[str]] = {}
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)  # SheetMetadata has those
    for number, values in enumerate(sheet.to_python(False), 1):
        if values.count("") < len(values) and any(cells := list(map(_format_value, values))):
            if len(rows) > MAX_ROWS or any(cells[limits.MAX_SPREADSHEET_COLUMNS :]):
                raise WorkbookTooLargeError
            rows[number] = cells
    return rows


def _format_value(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # as spreadsheets show it: 2, not 2.0, and 0.3 for 0.1 + 0.2
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return normalise_cell(str(value))


def _build_sheet(
    path: Path, name: str, hidden: bool, rows: dict[int, list[str]], metadata: SheetMetadata
) -> Worksheet:
    unformatted = {}
    for (row, column), formatted in metadata.formatted_values.items():
        if column < len(cells := rows.get(row, [])) and cells[column] != formatted:
            unformatted[row, column], cells[column] = cells[column], normalise_cell(formatted)
    styled = {}
    for (row, column), runs in metadata.runs.items():
        if column < len(cells := rows.get(row, [])) and (cell := apply_runs(cells[column], runs)):
            styled[row, column] = cell
    row_numbers = list(rows)
    for top, column, bottom, _ in metadata.merged_ranges:
        # An otherwise empty row in a merged range only adds height to the row above, so it is
        # skipped.
        for row in row_numbers[
            bisect_right(row_numbers, top) : bisect_left(row_numbers, bottom + 1)
        ]:
            if top in rows and column < len(rows[top]):
                rows[row][column] = rows[top][column]
            if (top, column) in styled:
                styled[row, column] = styled[top, column]
            for cell_data in (unformatted, metadata.formula_errors):
                if (top, column) in cell_data:
                    cell_data[row, column] = cell_data[top, column]
    return Worksheet(
        path,
        name,
        tuple(SheetRow(number, tuple(cells)) for number, cells in rows.items() if any(cells)),
        hidden,
        unformatted,
        metadata.formula_errors,
        frozenset(metadata.hidden_rows),
        frozenset(metadata.hidden_columns),
        frozenset(top for top, left, _, right in metadata.merged_ranges if right > left),
        styled,
    )
