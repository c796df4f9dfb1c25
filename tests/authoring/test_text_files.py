"""Import of CSV and TSV files: dialects, encodings and column detection."""

import json

import pytest
from PIL import Image

CSV = 'Name,Text,Copies\nCafé,"One, ""two"".\nThree",2\nNo,007,\n'
EXPECTED_ROWS = [("Café", 'One, "two".\nThree', 2), ("No", "007", 1)]
SEMICOLON_CSV = 'Name;Text;Copies\nCafé;"One, ""two"".\nThree";2,0\nNo;007;\n'
TSV = SEMICOLON_CSV.replace(";", "\t")


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        SEMICOLON_CSV,
        TSV,
        "sep=;\n" + SEMICOLON_CSV,
        CSV.encode("utf-8-sig"),
        CSV.encode("cp1252"),
        TSV.replace("\n", "\r\n").encode("utf-16"),
        CSV.replace("\n", "\r"),
        CSV.replace("Name,Text,Copies", " NAME , text,  coPies "),
        CSV.replace(",2\n", " , 2.0 \n\n,,\n"),
        "My cards, second draft\nTitle:,My game\n\n" + CSV,
        "Cards;;\n" + SEMICOLON_CSV,
        CSV.replace("\nNo,", "\nName,Text,Copies\nNo,") + "Total,,3\n",
        CSV.replace("Name,Text,Copies", "Card Title,Effect,Number of copies"),
        CSV.replace("Name,Text,Copies", "Nom,Description,Quantité"),
        CSV.replace("Name,Text,Copies", "Titre,Texte,Nombre"),
        CSV.replace("Name,Text,Copies", "Nombre,Descripción,Cantidad"),
        CSV.replace("Name,Text,Copies", "Titel,Beschreibung,Anzahl"),
        CSV.replace("Name,Text,Copies", "Nome,Testo,Quantità"),
        CSV.replace("Name,Text,Copies", "Nazwa,Opis,Ilość"),
        CSV.replace("Name,Text,Copies", "Название,Описание,Количество"),
    ],
)
def test_dialect_encoding_and_header_variants_give_same_cards(importer, content):
    importer(content)
    assert importer.rows == EXPECTED_ROWS


def test_import_reports_column_mapping_and_creates_deck(importer, cardgen):
    output = " ".join(
        importer("ID,Title,Effect,Cost,Qty\n7,A,{{GRASS}} @[Coin] {x},5,3\n8,B,,5,0").out.split()
    )
    assert (
        "name: Title text: Effect copies: Qty fields: id, cost" in output
        and "3 cards from 2 rows" in output
    )
    (card,) = json.loads(cardgen("list", "mine", "--json", "--project", importer.directory).out)[
        "cards"
    ]
    assert (card["text"], card["copies"]) == ("{{GRASS}} @[Coin] {x}", 3)
    assert card["fields"] == {"id": "7", "cost": "5"}


@pytest.mark.parametrize(
    "heading", ["ID", "Cost", "Mana cost", "Power", "Player count", "No.", "#"]
)
def test_unrelated_numeric_columns_are_not_read_as_copies(importer, heading):
    importer(f"{heading},Name,Text\n4,A,a\n5,B,b\n6,C,c")
    assert [card.copies for card in importer.cards] == [1, 1, 1]


@pytest.mark.parametrize("header", ["Name,Amount,Cost", "Name,Number,Cost", "Name,Qty,Copies"])
def test_ambiguous_count_column_requires_copies_column_option(importer, header):
    content = f"{header}\nA,4,1\nB,2,1"
    assert "--copies-column" in importer.expect_error(content)
    importer(content, "--copies-column", header.split(",")[1].lower())
    assert [card.copies for card in importer.cards] == [4, 2]
    importer(content, "--copies-column", "none")
    assert [card.copies for card in importer.cards] == [1, 1]


def test_unknown_headings_require_name_column_option(importer):
    content = "Who,What\nA,a"
    assert "--name-column" in importer.expect_error(content)
    assert "'Who' or 'What'" in importer.expect_error(content, "--name-column", "Whom")
    importer(content, "--name-column", "who", "--text-column", "B")
    assert importer.rows == [("A", "a", 1)]


def test_one_column_is_not_split_at_its_commas(importer):
    importer("Text\nOne, two\nThree; four")
    assert [card.text for card in importer.cards] == ["One, two", "Three; four"]


def test_repeated_and_missing_names_give_distinct_cards(importer):
    importer("Name,Text\nOrc,a\nOrc,b\n,c\nOrc 2,d\nΩ,e\n../../x,f")
    assert [card.id for card in importer.cards] == [
        "orc",
        "orc-2",
        "card-3",
        "orc-2-2",
        "ω",
        "x",
    ]
    assert importer.cards[2].name == "Card 3"


def test_an_id_that_another_pack_has_is_not_reused(importer):
    importer.pack_file.parent.mkdir()
    importer.pack_file.with_name("other.yaml").write_text("cards: [{id: orc, name: Orc}]")
    importer("Name\nOrc")
    assert importer.cards[0].id == "mine-orc"


def test_every_invalid_count_is_reported_with_its_row(importer):
    output = importer.expect_error(
        'Title\nName,Text,Qty\nA,"x\ny",two\n\nB,,-1\nC,,1.5\nD,,1.000\nE,,1000000000'
    )
    assert [line.split(": ")[2] for line in output.splitlines()] == [
        f"row {n}, column C (Qty)" for n in (3, 5, 6, 7, 8)
    ]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Name,Text\nA,a\nB,one, two", "row 3: this row has more cells"),
        ('Name,Text\nA,a\nB,"open\nC,c', "row 3: a cell starts with a quote"),
        ("Name,Text\n", "no cards"),
        ("", "this sheet is empty"),
        (b"%PDF-1.7", "not a spreadsheet"),
        (b"PK\x03\x04 cut short", "damaged"),
        ("Name\n" + "A\n" * 10_001, "limit"),
        ("Name,Qty\n" + "A,1000\n" * 21, "limit"),
    ],
    ids=range(8),
)
def test_unreadable_file_is_an_error_with_cause(importer, content, expected):
    assert expected in importer.expect_error(content)


def test_encoding_option_is_suggested_validated_and_applied(importer):
    content = "Name\nŻółw".encode("cp1250")
    assert "--encoding" in importer(content).err
    assert "unknown encoding" in importer.expect_error(content, "--encoding", "base64")
    assert "not valid utf-8" in importer.expect_error(content, "--encoding", "utf-8")
    importer(content, "--encoding", "cp1250")
    assert importer.cards[0].name == "Żółw"


def test_colour_cells_resolve_names_hex_codes_and_custom_values(importer):
    run = importer("Name,Colour\nA,Red\nB,rouge\nC,#12ab34\nD,Fire\nE,FIRE\nF,-")
    red, rouge, from_hex, fire, upper_case_fire, none = (card.colour for card in importer.cards)
    assert (red.id, rouge.hex, from_hex.hex, upper_case_fire, none) == (
        "red",
        red.hex,
        "#12AB34",
        fire,
        None,
    )
    assert fire.hex != red.hex and "inks were chosen for Fire" in run.err


def test_images_are_copied_and_missing_or_external_ones_are_reported(importer, tmp_path, cardgen):
    (tmp_path / "sheet" / "img").mkdir(parents=True)
    for name in ("sheet/img/a.png", "elsewhere.png"):
        Image.new("RGB", (900, 900), "teal").save(tmp_path / name)
    content = "Name,Image\nA,img\\a.png\nB,img/gone.png\nC,../elsewhere.png"
    run = importer(content, name="sheet/cards.csv")
    copied, missing, outside = (card.art for card in importer.cards)
    assert copied.file == importer.directory / "art/mine/img/a.png" and copied.file.is_file()
    assert missing.file == importer.directory / "img/gone.png" and outside is None
    assert "row 3, column B (Image): there is no image" in run.err and "row 4" in run.err
    assert cardgen("cards", "mine", "--project", importer.directory).status == 0


def test_overflowing_text_is_reported_with_its_row(importer):
    assert (
        "row 3, column B (Text): this cannot be printed yet"
        in importer(f"Name,Text\nA,a\nB,{'word ' * 900}").err
    )


def test_import_outside_a_project_suggests_init(cardgen, tmp_path):
    (tmp_path / "cards.csv").write_text(CSV, encoding="utf-8")
    run = cardgen("import", "cards.csv", "--pack", "mine")
    assert run.status == 2 and "cardgen init" in run.err


def test_the_pack_id_cannot_be_a_path(importer):
    assert "cannot be an id" in importer.expect_error(CSV, "--pack", "../../mine")
