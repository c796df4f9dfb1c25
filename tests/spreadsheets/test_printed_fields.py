"""Columns that gameplay needs are printed on the card, and other columns are hidden."""

import itertools
import math
from pathlib import Path

import pytest
from PIL import Image

from tests.faces.helpers import extract_characters, find_text
from tests.spreadsheets.helpers import make_xlsx, read_printed_sides

NUMERIC_FIELDS = {"Attack": "31", "Defence": "32", "HP": "33", "Speed": "+34", "Range": "3-5"}
NUMERIC_FIELDS |= {"Morale": "36", "Upkeep": "37", "Victory points": "38", "Cost": "39"}
TEXT_FIELDS = {"Type": "Creature", "Habitat": "High caves", "On play": "Deal two damage."}
TEXT_FIELDS |= {"Text": "Cannot be blocked.", "Flavour": "It sleeps on what it takes."}
ALL_FIELDS = {"Name": "Drake", **NUMERIC_FIELDS, **TEXT_FIELDS, "Flying": "x", "Unique": "FALSE"}
ALL_FIELDS_SHEET = f"{','.join(ALL_FIELDS)}\n{','.join(ALL_FIELDS.values())}\nMole,1"


@pytest.mark.parametrize("options", [(), ("--low-ink",), ("--size", "88x63"), ("--size", "tarot")])
def test_sixteen_fields_print_on_one_card(sheet_runner, options):
    sides = sheet_runner.print_cards(ALL_FIELDS_SHEET, *options)
    text = sides["drake"].text
    expected = [
        *NUMERIC_FIELDS,
        *NUMERIC_FIELDS.values(),
        *TEXT_FIELDS.values(),
        "Habitat:",
        "On play:",
        "Flying",
    ]
    assert [fragment for fragment in expected if fragment not in text] == []
    assert "Unique" not in text and "Flavour" not in text and "warning" not in sheet_runner.output
    assert set(sides["mole"].text.split()) == {"Mole", "Attack", "1"}


def test_number_is_centred_above_its_label_and_flavour_is_italic(sheet_runner):
    sheet_runner.print_cards(ALL_FIELDS_SHEET, "--layout", "single")
    front = extract_characters(Path("out/cards.pdf").read_bytes())[0]
    for label, value in NUMERIC_FIELDS.items():
        label_letters, value_letters = find_text(front, label), find_text(front, value)
        centres = [(span[0].left + span[-1].right) / 2 for span in (label_letters, value_letters)]
        assert (
            abs(centres[0] - centres[1]) < 1
            and 0 < label_letters[0].top - value_letters[0].bottom < 3
        ), label
    assert "Italic" in find_text(front, "It sleeps")[0].font
    assert "Italic" not in find_text(front, "Cannot")[0].font


def test_text_field_precedes_flavour_when_there_is_no_text_column(sheet_runner):
    sheet = "Name,HP,Speed,Habitat,Flavour\nOwl,1,2,Old barns,Who?\nBat,1,,Deep caves,Eek."
    sides = sheet_runner.print_cards(sheet)
    assert sides["owl"].text.endswith("Old barns Who?")
    assert sides["bat"].text.endswith("Deep caves Eek.")


def test_multiple_text_columns_are_labelled_or_joined(sheet_runner):
    polish = "Nazwa,Ilość w talii,Efekt dobry,Efekt zły,Opis fabularny\nMost,2,Idź.,Stój.,Stary."
    assert (
        sheet_runner.print_cards(polish)["most"].text
        == "Most Efekt dobry: Idź. Efekt zły: Stój. Stary."
    )
    joined = sheet_runner.list_rows(polish, "--text-column", "Efekt zły", "--text-column", "C")
    assert joined == [("Most", "Stój.\nIdź.", 2)]
    assert sheet_runner.list_rows("Name,Effect 1,Effect 2\nA,One.,Two.") == [("A", "One.\nTwo.", 1)]


def test_stray_asterisks_in_two_cells_do_not_pair(sheet_runner):
    text = sheet_runner.print_cards("Name,Text,Bonus\nA,*At the end,Gains a star*")["a"].text
    assert "*At the end" in text and "star*" in text


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("ID", "zq17"),
        ("Designer notes", "zq too strong"),
        ("Kommentar", "zq"),
        ("Status", "zq draft"),
        ("Source", "https://example.org/zq"),
        ("Contact", "zq@example.org"),
        ("Original", "C:\\art\\zq.psd"),
        ("Unused", "zq"),
        ("_calc", "zq"),
        ("", "zq"),
        ("Text (de)", "zq"),
    ],
)
def test_metadata_column_is_hidden_and_reported(sheet_runner, heading, cell):
    assert (
        sheet_runner.print_cards(f"Name,Text,{heading}\nImp,Small.,{cell}")["imp"].text
        == "Imp Small."
    )
    assert f"hidden: {heading or 'C'} (" in sheet_runner.output


def test_hide_and_show_options_override_defaults(sheet_runner):
    sides = sheet_runner.print_cards(
        "Name,Cost,Status\nImp,47,Dazed", "--hide", "cost", "--show", "Status"
    )
    assert sides["imp"].text == "Imp Status: Dazed"


@pytest.mark.parametrize("options", [(), ("--name-column", "none")])
def test_a_nameless_card_has_no_title(sheet_runner, options):
    header = "Name,Text" if options else "ID,Text"
    (side,) = sheet_runner.print_cards(f"{header}\nzq,Thank you.", "--hide", "A", *options).values()
    assert side.text == "Thank you."


def get_min_colour_distance(sides):
    pairs = itertools.combinations((side.edge_colour for side in sides.values()), 2)
    return min(math.dist(*pair) for pair in pairs)


@pytest.mark.slow
@pytest.mark.parametrize("heading", ["Type", "Faction", "Colour"])
def test_twelve_categories_get_distinct_colours(sheet_runner, heading):
    kinds = "Ember Grove Blaze Guild Cult Crown Rogue Monk Bard Sage Oaf Imp"
    rows = "".join(f"{kind} card,{kind}\n" for kind in kinds.split())
    assert get_min_colour_distance(sheet_runner.print_cards(f"Name,{heading}\n{rows}")) > 45


def test_cards_are_coloured_by_sheet_unless_disabled(sheet_runner):
    workbook = make_xlsx(Tools=[["Name"], ["Spade"]], Weather=[["Name"], ["Rain"]])
    sides = sheet_runner.print_cards(workbook)
    assert get_min_colour_distance(sides) > 100 and "Weather" in sides["rain"].text
    assert (
        get_min_colour_distance(sheet_runner.print_cards(workbook, "--colour-column", "none")) == 0
    )


def test_type_column_does_not_set_gameplay_colour(sheet_runner):
    assert [card["colour"] for card in sheet_runner.list_cards("Name,Type\nA,Spell\nB,Beast")] == [
        None,
        None,
    ]


def test_back_columns_set_back_text_image_and_name(sheet_runner):
    Image.new("RGB", (800, 1100), "#00FF00").save("green.png")
    sheet = "Name,Back Text,Back Image\nWell,Piochez une carte.,\nLeaf,,green.png\nPlain,,"
    backs = sheet_runner.print_cards(sheet, side="back")
    assert "Piochez une carte." in backs["well"].text and backs["leaf"].edge_colour == (0, 255, 0)
    assert backs["plain"].text == "CARDS"
    backs = sheet_runner.print_cards("Name,Back\nA,Loot\nB,Loot\nC,Trouble\nD,Trouble", side="back")
    assert [back.text for back in backs.values()] == ["LOOT", "LOOT", "TROUBLE", "TROUBLE"]


def test_frame_class_and_icon_columns_apply_only_with_known_values(sheet_runner):
    Image.new("RGB", (800, 1100), "#00FF00").save("green.png")
    assert sheet_runner.print_cards("Name,Frame,Image\nImp,Picture,green.png")[
        "imp"
    ].edge_colour == (0, 255, 0)
    assert sheet_runner.list_cards("Name,Class\nPit,trap")[0]["class"] == "trap"
    sides = sheet_runner.print_cards("Name,Class,Frame\nPit,Trap,Gold\nOrc,Warrior,Gold")
    assert {"Warrior", "Gold"} <= set(sides["orc"].text.split())
    sheet_runner.list_cards("Name,Icon\nA,sword\nB,no-such-thing")
    assert (
        "icon: Icon" in sheet_runner.output
        and "row 3, column B (Icon): there is no icon" in sheet_runner.output
    )
    assert sheet_runner.print_cards("Name,Icon\nA,zq-one\nB,zq-two")["a"].text == "A"
    assert "hidden: Icon (" in sheet_runner.output


def test_bilingual_sheet_prints_first_language(sheet_runner):
    sheet = "Titulo_PT,Titulo_EN,Descricao_PT,Descricao_EN\nCaneca,Mug,Quente.,Hot."
    assert sheet_runner.print_cards(sheet)["caneca"].text == "Caneca Quente."


def test_answer_column_prints_on_back(sheet_runner):
    sheet = "Question,Answer\nWhere is the Louvre?,Paris"
    assert sheet_runner.print_cards(sheet)["card-1"].text == "Where is the Louvre?"
    assert sheet_runner.print_cards(sheet, side="back")["card-1"].text == "Paris"


def test_cell_n_is_text_and_not_boolean_false(sheet_runner):
    assert sheet_runner.print_cards("Name,Exit\nHall,N")["hall"].text == "Hall N Exit"


def test_hidden_column_is_not_used_as_text(sheet_runner):
    def hide_column(sheet):
        sheet.column_dimensions["B"].hidden = True

    assert (
        sheet_runner.print_cards(
            make_xlsx(hide_column, Deck=[["Name", "Description"], ["Imp", "zq"]])
        )["imp"].text
        == "Imp"
    )


def test_size_column_makes_tokens_unless_values_are_game_data(sheet_runner):
    sheet_runner.print_cards("Name,Size\nGold,25 round\nSpore,")
    assert "1 token, 25 mm round" in sheet_runner.output
    sheet_runner.print_cards("Name,Size\nGold,25 round\nSpore,", "--only", "size:25 round")
    assert list(read_printed_sides("out")) == ["gold"]
    assert sheet_runner.print_cards("Name,Size\nBarn,2x2")["barn"].text == "Barn 2x2 Size"


def test_shorthand_may_leave_a_shown_field_empty(sheet_runner, tmp_path):
    (tmp_path / "card_data").mkdir()
    (tmp_path / "card_data/game.yaml").write_text("shorthand: {TBD: ''}")
    sheet = "Name,Text,Habitat\nFox,Run.,Deep woods\nOak,Grow.,TBD\nElk,Walk.,Open moor\n"
    assert ["Habitat:" in side.text for side in sheet_runner.print_cards(sheet).values()] == [
        True,
        False,
        True,
    ]
