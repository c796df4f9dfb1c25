"""Read sheet metadata from an ods file, which stores each cell's displayed text."""

import re
from xml.etree import ElementTree
from zipfile import ZipFile

from cardgen.core import limits
from cardgen.spreadsheets.ods_styles import StyleTable
from cardgen.spreadsheets.sheet import MAX_ROWS
from cardgen.spreadsheets.sheet_metadata import (
    SheetMetadata,
    WorkbookTooLargeError,
    strip_namespace,
)

_FORMATTED_TYPES = ("float", "percentage", "currency", "date", "time")
_CALCULATING_PROGRAM = re.compile("office|excel|gnumeric|calligra|kspread", re.IGNORECASE)


def read_ods_metadata(archive: ZipFile) -> dict[str, SheetMetadata]:
    metadata_by_sheet, metadata, row, column = {}, SheetMetadata(), 1, 0
    styles, is_calculated = StyleTable(), _is_saved_by_calculating_program(archive)
    if "styles.xml" in archive.namelist():
        for style in ElementTree.fromstring(archive.read("styles.xml")).iterfind(
            "{*}styles/{*}style"
        ):
            styles.add_style(style)
    with archive.open("content.xml") as xml:
        for _, element in ElementTree.iterparse(xml):
            tag = strip_namespace(element.tag)
            if tag == "style":
                styles.add_style(element)
            if tag not in ("table", "table-row", "table-column"):
                continue
            attributes = _get_attributes(element)
            hidden = attributes.get("visibility", "visible") != "visible"
            if tag == "table":
                metadata_by_sheet[attributes.get("name", "")], metadata, row, column = (
                    metadata,
                    SheetMetadata(),
                    1,
                    0,
                )
                styles.column_styles.clear()
            elif tag == "table-column":
                count = int(attributes.get("number-columns-repeated", 1))
                metadata.hide_columns(column, count if hidden else 0)
                for index in range(column, min(column + count, limits.MAX_SPREADSHEET_COLUMNS)):
                    styles.column_styles[index] = attributes.get("default-cell-style-name", "")
                column += count
            else:
                rows = range(row, row + int(attributes.get("number-rows-repeated", 1)))
                if _scan_rows(element, rows, metadata, styles, is_calculated) and hidden:
                    metadata.hidden_rows.update(rows)
                if any(element.itertext()):
                    metadata.count_row()
                row = rows.stop
            element.clear()
    return metadata_by_sheet


def _is_saved_by_calculating_program(archive: ZipFile) -> bool:
    """Libraries that write ods files cannot calculate, and store 0 for a formula's result."""
    if "meta.xml" not in archive.namelist():
        return False
    generator = ElementTree.fromstring(archive.read("meta.xml")).findtext(".//{*}generator", "")
    return bool(_CALCULATING_PROGRAM.search(generator))


def _scan_rows(
    cells: ElementTree.Element,
    rows: range,
    metadata: SheetMetadata,
    styles: StyleTable,
    is_calculated: bool,
) -> bool:
    """Return whether the rows have content.

    Equal adjacent cells are stored once, with a repeat count.
    """
    has_content, columns = False, range(0)
    row_style = _get_attributes(cells).get("default-cell-style-name", "")
    for cell in cells:
        attributes = _get_attributes(cell)
        columns = range(
            columns.stop, columns.stop + int(attributes.get("number-columns-repeated", 1))
        )
        row_span, column_span = (
            int(attributes.get(f"number-{axis}-spanned", 1)) for axis in ("rows", "columns")
        )
        if max(row_span, column_span) > 1:
            metadata.add_merged_range(
                rows.start,
                columns.start,
                rows.start + row_span - 1,
                columns.start + column_span - 1,
            )
        # LibreOffice gives an error cell two value types, in different namespaces.
        value_types = {value for key, value in cell.items() if strip_namespace(key) == "value-type"}
        if not value_types and "formula" not in attributes:
            continue
        has_content = True
        metadata.extend_bounds(rows.stop - 1, columns.stop - 1)
        if len(rows) > MAX_ROWS:
            raise WorkbookTooLargeError
        lines = [_get_paragraph_text(line) for line in cell.iterfind("{*}p")]
        positions = ((row, column) for row in rows for column in columns)
        if "error" in value_types or not (value_types or lines or len(cell)):
            metadata.formula_errors.update(dict.fromkeys(positions, " ".join(lines)))
        elif (
            "formula" in attributes
            and not is_calculated
            and _is_placeholder(cell, attributes, lines)
        ):
            metadata.formula_errors.update(dict.fromkeys(positions, ""))
        elif lines and value_types.intersection(_FORMATTED_TYPES):
            metadata.formatted_values.update(dict.fromkeys(positions, " ".join(lines)))
        elif "string" in value_types:
            for column in columns[: limits.MAX_SPREADSHEET_COLUMNS]:
                if runs := styles.get_runs(cell, attributes.get("style-name", row_style), column):
                    metadata.runs.update(((row, column), runs) for row in rows)
    return has_content


def _is_placeholder(
    cell: ElementTree.Element, attributes: dict[str, str], lines: list[str]
) -> bool:
    # Only LibreOffice writes two.
    if sum(strip_namespace(key) == "value-type" for key in cell.attrib) > 1:
        return False
    results = (value for key, value in attributes.items() if key.endswith("value"))
    return next(results, "".join(lines)) in ("", "0", "0.0")


def _get_paragraph_text(line: ElementTree.Element) -> str:
    for space in line.iterfind(".//{*}s"):
        space.text = " "
    return "".join(line.itertext())


def _get_attributes(element: ElementTree.Element) -> dict[str, str]:
    return {strip_namespace(key): value for key, value in element.items()}
