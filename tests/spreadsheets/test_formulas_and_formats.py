"""Formulas with no calculated result, built-in number formats and private columns."""

import pytest

from tests.spreadsheets.helpers import make_ods_cell, make_ods_from_xml, make_xlsx, replace_in_part

SHEET = "xl/worksheets/sheet1.xml"
LIBRARY = '<calcPr calcId="124519" fullCalcOnLoad="1"/>'
MANUAL_LIBRARY = '<calcPr calcId="124519" calcMode="manual" calcOnSave="0"/>'
EXCEL = '<calcPr calcId="191029"/>'
LIBREOFFICE = '<calcPr iterateCount="100" refMode="A1" iterate="false" iterateDelta="0.001"/>'


def build_formula_workbook(heading, cell_xml, calculation_xml):
    content = make_xlsx(Cards=[["Name", heading], ["Imp", 1], ["Owl", 2]])
    content = replace_in_part(content, SHEET, '<c r="B2".*?</c>', f'<c r="B2"{cell_xml}</c>')
    return replace_in_part(content, "xl/workbook.xml", "<calcPr[^>]*>", calculation_xml)


@pytest.mark.parametrize("heading", ["Copies", "Text", "Attack"])
@pytest.mark.parametrize(
    ("cell_xml", "calculation_xml"),
    [
        ("><f>B3+1</f><v>0</v>", LIBRARY),
        ("><f>B3+1</f><v>0</v>", MANUAL_LIBRARY),
        (' t="str"><f>B3+1</f><v>0</v>', LIBRARY),
        (' t="str"><f>B3+1</f><v></v>', LIBRARY),
        (' t="str"><f>B3+1</f>', EXCEL),
        ("><f>B3+1</f>", EXCEL),
    ],
)
def test_uncalculated_xlsx_formula_is_an_error(sheet_runner, heading, cell_xml, calculation_xml):
    message = sheet_runner.expect_error(build_formula_workbook(heading, cell_xml, calculation_xml))
    assert f"row 2, column B ({heading}): the formula has no saved result" in message


@pytest.mark.parametrize(
    ("result", "calculation_xml"), [("0", EXCEL), ("0", LIBREOFFICE), ("3", LIBRARY)]
)
def test_calculated_xlsx_formula_gives_its_result(sheet_runner, result, calculation_xml):
    content = build_formula_workbook("Attack", f"><f>B3-2</f><v>{result}</v>", calculation_xml)
    assert sheet_runner.list_cards(content)[0]["fields"] == {"attack": result}
    assert "formula" not in sheet_runner.output


@pytest.mark.parametrize(("heading", "status"), [("Attack", 2), ("Notes", 0)])
def test_column_of_uncalculated_formulas_is_an_error_unless_hidden(sheet_runner, heading, status):
    run = sheet_runner.run("list", make_xlsx(Cards=[["Name", heading], ["Imp", "=1+1"]]))
    assert run.status == status and "no saved result" in sheet_runner.output


ODS_ZERO = 'table:formula="of:=1-1" office:value-type="float" office:value="0"'


@pytest.mark.parametrize(
    "cell",
    [
        make_ods_cell("0", ODS_ZERO),
        f"<table:table-cell {ODS_ZERO}/>",
        '<table:table-cell table:formula="of:=1+1" office:value-type="string"/>',
    ],
)
def test_ods_placeholder_from_a_library_is_an_error(sheet_runner, cell):
    message = sheet_runner.expect_error(
        make_ods_from_xml(["Name", "Attack"], f">{make_ods_cell('Imp')}{cell}")
    )
    assert "row 2, column B (Attack): the formula has no saved result" in message


@pytest.mark.parametrize("generator", ["LibreOffice/25.2", "MicrosoftOffice/16.0"])
def test_ods_zero_from_a_spreadsheet_program_is_a_result(sheet_runner, generator):
    content = make_ods_from_xml(
        ["Name", "Attack"], f">{make_ods_cell('Imp')}{make_ods_cell('0', ODS_ZERO)}"
    )
    content = replace_in_part(content, "meta.xml", "ODFPY[^<]*", generator)
    assert sheet_runner.list_cards(content)[0]["fields"] == {"attack": "0"}
    assert "formula" not in sheet_runner.output


@pytest.mark.parametrize(
    ("format_ids", "value", "expected"),
    [
        ((5, 6, 42), 1234.4, "$1,234"),
        ((7, 8, 44), 1234.5, "$1,234.50"),
        ((7, 8), -1234.5, "($1,234.50)"),
        ((41, 61), 1234.4, "1,234"),
        ((43, 62), 1234.5, "1,234.50"),
        ((43,), -2000.25, "(2,000.25)"),
        ((27, 31, 34, 36, 50, 55, 58, 71, 81), 45352, "2024-03-01"),
        ((32, 34, 55, 75), 0.75, "18:00"),
        ((67,), 0.25, "25%"),
    ],
)
def test_built_in_number_format_is_applied(sheet_runner, format_ids, value, expected):
    content = make_xlsx(Cards=[["Name", "Cost"], ["Imp", (value, "0.00")]])
    for format_id in format_ids:
        edited = replace_in_part(
            content, "xl/styles.xml", 'numFmtId="2"', f'numFmtId="{format_id}"'
        )
        assert sheet_runner.list_cards(edited)[0]["fields"] == {"cost": expected}, format_id


PRIVATE_HEADINGS = [
    *("Do not print", "DON’T PRINT", "DoNotPrint", "do_not_publish", "No print", "Non-printing"),
    *("Not for players", "Not to be printed", "Text (do not print)", "Twist (hidden)", "Spoiler"),
    *("Hide from players", "Confidential", "Licensor", "Price paid", "Ne pas imprimer"),
    *("Nicht drucken", "No imprimir", "Non stampare", "Nie drukować", "Не печатать"),
]


def test_private_columns_are_not_printed(sheet_runner):
    header = ",".join(["Name", "Cost", "Royalty", *PRIVATE_HEADINGS])
    row = ",".join(["Imp", "7", "5%", *["CLASSIFIED"] * len(PRIVATE_HEADINGS)])
    (card,) = sheet_runner.print_cards(f"{header}\n{row}").values()
    assert set(card.text.lower().split()) == {"imp", "cost", "7"}


@pytest.mark.parametrize("heading", ["Royalty", "Hide", "Price", "No attack", "Footprint"])
def test_game_columns_with_similar_headings_are_printed(sheet_runner, heading):
    (card,) = sheet_runner.print_cards(f"Name,{heading}\nImp,Queen").values()
    assert "Queen" in card.text


def test_number_to_print_is_still_the_count(sheet_runner):
    assert sheet_runner.list_rows("Name,No. to print\nImp,3") == [("Imp", "", 3)]


@pytest.mark.parametrize("sheet_name", ["Do not print", "Set 2 (unreleased)"])
def test_private_sheet_is_left_out(sheet_runner, sheet_name):
    content = make_xlsx(Cards=[["Name"], ["Imp"]], **{sheet_name: [["Name"], ["Dragon"]]})
    assert sheet_runner.list_rows(content) == [("Imp", "", 1)]
