"""Parse a CSV or TSV file into rows of text, detecting its separator."""

import codecs
import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.core.text_files import decode_text
from cardgen.spreadsheets.header_row import find_header
from cardgen.spreadsheets.options import ImportOptions
from cardgen.spreadsheets.sheet import (
    HEADER_SEARCH_ROWS,
    MAX_ROWS,
    SheetRow,
    Worksheet,
    create_size_error,
    normalise_cell,
)

_SEPARATORS = (",", ";", "\t", "|", "\x1f")  # the last means no separator: a single column
_MAX_LINES = 2**20  # a spreadsheet program may write all its rows, empty or not
_SEPARATOR_DIRECTIVE = re.compile(r'"?sep=(.)"?[,;]*\n', re.IGNORECASE)
_FORMULA_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|ERROR|SPILL)!)|Err:5\d\d")
_NON_TABULAR_SIGNATURES = (
    b"%PDF",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"{\\rtf",
    b"<?xml",
    b"<!doctype",
    b"<html",
)


def read_delimited(
    content: bytes, path: Path, options: ImportOptions, diagnostics: list[Diagnostic]
) -> Worksheet:
    if (
        content[:20]
        .lower()
        .startswith(tuple(signature.lower() for signature in _NON_TABULAR_SIGNATURES))
    ):
        message = "this is not a spreadsheet; save the cards as CSV, TSV, xlsx or ods"
        raise InputError(Diagnostic(message, SourceLocation(path)))
    decode_diagnostics: list[Diagnostic] = []
    fix = f"name its encoding with {options.encoding_option}, or save it as UTF-8"
    text = decode_text(
        content, path, decode_diagnostics, _validate_encoding(options.encoding, path), fix
    )
    if text is None:
        raise InputError(decode_diagnostics)
    diagnostics += decode_diagnostics
    rows = _parse_text(text, path, options)
    cells = ((row.number, column, cell) for row in rows for column, cell in enumerate(row.cells))
    errors = {(row, column): cell for row, column, cell in cells if _FORMULA_ERROR.fullmatch(cell)}
    return Worksheet(path, rows=rows, formula_errors=errors)


def _validate_encoding(name: str, path: Path) -> str:
    try:
        if name:
            codecs.lookup(name)
            b"a".decode(name, "ignore")  # rejects non-text codecs
    except LookupError, ValueError:
        message = (
            f"unknown encoding '{name}'; try utf-8, utf-16, cp1250, cp1251, cp1252 or shift-jis"
        )
        raise InputError(Diagnostic(message, SourceLocation(path))) from None
    return name


def _parse_text(text: str, path: Path, options: ImportOptions) -> tuple[SheetRow, ...]:
    if text.count("\n") > _MAX_LINES:
        raise create_size_error(path)
    csv.field_size_limit(limits.MAX_SPREADSHEET_BYTES)
    if directive := _SEPARATOR_DIRECTIVE.match(text):  # a first line that Excel reads and hides
        text, separator = text[directive.end() :], directive[1]
    else:
        separator = max(
            _SEPARATORS, key=lambda candidate: _score_separator(text, candidate, options)
        )
    if separator in '" ':
        raise InputError(
            Diagnostic(f"'{separator}' cannot separate cells; use commas", SourceLocation(path, 1))
        )
    try:
        return _parse_rows(text, separator, path)
    except csv.Error as error:
        # Hand-aligned files have spaces after closing quotes, and tab-separated ones may not use
        # quoting.
        with suppress(csv.Error):
            repaired_text = re.sub(
                f'(?<=[^"{re.escape(separator)}\n])" +(?={re.escape(separator)}|\n|$)', '"', text
            )
            return _parse_rows(repaired_text, separator, path)
        if separator == "\t" and all(line.count('"') % 2 == 0 for line in text.split("\n")):
            return _parse_rows(text, separator, path, quoted=False)
        message = (
            "a cell starts with a quote that does not end it; put the whole cell in quotes, and "
            'double each quote inside it, as in "the ""big"" one"'
        )
        raise InputError(Worksheet(path).create_diagnostic(message, error.args[0])) from None


def _score_separator(text: str, separator: str, options: ImportOptions) -> tuple[int, int, int]:
    """The correct separator gives the best header, and then the fewest rows wider than it.

    Without a recognised heading, it is the one that gives the most rows of equal width.
    """
    reader = csv.reader(io.StringIO(text[:200_000]), delimiter=separator, skipinitialspace=True)
    all_rows = (
        SheetRow(n, tuple(cells[: limits.MAX_SPREADSHEET_COLUMNS]))
        for n, cells in enumerate(reader, 1)
    )
    rows = list(islice((row for row in all_rows if row.filled_count), HEADER_SEARCH_ROWS))
    if not rows:
        return 0, 0, 0
    header = find_header(rows, options)
    if not header.role_count:
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
        return 0, *max(((count, width) for width, count in widths.items()), default=(0, 0))
    overruns = sum(len(row.cells) > len(header.row.cells) for row in rows)
    return header.role_count, header.row.filled_count, -overruns


def _parse_rows(text: str, separator: str, path: Path, quoted: bool = True) -> tuple[SheetRow, ...]:
    """Raises csv.Error with the number of the invalid row."""
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    rows: list[SheetRow] = []
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if not any(cells):
                continue
            if len(rows) > MAX_ROWS or any(cells[limits.MAX_SPREADSHEET_COLUMNS :]):
                raise create_size_error(path)
            row = SheetRow(
                number, tuple(map(normalise_cell, cells[: limits.MAX_SPREADSHEET_COLUMNS]))
            )
            if row.filled_count:
                rows.append(row)
    except csv.Error:
        raise csv.Error(number + 1) from None
    return tuple(rows)
