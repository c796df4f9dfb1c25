"""Cells are read as a spreadsheet program displays them."""

import datetime

import pytest

from tests.spreadsheets.helpers import make_ods_cell, make_ods_from_xml, make_xlsx

DAY = datetime.date(2026, 1, 2)
FORMATS = [
    (0.25, "0%", "25%"),
    (1500, '"$"#,##0', "$1,500"),
    (1 / 3, "0.0", "0.3"),
    (2.5, "0", "3"),
    (2, "+0;-0", "+2"),
    (-2, "+0;-0", "-2"),
    (7, "000", "007"),
    (1.5, "# ?/?", "1 1/2"),
    (3, 'General" VP"', "3 VP"),
    (3.5, "#,##0.00\\ [$€-407]", "3.50 €"),
    (DAY, "d mmm yyyy", "2 Jan 2026"),
    (DAY, "m/d", "1/2"),
    (DAY, "mm-dd-yy", "2026-01-02"),  # the locale-dependent date format
    (datetime.time(9, 5), "h:mm", "9:05"),
    (0.1 + 0.2, "General", "0.3"),
    ("007", "@", "007"),
]


def test_number_formats_are_applied_to_cell_text(sheet_runner):
    rows = [
        [f"N{n}", (value, number_format)] for n, (value, number_format, _) in enumerate(FORMATS)
    ]
    cards = sheet_runner.list_cards(make_xlsx(Deck=[["Name", "Text"], *rows]))
    assert [card["text"] for card in cards] == [expected for *_, expected in FORMATS]


def test_count_uses_cell_value_and_ignores_number_format(sheet_runner):
    rows = [["A", (3, '0" cards"')], ["B", (0, "0;-0;;")], ["C", (1000, "#,##0")]]
    assert sheet_runner.list_rows(make_xlsx(Deck=[["Name", "Qty"], *rows])) == [
        ("A", "", 3),
        ("C", "", 1000),
    ]


def test_ods_cell_uses_displayed_text(sheet_runner):
    percentage = make_ods_cell("25<text:s/>%", 'office:value-type="percentage" office:value="0.25"')
    count = make_ods_cell("2 cards", 'office:value-type="float" office:value="2"')
    workbook = make_ods_from_xml(
        ["Name", "Text", "Qty"], f">{make_ods_cell('Toll')}{percentage}{count}"
    )
    assert sheet_runner.list_rows(workbook) == [("Toll", "25 %", 2)]


def test_merged_cell_value_applies_to_every_covered_row(sheet_runner):
    def merge_cells(sheet):
        for cells in ("C2:C4", "D2:D4", "B5:B6", "A5:A6"):
            sheet.merge_cells(cells)

    rows = [["A", "a", 2, "Red"], ["B", "b"], ["C"], ["Tall", "t", 4, "Blue"]]
    cards = sheet_runner.list_cards(
        make_xlsx(merge_cells, Deck=[["Name", "Text", "Copies", "Colour"], *rows])
    )
    assert [(card["name"], card["copies"], card["colour"]) for card in cards] == [
        *((name, 2, "red") for name in "ABC"),
        ("Tall", 4, "blue"),
    ]


def test_ods_merged_and_hidden_rows_are_read(sheet_runner):
    spanning_cell = make_ods_cell(
        2, 'office:value-type="float" office:value="2" table:number-rows-spanned="2"'
    )
    hidden = f'table:visibility="collapse">{make_ods_cell("B")}<table:covered-table-cell/>'
    workbook = make_ods_from_xml(["Name", "Qty"], f">{make_ods_cell('A')}{spanning_cell}", hidden)
    assert sheet_runner.list_rows(workbook) == [("A", "", 2), ("B", "", 2)]
    assert "hidden or filtered out, but still in the deck: row 3" in sheet_runner.output


def test_two_row_header_uses_subheadings_as_fields(sheet_runner):
    def merge_cells(sheet):
        for cells in ("A1:A2", "B1:B2", "C1:D1"):
            sheet.merge_cells(cells)

    rows = [["Name", "Text", "Price"], [None, None, "Wood", "Ore"], ["Hut", "Small.", 2, 1]]
    (card,) = sheet_runner.list_cards(make_xlsx(merge_cells, Deck=rows))
    assert (card["name"], card["fields"]) == ("Hut", {"wood": "2", "ore": "1"})


def test_hidden_rows_print_with_a_note_and_hidden_columns_do_not_print(sheet_runner):
    def hide_row_and_column(sheet):
        sheet.row_dimensions[3].hidden = sheet.column_dimensions["B"].hidden = True

    sides = sheet_runner.print_cards(
        make_xlsx(hide_row_and_column, Deck=[["Name", "Worth"], ["Ant", 77], ["Bee", 88]])
    )
    assert [side.text for side in sides.values()] == ["Ant", "Bee"]
    assert (
        "still in the deck: row 3" in sheet_runner.output
        and "Worth (hidden in the sheet)" in sheet_runner.output
    )


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ('<table:table-cell table:formula="of:=1+1"/>', "has no saved result"),
        (
            make_ods_cell("#DIV/0!", 'office:value-type="string" calcext:value-type="error"'),
            "#DIV/0!",
        ),
    ],
)
def test_failed_ods_formula_is_reported_with_sheet_row_and_column(sheet_runner, cell, expected):
    error = sheet_runner.expect_error(
        make_ods_from_xml(["Name", "Text"], f">{make_ods_cell('A')}{cell}")
    )
    assert "sheet 'Spells & Traps', row 2, column B (Text)" in error and expected in error


@pytest.mark.parametrize(
    ("row", "column"),
    [
        (["A", "word " * 900, "b", "c"], "B (Text)"),
        (["A", "a", "b 🐉", "c"], "C (Habitat)"),
        (["A", "a", "b", "[[icon:nothing-so-called]]"], "D (Gives)"),
        (["A 🐉", "a", "b", "c"], "A (Name)"),
    ],
)
def test_unprintable_content_is_reported_with_its_cell(sheet_runner, row, column):
    error = sheet_runner.expect_error(make_xlsx(Deck=[["Name", "Text", "Habitat", "Gives"], row]))
    assert f"sheet 'Deck', row 2, column {column}" in error


def test_formula_error_in_csv_is_reported(sheet_runner):
    assert "row 2, column B (Text): the formula gives #N/A" in sheet_runner.expect_error(
        "Name,Text\nOrc,#N/A"
    )
