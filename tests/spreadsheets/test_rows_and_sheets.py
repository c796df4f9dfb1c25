"""Detection of the sheets and rows that hold cards."""

import pytest

from tests.spreadsheets.helpers import make_xlsx

HEADER = ["Name", "Text"]
SECTIONS = "Name\tText\tCount\nTools\t\t\nSpade\tDig.\t2\n\t\t\nWeather\t\t\nRain\tWait.\t1\n"
WORKBOOK = make_xlsx(
    Notes=[["Title", "Description"], ["Call the printer", "Friday"]],
    Tools=[HEADER, ["Spade", "Dig."]],
    Rates=[["Resource", "Rate"], ["Wood", 2]],
    Animals=[["Qty", "Name", "Speed"], [3, "Hare", 9]],
    Hidden=[HEADER, ["Old", "Gone."]],
    Setup=[["Name", "Value"], ["Width", 63]],
)


def test_card_sheets_are_read_and_skipped_sheets_are_listed(sheet_runner):
    assert sheet_runner.list_rows(WORKBOOK) == [("Spade", "Dig.", 1), ("Hare", "", 3)]
    skipped = sheet_runner.output.partition("sheets left out")[2]
    assert all(f"'{name}'" in skipped for name in ("Notes", "Rates", "Hidden", "Setup"))


def test_sheet_option_selects_sheets_in_given_order(sheet_runner):
    cards = sheet_runner.list_cards(WORKBOOK, "--sheet", "hidden", "--sheet", "Tools")
    assert [card["name"] for card in cards] == ["Old", "Spade"]


def test_column_option_needs_a_match_in_only_one_sheet(sheet_runner):
    assert "Speed" not in sheet_runner.print_cards(WORKBOOK, "--hide", "Speed")["hare"].text
    assert "there is no column 'Sped'" in sheet_runner.expect_error(WORKBOOK, "--hide", "Sped")


@pytest.mark.parametrize(
    "content",
    [
        SECTIONS,
        SECTIONS.replace("\t\t\nWeather", "Weather"),
        SECTIONS.replace("Tools\t\t\n", "").replace("\t\t\nWeather", "--- Weather ---"),
    ],
)
def test_section_headings_are_skipped_with_a_note(sheet_runner, content):
    assert sheet_runner.list_rows(content) == [("Spade", "Dig.", 2), ("Rain", "Wait.", 1)]
    assert (
        "left out as a section heading" in sheet_runner.output and "Weather" in sheet_runner.output
    )


def test_merged_heading_row_is_skipped(sheet_runner):
    rows = [HEADER, ["Ant", "a"], ["Big ones"], ["Yak", "y"]]
    workbook = make_xlsx(lambda sheet: sheet.merge_cells("A3:B3"), Deck=rows)
    assert [card["name"] for card in sheet_runner.list_cards(workbook)] == ["Ant", "Yak"]


@pytest.mark.parametrize(
    "rows", ["Pass,\nZap,z\nHit,h", "Zap,z\nPass,\nHit,h\nWait,\nRun,r", "Zap,z\n\nPass,\n\nHit,h"]
)
def test_row_with_only_a_name_is_a_card(sheet_runner, rows):
    names = [line.partition(",")[0] for line in rows.split()]
    assert [card["name"] for card in sheet_runner.list_cards(f"Name,Text\n{rows}")] == names


def test_placeholder_rows_are_skipped_with_one_note(sheet_runner):
    placeholder_rows = "".join(f"{n},,,1,Spell,FALSE\n" for n in range(2, 40))
    assert sheet_runner.list_rows(
        f"ID,Name,Text,Qty,Type,Rare\n1,Zap,z,1,Spell,TRUE\n{placeholder_rows}"
    ) == [("Zap", "z", 1)]
    assert sheet_runner.output.count("left out as a placeholder") == 1


def test_row_with_suit_and_rank_but_no_name_is_a_card(sheet_runner):
    sides = sheet_runner.print_cards(
        "Suit,Rank,Text\nHearts,7,\nHearts,8,Skip.\nClubs,7,\nClubs,9,\n,,"
    )
    assert [set(side.text.split()) - {"Rank"} for side in sides.values()] == [
        {"Hearts", "7"},
        {"Hearts", "8", "Skip."},
        {"Clubs", "7"},
        {"Clubs", "9"},
    ]


@pytest.mark.parametrize(
    "content",
    [
        "Quill;1040;Asia\nSteam engine;1712;Europe\nRadio;1895;Europe",
        'Quill;1040;Asia;\n"Steam\nengine";1712;Europe;\nRadio;1895;Europe;News, talk, song',
    ],
)
def test_sheet_without_header_requires_no_header_option(sheet_runner, content):
    assert "--no-header" in sheet_runner.expect_error(content)
    assert "--no-header" in sheet_runner.expect_error(content, "--name-column", "A")
    sides = sheet_runner.print_cards(content, "--no-header")
    assert list(sides) == ["quill", "steam-engine", "radio"]
    assert {"Quill", "1040", "Asia"} == set(sides["quill"].text.split())


def test_ambiguous_first_row_is_reported_when_used_as_header(sheet_runner):
    assert "--no-header" in sheet_runner.expect_error("Quill,Asia\nRadio,Europe")
    sheet_runner.list_cards("Quill,Asia\nRadio,Europe", "--name-column", "A")
    assert "this row was read as the header" in sheet_runner.output


def test_name_column_is_inferred_when_header_is_unambiguous(sheet_runner):
    cards = sheet_runner.list_cards("Bird,Wingspan,Habitat\nWren,15,Wood\nHeron,180,Marsh")
    assert [card["name"] for card in cards] == [
        "Wren",
        "Heron",
    ] and "name: Bird" in sheet_runner.output


def test_second_table_in_sheet_uses_its_own_header(sheet_runner):
    cards = sheet_runner.list_cards(
        "Name,Text,Attack\nOrc,Hit.,1\n,,\nGold,Name,Text\n5,Sword,Cut."
    )
    assert [(card["name"], card["text"], card["fields"]) for card in cards] == [
        ("Orc", "Hit.", {"attack": "1"}),
        ("Sword", "Cut.", {"gold": "5"}),
    ]


def test_card_row_containing_heading_keyword_is_not_the_header(sheet_runner):
    assert "--no-header" in sheet_runner.expect_error(
        "Fire,Spell,Burn.\nHaste,Effect,Move.\nAxe,Item,Cut."
    )


def test_contact_cut_and_duplicate_sheets_are_skipped(sheet_runner):
    cards = [HEADER, ["Spade", "Dig."]]
    others = {"Cut cards": cards, "Copy of Cards": cards, "Friends": [["Name", "Phone"], ["A", 1]]}
    events = [["Event", "What happens", "How many"], ["Storm", "Sink.", 2]]
    workbook = make_xlsx(**{"My cards": cards, "Events": events, **others})
    assert sheet_runner.list_rows(workbook) == [("Spade", "Dig.", 1), ("Storm", "Sink.", 2)]


@pytest.mark.parametrize(
    "heading", ["# in deck", "Number in deck", "Anz.", "item-count", "# cards"]
)
def test_count_heading_synonyms_are_recognized(sheet_runner, heading):
    assert sheet_runner.list_rows(f"Name,{heading}\nGuard,5") == [("Guard", "", 5)]


def test_row_without_name_or_text_in_nameless_table_is_a_card(sheet_runner):
    assert (
        len(sheet_runner.list_cards("Type,Value,Text\nAttack,1,Hit.\nGold,5,\nHeal,1,Mend.")) == 3
    )


def test_first_column_without_heading_is_used_as_name(sheet_runner):
    assert sheet_runner.list_rows(",Text\nAlpha,Draw.\nBeta,Gain.") == [
        ("Alpha", "Draw.", 1),
        ("Beta", "Gain.", 1),
    ]
