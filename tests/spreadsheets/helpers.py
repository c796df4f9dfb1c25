"""Workbook builders, and helpers that run commands on a spreadsheet and read their output."""

import io
import json
import re
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pypdfium2
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook

from cardgen.faces.sizes import MM


def make_xlsx(customize=None, **sheets):
    """Build an xlsx file.

    A cell is a value or `(value, number_format)`. `customize`, if given, is called with the first
    sheet.
    """
    workbook, content = Workbook(), io.BytesIO()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row, values in enumerate(rows, 1):
            for column, value in enumerate(values, 1):
                value, number_format = value if isinstance(value, tuple) else (value, None)
                cell = sheet.cell(row, column, value)
                cell.number_format = number_format or cell.number_format
    if customize:
        customize(workbook.worksheets[0])
    workbook.save(content)
    return content.getvalue()


def make_ods(rows, last_row_repeats=1):
    workbook, table, content = OpenDocumentSpreadsheet(), Table(name="Cards"), io.BytesIO()
    for values in rows:
        row = TableRow(numberrowsrepeated=last_row_repeats if values is rows[-1] else 1)
        for value in values:
            is_text = isinstance(value, str)
            kind = {"valuetype": "string"} if is_text else {"valuetype": "float", "value": value}
            row.addElement(cell := TableCell(**kind))
            for line in str(value).split("\n"):
                cell.addElement(P(text=line))
        table.addElement(row)
    workbook.spreadsheet.addElement(table)
    workbook.save(content)
    return content.getvalue()


def make_ods_from_xml(header, *rows):
    """Build an ods file with one sheet, "Spells & Traps".

    Each of `rows` is the XML of a row's attributes and cells.
    """
    namespace = "urn:oasis:names:tc:opendocument:xmlns"
    declarations = " ".join(f'xmlns:{n}="{namespace}:{n}:1.0"' for n in ("office", "table", "text"))
    body = "".join(
        f"<table:table-row {row}</table:table-row>"
        for row in (">" + "".join(map(make_ods_cell, header)), *rows)
    )
    content = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(make_ods([["a"]]))) as old,
        zipfile.ZipFile(content, "w") as new,
    ):
        for name in set(old.namelist()) - {"content.xml"}:
            new.writestr(name, old.read(name))
        new.writestr(
            "content.xml",
            f'<office:document-content {declarations} xmlns:calcext="urn:calcext"><office:body>'
            f'<office:spreadsheet><table:table table:name="Spells &amp; Traps">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return content.getvalue()


def replace_in_part(content, part_name, pattern, replacement):
    """The workbook `content`, with a regular expression replaced in one of its XML parts."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(result, "w") as target:
        for name in source.namelist():
            part = source.read(name)
            if name == part_name:
                part, count = re.subn(pattern.encode(), lambda _: replacement.encode(), part)
                assert count, pattern
            target.writestr(name, part)
    return result.getvalue()


def make_ods_cell(display_text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{display_text}</text:p></table:table-cell>"


@dataclass
class PrintedSide:
    """One side of a card, read back from the PDF."""

    text: str
    edge_colour: tuple[int, int, int]  # the colour just inside its left edge


def read_printed_sides(directory, side="front"):
    """Return the `side` of each card in `cards.pdf`, keyed by card id."""
    document = pypdfium2.PdfDocument(Path(directory) / "cards.pdf")
    sides, page_images = {}, {}
    for placement in json.loads((Path(directory) / "manifest.json").read_text())["placements"]:
        if placement["side"] == side and placement["card"] not in sides:
            page = document[placement["page"] - 1]
            left, top = placement["x"] * MM, page.get_height() - placement["y"] * MM
            box = left, top - placement["height"] * MM, left + placement["width"] * MM, top
            text = " ".join(page.get_textpage().get_text_bounded(*box).split())
            sample_point = (
                round((placement["x"] + 2) * MM),
                round((placement["y"] + placement["height"] * 0.8) * MM),
            )
            if placement["page"] not in page_images:
                page_images[placement["page"]] = page.render().to_pil()
            sides[placement["card"]] = PrintedSide(
                text, page_images[placement["page"]].getpixel(sample_point)[:3]
            )
    document.close()
    return sides


@dataclass
class SheetRunner:
    """Runs commands on a spreadsheet, from a directory with no project."""

    cardgen: Any
    output: str = ""

    def run(self, command, content, *options):
        name = "cards.csv" if isinstance(content, str) else "cards.xlsx"
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        run = self.cardgen(command, name, *options)
        self.output = " ".join(run.text.split())
        return run

    def list_cards(self, content, *options):
        run = self.run("list", content, "--json", *options)
        assert run.status == 0, run.text
        return json.loads(run.out)["cards"]

    def list_rows(self, content, *options):
        return [
            (card["name"], card["text"], card["copies"])
            for card in self.list_cards(content, *options)
        ]

    def print_cards(self, content, *options, side="front"):
        run = self.run("cards", content, "-o", "out", *options)
        assert run.status == 0, run.text
        return read_printed_sides("out", side)

    def expect_error(self, content, *options):
        assert self.run("cards", content, *options).status == 2 and not Path("build").exists()
        return self.output
