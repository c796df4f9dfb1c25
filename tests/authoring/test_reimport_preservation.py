"""Manual edits to a copied pack survive a reimport, and a stale copy causes a warning."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.spreadsheets.helpers import make_xlsx, read_printed_sides

FORMAT_1_PROJECT = Path(__file__).parents[1] / "released" / "format-1" / "imported"
HEADER = "Name,Text,Copies,Cost\n"
DRAKE, TIDE, IMP = "Drake,Deal 3.,2,4\n", "Tide,Return one.,3,1\n", "Imp,Steal one.,1,2\n"
SHEET = HEADER + DRAKE + TIDE + IMP


@pytest.fixture
def imported_pack(importer):
    importer(SHEET)
    return importer


def read_pack_text(importer):
    return importer.pack_file.read_text(encoding="utf-8")


def read_cards_section(importer):
    return read_pack_text(importer).partition("\ncards:")[2]


def test_keys_absent_from_sheet_are_preserved_byte_for_byte(imported_pack):
    custom_keys = (
        "    index:   +2  # corner\n    tag: 0x1F\n    rule: >-\n      Folded\n        text\n\n"
    )
    imported_pack.edit_pack(
        "    name: Tide\n", f"    name: Tide\n{custom_keys}    effect: [ draw: {{amount: 02}} ]\n"
    )
    before = read_cards_section(imported_pack)
    imported_pack(SHEET.replace("Return one.", "Return two.").replace(",3,1", ",3,9"))
    assert read_cards_section(imported_pack) == before.replace(
        "Return one.", "Return two."
    ).replace("'1'", "'9'")
    assert imported_pack.cards[1].index == "+2"


def test_crlf_line_endings_are_preserved(imported_pack):
    imported_pack.pack_file.write_bytes(
        imported_pack.pack_file.read_bytes().replace(b"\n", b"\r\n")
    )
    imported_pack(SHEET + "Elf,Hi.,1,1")
    assert imported_pack.pack_file.read_bytes().count(
        b"\n"
    ) == imported_pack.pack_file.read_bytes().count(b"\r\n")


@pytest.mark.parametrize("changed_index", [0, 1])
def test_a_value_shared_through_an_alias_changes_for_one_card(importer, changed_index):
    rows = ["Drake,,1,4\n", "Tide,,1,4\n"]
    importer(HEADER + "".join(rows))
    importer.edit_pack("fields:\n      cost: '4'\n    row: 3", "fields: *f\n    row: 3")
    importer.edit_pack("fields:\n      cost", "fields: &f\n      cost")
    rows[changed_index] = rows[changed_index].replace("4", "9")
    importer(HEADER + "".join(rows))
    assert [card.fields["cost"] for card in importer.cards] == [row.strip()[-1] for row in rows]


def test_alias_is_expanded_only_when_reordered_above_its_anchor(imported_pack):
    imported_pack.edit_pack("    name: Drake\n", "    name: Drake\n    effect: &e [skip]\n")
    imported_pack.edit_pack("    name: Imp\n", "    name: Imp\n    effect: *e\n")
    imported_pack(HEADER + TIDE + DRAKE + IMP)
    assert "effect: *e" in read_pack_text(imported_pack)
    imported_pack(HEADER + IMP + TIDE + DRAKE)
    assert [len(card.spec.effect) for card in imported_pack.cards] == [1, 0, 1]


@pytest.mark.parametrize("rows", [(IMP, TIDE, DRAKE), (DRAKE, IMP), (IMP, "Elf,Hi.,1,1\n", DRAKE)])
def test_comments_stay_with_their_cards(imported_pack, rows):
    for name in ("drake", "tide", "imp"):
        imported_pack.edit_pack(
            f"  - id: {name}\n", f"  # above {name}\n  - id: {name}  # beside {name}\n"
        )
    for name, row in (("drake", 2), ("tide", 3), ("imp", 4)):
        imported_pack.edit_pack(f"    row: {row}\n", f"    row: {row}\n    # below {name}\n")
    imported_pack.pack_file.write_text(read_pack_text(imported_pack) + "# closing note\n")
    imported_pack(HEADER + "".join(rows))
    names = [row.partition(",")[0].lower() for row in rows if "Elf" not in row]
    comments = [
        line.partition("# ")[2]
        for line in read_cards_section(imported_pack).splitlines()
        if "#" in line
    ]
    positions = ("above", "beside", "below")
    assert comments == [
        *(f"{position} {name}" for name in names for position in positions),
        "closing note",
    ]


YAML_STYLES = [
    "cards:\n- id: a\n  name: A\n  text: |\n    Old\n    text\n  tag: own\n  row: 2\n",
    "cards:\n  - {id: a, name: A, tag: own, fields: {}, row: 2}",
    "cards:\n  -\n    text: Old # why\n    id: a\n    row: 2\n    name: A\n    tag: own\n",
    "cards:\n  - text: Old\n    <<: {tag: own, copies: 7, fields: {cost: 3}}\n"
    "    id: a\n    name: A\n    row: 2\n",
    "cards: [{id: a, name: A, tag: own, color: red, row: 2}]\nsummary: After\n",
    "cards: {id: a, name: A, tag: own, row: 2}\n",
    "cards:\n    -   id: a\n        name: 'A'\n"
    "        tag: own\n        text:\n        row: 2\n...\n",
]
CELLS = ["", "a: b", "#1", "two\nlines", "é 🂡", "'", "null", "- x", "007"]


@pytest.mark.parametrize("style", YAML_STYLES)
def test_reimport_writes_any_cell_into_any_yaml_style(importer, style):
    importer("Name,Text,Copies,Cost,Colour\nA,Old,1,1,Red")
    start = read_pack_text(importer).partition("\ncards:")[0] + "\n"
    importer.pack_file.write_text(start + style, encoding="utf-8")
    rng = random.Random(style)
    for _ in range(4):
        text, cost = rng.choices(CELLS, k=2)
        rows = [("A", text, rng.randint(1, 3), cost, rng.choice(["", "blue"]))]
        rows += [(name, "x", 1, "", "") for name in rng.sample("BC", rng.randint(0, 2))]
        rng.shuffle(rows)
        lines = "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)
        importer(f"Name,Text,Copies,Cost,Colour\n{lines}")
        assert [
            (c.name, c.text, c.copies, c.fields.get("cost", ""), c.spec.colour)
            for c in importer.cards
        ] == rows
        assert [card.name for card in importer.cards if card.tag == "own"] == ["A"]


def test_replaced_values_are_reported_and_backed_up(imported_pack):
    imported_pack.edit_pack("Deal 3.", "Deal 3 to a chosen target.")
    imported_pack.edit_pack("copies: 3", "copies: players+1")
    before = read_pack_text(imported_pack)
    output = imported_pack(HEADER + DRAKE + TIDE).out
    assert "Drake: text was 'Deal 3 to a chosen target.'" in output
    assert "Tide: copies was 'players+1'" in output and "1 removed (Imp)" in output
    imported_pack(HEADER + DRAKE)
    assert (
        "mine-1.yaml" in output
        and (imported_pack.directory / "backups/mine-1.yaml").read_text() == before
    )


def test_importing_a_different_file_warns_and_writes_backup(imported_pack):
    before = read_pack_text(imported_pack)
    run = imported_pack("Name,Text\nZ,zz", name="other.csv")
    assert "copied from cards.csv, and now takes other.csv's" in run.err
    assert (
        imported_pack.directory / "backups/mine-1.yaml"
    ).read_text() == before and "mine-1.yaml" in run.out


def test_manually_duplicated_card_survives_reimports(imported_pack):
    imported_pack.pack_file.write_text(
        read_pack_text(imported_pack) + "  - id: gold\n    name: Gold Drake\n    row: 2\n"
    )
    for sheet in (SHEET, HEADER + IMP + TIDE):
        imported_pack(sheet)
        assert imported_pack.rows[-1] == ("Gold Drake", "", 1)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("decks/mine.yaml", "game: none\npacks: mine\ncopies: {tide: 5}"),
        ("rules/1-a.md", "[[card:tide]]"),
    ],
)
def test_removing_a_referenced_card_warns_and_deck_still_loads(imported_pack, cardgen, file, text):
    path = imported_pack.directory / "card_data" / file
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    output = imported_pack(HEADER + DRAKE + IMP).err
    assert f"{path.name}:" in output and "names 'tide'" in output
    assert cardgen("list", "mine", "--project", imported_pack.directory).status == 0


def test_new_columns_are_shown_and_existing_show_choices_persist(imported_pack):
    imported_pack.edit_pack("show:\n  - cost\n", "show: []\n")
    imported_pack("Name,Cost,HP,Notes\nDrake,4,7,zq")
    assert [(item.label, item.value) for item in imported_pack.cards[0].displayed_fields] == [
        ("HP", "7")
    ]


def test_colour_added_on_reimport_gets_distinct_hex(importer):
    importer("Name,Colour\nA,Guild")
    importer("Name,Colour\nB,Cult\nA,Guild")
    assert len({card.colour.hex for card in importer.cards}) == 2


def test_sheet_all_imports_every_sheet_into_one_pack(importer):
    workbook = make_xlsx(One=[["Name"], ["A"]], Two=[["Name"], ["B"]])
    assert "--sheet all" in importer(workbook, name="c.xlsx").err
    importer(workbook, "--sheet", "all", name="c.xlsx")
    importer(make_xlsx(One=[["Name"], ["A"]], Two=[["Name"], ["C"]]), name="c.xlsx")
    assert [card.name for card in importer.cards] == ["A", "C"]


def test_killed_import_leaves_no_partial_image(importer, tmp_path):
    Image.new("RGB", (900, 900), "teal").save(tmp_path / "a.png")
    (tmp_path / "cards.csv").write_text("Name,Image\nA,a.png")
    crash_script = (
        "import os, shutil\n"
        "def half(source, target):\n"
        "    target.write_bytes(source.read_bytes()[:100])\n"
        "    os._exit(9)\n"
        "shutil.copyfile = half\n"
        "from cardgen.__main__ import main\n"
        "main()"
    )
    command = ["import", "cards.csv", "--pack", "mine", "--project", importer.directory]
    assert (
        subprocess.run([sys.executable, "-c", crash_script, *command], check=False).returncode == 9
    )
    assert list(importer.directory.rglob("*.png")) == []
    importer(None)
    assert importer.cards[0].art.file.read_bytes() == (tmp_path / "a.png").read_bytes()


@pytest.mark.parametrize(
    "command", [["cards"], ["export", "--to", "png", "--dpi", "40"], ["box"], ["proof"], ["site"]]
)
def test_changed_sheet_warns_until_reimported(imported_pack, cardgen, tmp_path, command):
    deck = [] if command == ["site"] else ["mine"]
    arguments = (command[0], *deck, *command[1:], "--project", imported_pack.directory)
    (tmp_path / "cards.csv").write_bytes(SHEET.replace(",", ";").encode("utf-16"))
    assert "has changed" not in cardgen(*arguments).err
    (tmp_path / "cards.csv").write_text(SHEET.replace("Deal 3", "Deal 4"))
    output = cardgen(*arguments).err
    assert "cards.csv has changed" in output
    cardgen(*output.partition("again with: cardgen ")[2].splitlines()[0].split())
    assert "has changed" not in cardgen(*arguments).err and imported_pack.cards[0].text == "Deal 4."


@pytest.fixture
def format_1_project(cardgen, tmp_path):
    shutil.copytree(FORMAT_1_PROJECT, tmp_path, dirs_exist_ok=True)


def test_format_1_pack_prints_unchanged(format_1_project, cardgen):
    for _ in range(2):
        run = cardgen("cards", "m", "--since", "manifest.json")
        assert (run.status, run.err) == (0, "")
        manifest = json.loads(Path("build/m/manifest.json").read_text())
        assert (manifest["placements"], manifest["take_out"]) == ([], [])
        output = cardgen("import", "cards.csv", "--pack", "m").err
    assert "'Attack' and 'Snark' will not appear" in output
    with Path("card_data/packs/m.yaml").open("a") as file:
        file.write(output.rpartition("add this line: ")[2])
    cardgen("cards", "m")
    assert "Attack" in read_printed_sides("build/m")["drake"].text


def test_format_1_unprinted_fields_are_not_on_site(format_1_project, cardgen):
    assert cardgen("site").status == 0
    site = "".join(p.read_text("utf-8", "replace") for p in Path("build").rglob("*") if p.is_file())
    assert "It sleeps." in site and "Too strong" not in site


def test_format_1_pack_warns_when_its_sheet_changes(format_1_project, cardgen):
    later_mtime = Path("card_data/packs/m.yaml").stat().st_mtime + 60
    for old, new in (("", ""), ("Deal 3", "Deal 4")):
        Path("cards.csv").write_text(Path("cards.csv").read_text().replace(old, new))
        os.utime("cards.csv", (later_mtime, later_mtime))
        assert ("has changed" in cardgen("cards", "m").err) == bool(old)


def test_a_hidden_column_that_is_renamed_stays_hidden(importer):
    importer("Name,Twist\nImp,zq", "--hide", "Twist")
    assert "--show 'Plan'" in importer("Name,Plan\nImp,zq").err
    importer("Name,Plan\nImp,zq")
    assert importer.cards[0].displayed_fields == ()
    importer("Name,Plan\nImp,zq", "--show", "Plan")
    assert [item.value for item in importer.cards[0].displayed_fields] == ["zq"]
