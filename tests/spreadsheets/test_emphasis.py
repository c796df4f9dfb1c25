"""Bold and italic in a workbook's cells reach the print, and never a game script."""

import io
import json
import re
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from pypdf import PdfReader

from cardgen.catalog.cards import markup
from cardgen.spreadsheets.emphasis import Style, TextRun, apply_runs, strip_tags
from tests.catalog.helpers import write_data_file
from tests.spreadsheets.helpers import make_ods_cell, make_ods_from_xml, make_xlsx, replace_in_part

# A cell is a list of runs. Each run is a text and its style: "", "b", "i" or "bi".
TEXT = [("Gain ", ""), ("QQ ", "b"), ("mid", ""), ("ZZ", "i"), ("word 2*", ""), ("J", "bi")]
TEXT += [("*4 gold", "")]
HABITAT = [("deep", ""), (" XX", "b")]
SHEET = "xl/worksheets/sheet1.xml"


def build_rich_text(runs):
    return CellRichText(
        [
            TextBlock(InlineFont(b="b" in style, i="i" in style), text) if style else text
            for text, style in runs
        ]
    )


def build_inline_xlsx(header, *cells, then=None):
    return make_xlsx(then, Cards=[header, ["Imp", *map(build_rich_text, cells)]])


def build_shared_xlsx(header, *cells):
    content = build_inline_xlsx(header, *cells)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        sheet = archive.read(SHEET).decode()
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    strings = re.findall("<si>(.*?)</si>", parts.get("xl/sharedStrings.xml", ""), re.DOTALL)

    def share_string(match):
        strings.append(match[1])
        return f't="s"><v>{len(strings) - 1}</v>'

    parts[SHEET] = re.sub('t="inlineStr"><is>(.*?)</is>', share_string, sheet, flags=re.DOTALL)
    assert parts[SHEET] != sheet
    namespace = "http://schemas.openxmlformats.org"
    items = "".join(f"<si>{string}</si>" for string in strings)
    parts["xl/sharedStrings.xml"] = (
        f'<sst xmlns="{namespace}/spreadsheetml/2006/main">{items}</sst>'
    )
    if "sharedStrings" not in parts["xl/_rels/workbook.xml.rels"]:
        parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace(
            "</Relationships>",
            f'<Relationship Id="s" Target="sharedStrings.xml" Type="{namespace}/officeDocument'
            '/2006/relationships/sharedStrings"/></Relationships>',
        )
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return result.getvalue()


def add_ods_styles(content):
    def build_style(name, family, properties, parent=""):
        return (
            f'<s:style s:name="{name}" s:family="{family}" s:parent-style-name="{parent}">'
            f"<s:text-properties {properties}/></s:style>"
        )

    styles = (
        '<office:automatic-styles xmlns:s="urn:style" xmlns:fo="urn:fo">'
        + build_style("b", "text", 'fo:font-weight="bold"')
        + build_style("i", "text", 'fo:font-style="italic"')
        + build_style("bi", "text", 'fo:font-style="italic"', parent="b")
        + build_style("normal", "text", 'fo:font-weight="normal"')
        + build_style("cell", "table-cell", 'fo:font-weight="700"')
        + "</office:automatic-styles><office:body>"
    )
    return replace_in_part(content, "content.xml", "<office:body>", styles)


def build_ods(header, *cells):
    def build_span(text, style):
        text = escape(text).replace(" ", "<text:s/>")
        return f'<text:span text:style-name="{style}">{text}</text:span>' if style else text

    row = "".join(make_ods_cell("".join(build_span(*run) for run in runs)) for runs in cells)
    return add_ods_styles(make_ods_from_xml(header, f">{make_ods_cell('Imp')}{row}"))


def read_text_by_style(path):
    """The PDF's characters, without white space, by the style of their font."""
    texts = dict.fromkeys(("", "b", "i", "bi"), "")

    def collect_text(text, _matrix, _text_matrix, font, _size):
        name = font["/BaseFont"] if font else ""
        texts["b" * ("Bold" in name) + "i" * ("Italic" in name)] += "".join(text.split())

    PdfReader(path).pages[0].extract_text(visitor_text=collect_text)
    return texts


def assert_sample_is_printed(path):
    texts = read_text_by_style(path)
    assert "QQ" in texts["b"] and "XX" in texts["b"]
    assert (texts["i"], texts["bi"]) == ("ZZ", "J")
    assert "Gainmidword2**4gold" in texts[""] and "deep" in texts[""]
    assert "[[" not in "".join(texts.values())


@pytest.mark.parametrize("build_workbook", [build_inline_xlsx, build_shared_xlsx, build_ods])
def test_runs_are_printed_in_their_styles(sheet_runner, build_workbook):
    (card,) = sheet_runner.print_cards(
        build_workbook(["Name", "Text", "Habitat"], TEXT, HABITAT)
    ).values()
    assert "Gain QQ midZZword 2*J*4 gold" in card.text
    assert_sample_is_printed("out/cards.pdf")


def test_flavour_keeps_its_bold(sheet_runner):
    (card,) = sheet_runner.print_cards(build_inline_xlsx(["Name", "Flavour"], HABITAT)).values()
    assert read_text_by_style("out/cards.pdf")["bi"] == "XX" and "*" not in card.text


def test_simple_emphasis_is_listed_with_asterisks(sheet_runner):
    content = build_inline_xlsx(["Name", "Text"], [("Draw", ""), (" two ", "b"), ("cards.", "")])
    assert sheet_runner.list_rows(content) == [("Imp", "Draw **two** cards.", 1)]


def test_ods_span_overrides_its_cell_style(sheet_runner):
    text = 'Flying <text:span text:style-name="normal">only</text:span>'
    cell = make_ods_cell(text, 'office:value-type="string" table:style-name="cell"')
    content = add_ods_styles(make_ods_from_xml(["Name", "Text"], f">{make_ods_cell('Imp')}{cell}"))
    assert sheet_runner.list_rows(content) == [("Imp", "**Flying** only", 1)]


def test_whole_cell_style_applies_only_to_prose(sheet_runner):
    rows = [["ID", "Name", "Copies", "Colour", "Type", "Cost", "Text"]]
    rows += [["a1", "Imp", "2", "Red", "Beast", 3, "Flying"]]

    def make_bold(sheet):
        for cell in (cell for row in sheet.iter_rows() for cell in row):
            cell.font = Font(b=True)

    (expected,) = sheet_runner.list_cards(make_xlsx(Cards=rows))
    assert sheet_runner.list_cards(make_xlsx(make_bold, Cards=rows)) == [
        expected | {"text": "**Flying**"}
    ]


SCRIPT = """\
def play(table):
    print("READ", repr(next(iter(table.pile)).fields["habitat"]))
    return [table.players[0]]
"""


@pytest.mark.parametrize("options", [(), ("--link",)])
def test_imported_pack_prints_emphasis_that_a_script_does_not_read(cardgen, tmp_path, options):
    write_data_file(tmp_path, "game.yaml", 'shorthand: {"b": "b", "[": "(", "/": "-"}')
    write_data_file(tmp_path, "packs/other.yaml", "cards: [{id: other, name: Other}]")
    write_data_file(tmp_path, "games/g.py", SCRIPT)
    Path("c.xlsx").write_bytes(build_inline_xlsx(["Name", "Text", "Habitat"], TEXT, HABITAT))
    assert cardgen("import", "c.xlsx", "--pack", "p", *options).status == 0
    write_data_file(tmp_path, "decks/p.yaml", "game: g\npacks: [p]\nplayers: 2\n")
    run = cardgen("cards", "p", "-o", "out")
    assert run.status == 0 and "out of date" not in run.text
    assert_sample_is_printed("out/cards.pdf")
    assert "READ 'deep XX'" in cardgen("replay", "p", "--game", "1").text


def test_copied_pack_is_outdated_by_emphasis_but_not_by_a_bold_header(cardgen, tmp_path):
    def make_header_bold(sheet):
        sheet["A1"].font = sheet["B1"].font = sheet["A2"].font = Font(b=True)

    def is_outdated(runs, then=None):
        Path("c.xlsx").write_bytes(build_inline_xlsx(["Name", "Text"], runs, then=then))
        return "has changed" in " ".join(cardgen("check").text.split())

    write_data_file(tmp_path, "packs/other.yaml", "cards: [{id: other, name: Other}]")
    Path("c.xlsx").write_bytes(make_xlsx(Cards=[["Name", "Text"], ["Imp", "deep XX"]]))
    cardgen("import", "c.xlsx", "--pack", "p")
    assert not is_outdated([("deep XX", "")], make_header_bold)
    assert is_outdated(HABITAT)
    cardgen("import", "c.xlsx", "--pack", "p")
    (card,) = json.loads(cardgen("list", "p", "--json").out)["cards"]
    assert (card["id"], card["text"]) == ("imp", "deep **XX**")


def test_shorthand_and_icons_split_across_runs_are_replaced(sheet_runner, tmp_path):
    write_data_file(tmp_path, "game.yaml", 'shorthand: {"Taunt:": "**Guard**"}')
    write_data_file(tmp_path, "packs/other.yaml", "cards: [{id: other, name: Other}]")
    runs = [("Taunt", "b"), (": [[icon:", ""), ("fire", "i"), ("]] now", "")]
    (card,) = sheet_runner.print_cards(build_inline_xlsx(["Name", "Text"], runs)).values()
    assert card.text.endswith("Guard now") and "*" not in card.text


styles = st.builds(Style, st.booleans(), st.booleans())


@given(st.lists(st.builds(TextRun, st.text("ab *\\[]/\n", max_size=5), styles), max_size=6))
def test_tags_never_change_the_printed_characters(runs):
    cell = "".join(run.text for run in runs)
    text = styled.text if (styled := apply_runs(cell, runs)) else cell
    assert strip_tags(text) == cell
    assert markup.to_plain_text(markup.simplify(text)) == markup.to_plain_text(cell)


@given(st.lists(st.builds(TextRun, st.text("ab 2.\n", max_size=5), styles), max_size=6))
def test_each_visible_character_keeps_its_style(runs):
    cell = "".join(run.text for run in runs)
    text = styled.text if (styled := apply_runs(cell, runs)) else cell
    spans = markup.parse_spans(markup.simplify(text))
    printed = [(c, span.bold, span.italic) for span in spans for c in span.text if c.strip()]
    assert printed == [(c, *run.style) for run in runs for c in run.text if c.strip()]


def test_adding_emphasis_does_not_outdate_a_translation(cardgen, tmp_path):
    write_data_file(tmp_path, "packs/p.yaml", "spreadsheet: c.xlsx")
    header = ["Name", "Text", "Text (de)"]
    Path("c.xlsx").write_bytes(make_xlsx(Cards=[header, ["Imp", "deep XX", "tief YY"]]))
    assert cardgen("translate", "de").status == 0
    Path("c.xlsx").write_bytes(build_inline_xlsx(header, HABITAT, [("tief ", ""), ("YY", "b")]))
    (card,) = json.loads(cardgen("list", "--json", "--language", "de").out)["cards"]
    assert card["text"] == "tief **YY**"
