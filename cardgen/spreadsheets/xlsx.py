"""Survey an xlsx file: formats, bold and italic, failed formulas, merged and hidden cells."""

import re
from collections.abc import Callable
from functools import cache
from typing import IO, NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from xlfmt import format_value

from cardgen.spreadsheets.emphasis import Style, TextRun
from cardgen.spreadsheets.number_formats import BUILT_IN_FORMATS
from cardgen.spreadsheets.sheet import CellPosition, to_column_index
from cardgen.spreadsheets.sheet_metadata import SheetMetadata, strip_namespace

_MAX_FORMAT_LENGTH = 255  # as in Excel
_TRUE = ("1", "true")

_FALSE = ("0", "false")
_TEXT_KINDS = ("s", "str", "inlineStr")
_ESCAPED_CHARACTER = re.compile("_x([0-9A-Fa-f]{4})_")

Runs = list[tuple[str, Style | None]]  # a run with no style has its cell's


class _Workbook(NamedTuple):
    """What the sheets of one file share."""

    format_number: Callable[[str, str], str | None]  # from a value and a cell style's index
    cell_styles: dict[str, Style]  # by index; only those with bold or italic
    shared_strings: list[Runs]
    has_placeholder_results: bool


def read_xlsx_metadata(archive: ZipFile) -> dict[str, SheetMetadata]:
    def parse_part(part: str) -> ElementTree.Element:
        return ElementTree.fromstring(archive.read(part))

    def get_target_part(link: ElementTree.Element) -> str:
        target = link.get("Target", "")
        return target[1:] if target.startswith("/") else f"xl/{target}"

    links, book = parse_part("xl/_rels/workbook.xml.rels"), parse_part("xl/workbook.xml")
    parts = {link.get("Id"): get_target_part(link) for link in links}
    part_names = set(archive.namelist())
    parts_by_type = {
        link.get("Type", "").rpartition("/")[2]: get_target_part(link)
        for link in links
        if get_target_part(link) in part_names
    }
    styles = ElementTree.Element("styleSheet")
    if "styles" in parts_by_type:
        styles = parse_part(parts_by_type["styles"])
    shared_strings = []
    if "sharedStrings" in parts_by_type:
        with archive.open(parts_by_type["sharedStrings"]) as xml:
            shared_strings = _read_shared_strings(xml)
    codes = _read_format_codes(styles)
    uses_1904_epoch = any(pr.get("date1904") in _TRUE for pr in book.iterfind("{*}workbookPr"))

    @cache
    def format_cell(value: str, style: str) -> str | None:
        try:
            return str(format_value(float(value), codes[style], uses_1904_epoch))
        except LookupError, ValueError, ArithmeticError:  # no format, or a date out of range
            return None

    has_placeholders = _has_placeholder_results(book, "calcChain" in parts_by_type)
    workbook = _Workbook(format_cell, _read_cell_styles(styles), shared_strings, has_placeholders)
    metadata_by_sheet = {}
    for sheet in book.iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
        with archive.open(parts[link]) as xml:
            metadata_by_sheet[sheet.get("name", "")] = _scan_sheet(xml, workbook)
    return metadata_by_sheet


def _has_placeholder_results(book: ElementTree.Element, has_calculation_chain: bool) -> bool:
    """Libraries that cannot calculate store 0, and ask for a calculation when the file is opened.

    Excel and LibreOffice remove that request when they save. In manual mode there is none, but
    only Excel writes a calculation chain.
    """
    return any(
        settings.get("fullCalcOnLoad") in _TRUE
        or settings.get("calcCompleted") in _FALSE
        or (settings.get("calcOnSave") in _FALSE and not has_calculation_chain)
        for settings in book.iterfind("{*}calcPr")
    )


def _read_font(font: ElementTree.Element) -> Style:
    flags = {strip_namespace(child.tag) for child in font if child.get("val") not in _FALSE}
    return Style("b" in flags, "i" in flags)


def _read_cell_styles(styles: ElementTree.Element) -> dict[str, Style]:
    fonts = {str(n): _read_font(font) for n, font in enumerate(styles.iterfind("{*}fonts/{*}font"))}
    return {
        str(index): style
        for index, cell_format in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if any(style := fonts.get(cell_format.get("fontId", "0"), Style()))
    }


def _read_shared_strings(xml: IO[bytes]) -> list[Runs]:
    strings = []
    for _, element in ElementTree.iterparse(xml):
        if element.tag.endswith("}si"):
            strings.append(_read_runs(element))
            element.clear()
    return strings


def _read_runs(string: ElementTree.Element) -> Runs:
    runs: Runs = []
    for child in string:
        if (tag := strip_namespace(child.tag)) == "t":
            runs.append((child.text or "", None))
        elif tag == "r":
            font = child.find("{*}rPr")
            runs.append((child.findtext("{*}t", ""), None if font is None else _read_font(font)))
    return runs


def _get_styled_runs(
    cell: ElementTree.Element, kind: str, value: str, workbook: _Workbook
) -> list[TextRun]:
    """Empty if the text of `cell` has neither bold nor italic."""
    runs: Runs = [(value, None)]
    if kind == "s" and value.isdecimal() and int(value) < len(workbook.shared_strings):
        runs = workbook.shared_strings[int(value)]
    elif kind == "inlineStr":
        runs = [
            run for child in cell if strip_namespace(child.tag) == "is" for run in _read_runs(child)
        ]
    cell_style = workbook.cell_styles.get(cell.get("s", "0"))
    if not cell_style and not any(style and any(style) for _, style in runs):
        return []
    return [
        TextRun(
            _ESCAPED_CHARACTER.sub(lambda match: chr(int(match[1], 16)), text),
            style or cell_style or Style(),
        )
        for text, style in runs
    ]


def _read_format_codes(styles: ElementTree.Element) -> dict[str, str]:
    """Number format codes by cell style index."""
    custom_formats = styles.iterfind("{*}numFmts/{*}numFmt")
    known = BUILT_IN_FORMATS | {
        e.get("numFmtId", ""): e.get("formatCode", "") for e in custom_formats
    }
    codes = (known.get(xf.get("numFmtId", ""), "") for xf in styles.iterfind("{*}cellXfs/{*}xf"))
    return {
        str(number): code
        for number, code in enumerate(codes)
        if code.lower() not in ("", "general", "@") and len(code) <= _MAX_FORMAT_LENGTH
    }


def _scan_sheet(xml: IO[bytes], workbook: _Workbook) -> SheetMetadata:
    metadata, row = SheetMetadata(), 0
    for _, element in ElementTree.iterparse(xml):
        tag = strip_namespace(element.tag)
        if tag == "row":
            row = int(element.get("r") or row + 1)
            if element.get("hidden") in _TRUE:
                metadata.hidden_rows.add(row)
            _scan_row(element, row, metadata, workbook)
            if any(_has_displayed_value(cell) for cell in element):
                metadata.count_row()
            element.clear()
        elif tag == "col" and element.get("hidden") in _TRUE:
            first, last = int(element.get("min", "")), int(element.get("max", ""))
            metadata.hide_columns(first - 1, last - first + 1)
        elif tag == "mergeCell":
            corners = element.get("ref", "").split(":")
            metadata.add_merged_range(
                *_parse_cell_reference(corners[0]), *_parse_cell_reference(corners[-1])
            )
    return metadata


def _scan_row(
    cells: ElementTree.Element, row: int, metadata: SheetMetadata, workbook: _Workbook
) -> None:
    column = -1
    for cell in cells:
        column = _parse_cell_reference(name)[1] if (name := cell.get("r")) else column + 1
        if not len(cell):
            continue
        metadata.extend_bounds(row, column)
        children = {strip_namespace(child.tag): child.text for child in cell}
        kind, value = cell.get("t", "n"), children.get("v") or ""
        if kind == "e":
            metadata.formula_errors[row, column] = value
        elif "f" in children and _is_uncalculated(kind, children, workbook):
            metadata.formula_errors[row, column] = ""
        elif kind == "n":
            if (formatted_text := workbook.format_number(value, cell.get("s", "0"))) is not None:
                metadata.formatted_values[row, column] = formatted_text
        elif kind in _TEXT_KINDS and (runs := _get_styled_runs(cell, kind, value, workbook)):
            metadata.runs[row, column] = runs


def _is_uncalculated(kind: str, children: dict[str, str | None], workbook: _Workbook) -> bool:
    """`children` has the text of each child element of a cell with a formula."""
    if "v" not in children:
        return "is" not in children
    if workbook.has_placeholder_results:
        return kind != "s" and (children["v"] or "0") in ("0", "0.0")
    return not children["v"] and kind not in _TEXT_KINDS


def _has_displayed_value(cell: ElementTree.Element) -> bool:
    return any(strip_namespace(child.tag) != "f" and any(child.itertext()) for child in cell)


def _parse_cell_reference(name: str) -> CellPosition:
    match = re.fullmatch(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,9})", name)
    if not match:
        raise ValueError(name)
    return int(match[2]), to_column_index(match[1])
