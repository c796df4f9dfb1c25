import datetime
import zipfile

import pytest
from openpyxl import Workbook

from tests.spreadsheets.helpers import make_ods, make_xlsx

HEADER = ["Name", "Text", "Qty"]


def test_xlsx_cells_import_as_displayed(importer):
    cards = [[], [None, "Draft"], [None, *HEADER, "Odds", "Made"]]
    cards += [[None, 7, "One\nTwo", 2.0, 0.1 + 0.2, datetime.date(2026, 1, 2)]]
    run = importer(make_xlsx(Notes=[["Resource", "Rate"], ["Wood", 2]], Deck=cards), name="c.xlsx")
    assert importer.rows == [("7", "One\nTwo", 2)]
    assert importer.cards[0].fields == {"odds": "0.3", "made": "2026-01-02"}
    assert "sheet 'Deck', header in row 3" in run.out
    (note,) = run.err.splitlines()
    assert note.startswith("note:") and "sheets left out: 'Notes'" in note


def test_ods_rows_are_imported(importer):
    importer(make_ods([HEADER, ["Orc", "One\nTwo", 3]]), name="c.ods")
    assert importer.rows == [("Orc", "One\nTwo", 3)]


def test_second_card_sheet_is_reported_and_selectable(importer):
    workbook = make_xlsx(Hidden=[HEADER, ["H"]], Base=[HEADER, ["A"]], Extra=[HEADER, ["B"]])
    assert "--sheet 'Extra'" in importer(workbook, name="c.xlsx").err
    assert importer.cards[0].name == "A"
    assert "unknown sheet" in importer.expect_error(workbook, "--sheet", "More", name="c.xlsx")
    importer(workbook, "--sheet", "extra", name="c.xlsx")
    importer(workbook, name="c.xlsx")
    assert importer.cards[0].name == "B"


@pytest.mark.parametrize(
    ("cell", "expected"), [("=1+2", "no saved result"), ("#REF!", "gives #REF!")]
)
def test_failed_formula_in_count_cell_is_an_error(importer, cell, expected):
    error = importer.expect_error(make_xlsx(Deck=[HEADER, ["A", "a", cell]]), name="c.xlsx")
    assert "row 2" in error and expected in error


def test_xlsx_with_huge_dimensions_exceeds_limit(importer, tmp_path):
    workbook = Workbook()
    workbook.active["A1"], workbook.active["XFD1048576"] = "Name", "x"
    workbook.save(tmp_path / "c.xlsx")
    assert "limit" in importer.expect_error(None, name="c.xlsx")


def test_ods_row_repeated_a_billion_times_exceeds_limit(importer):
    assert "limit" in importer.expect_error(make_ods([HEADER, ["A", "a", 1]], 10**9), name="c.ods")


def test_oversized_uncompressed_workbook_exceeds_limit(importer, tmp_path):
    with zipfile.ZipFile(tmp_path / "c.ods", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("content.xml", " " * 51_000_000)
    assert "limit" in importer.expect_error(None, name="c.ods")
