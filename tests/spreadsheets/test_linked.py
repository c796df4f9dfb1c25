"""A pack that reads its sheet on every run."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from cardgen.authoring.schemas import build_model_schema
from cardgen.catalog import load_project
from cardgen.pipeline.preview import Preview
from cardgen.pipeline.serve import is_source_file
from tests.spreadsheets.helpers import make_xlsx, read_printed_sides

SHEET = "Name,Text,Qty,Type,Notes\nZap,Draw {amount}.,2,Spell,zq\nOrc,Grr.,1,Beast,\n"
EFFECT = "cards:\n  - name: zap\n    effect: [draw: {amount: 3}]\n    fields: {artist: Me}\n"
PACK = Path("card_data/packs/m.yaml")


@pytest.fixture
def sheet_linker(cardgen):
    Path("card_data").mkdir()

    def link_sheet(content=SHEET, extra_yaml="", *options):
        Path("s.xlsx").write_bytes(content.encode() if isinstance(content, str) else content)
        run = cardgen("import", "s.xlsx", "--pack", "m", "--link", *options)
        assert run.status == 0, run.text
        PACK.write_text(PACK.read_text() + extra_yaml)

    return link_sheet


def load_cards():
    return load_project(Path.cwd()).packs["m"].cards


def test_sheet_edits_apply_without_rewriting_pack(sheet_linker, cardgen):
    sheet_linker(SHEET, EFFECT)
    before = PACK.read_bytes()
    Path("s.xlsx").write_text(
        "Name,Attack,Text,Qty,Type,Notes\nImp,47,,1,Beast,\nZap,,Take {amount}.,4,Spell,zq"
    )
    run = cardgen("cards", "m")
    assert (run.status, run.err, PACK.read_bytes()) == (0, "", before)
    assert [side.text for side in read_printed_sides("build/m").values()] == [
        "Imp Beast 47 Attack",
        "Zap Spell Take 3.",
    ]
    assert [(c.copies, c.fields.get("artist"), len(c.spec.effect)) for c in load_cards()] == [
        (1, None, 0),
        (4, "Me", 1),
    ]
    assert "nothing to import" in cardgen("import", "s.xlsx", "--pack", "m").err
    assert PACK.read_bytes() == before


def test_new_card_type_does_not_change_existing_tints(sheet_linker):
    sheet_linker()
    before = {card.id: card.tint for card in load_cards()}
    Path("s.xlsx").write_text(SHEET.replace("Zap,", "Axe,,1,Tool,\nZap,"))
    after = {card.id: card.tint for card in load_cards()}
    assert before.items() <= after.items() and len(set(after.values())) == 3


@pytest.mark.parametrize("key", ["id: zap", "name: ZAP", "id: x7", "id: bolt, name: Zap"])
def test_pack_entry_matches_row_by_name_id_or_id_column(sheet_linker, key):
    sheet_linker("ID,Name\nX6,Orc\nX7,Zap", f"cards: [{{{key}, icon: flash}}]\n")
    expected_id = "bolt" if "bolt" in key else "zap"
    assert [(card.id, card.name, card.icon) for card in load_cards()] == [
        ("orc", "Orc", ""),
        (expected_id, "Zap", "flash"),
    ]


@pytest.mark.parametrize(
    ("extra_yaml", "expected"),
    [
        ("cards:\n  - name: Zapp\n", "did you mean 'zap'?"),
        ("cards:\n  - icon: flash\n", "needs the `name` or `id`"),
        ("cards:\n  - name: Zap\n    efect: skip\n", "did you mean 'effect'?"),
        ("cards:\n  - name: Zap\n    effect: [drw]\n", "unknown verb 'drw'"),
    ],
)
def test_pack_error_reports_its_line(sheet_linker, cardgen, extra_yaml, expected):
    sheet_linker(SHEET, extra_yaml)
    run = cardgen("list", "m")
    assert run.status == 2 and expected in run.err
    assert f"m.yaml:{PACK.read_text().count(chr(10))}:" in run.err


def test_sheet_error_reports_its_cell(sheet_linker, cardgen):
    rows = [["Name", "Text", "Qty"], ["Zap", "Draw.", 1]]
    sheet_linker(make_xlsx(Deck=rows), EFFECT)
    for row, cell in ((["Zap", "Draw {amont}.", 1], "B (Text)"), (["Zap", "", "few"], "C (Qty)")):
        Path("s.xlsx").write_bytes(make_xlsx(Deck=[rows[0], row]))
        run = cardgen("check")
        assert run.status == 2 and f"sheet 'Deck', row 2, column {cell}" in run.err
        assert run.err.count("error:") == 1


def test_a_key_that_overrides_a_cell_is_a_warning(sheet_linker, cardgen):
    sheet_linker(SHEET, "cards: [{name: Orc, copies: 5}]\n")
    run = cardgen("list", "m", "--json")
    assert json.loads(run.out)["total"] == 7 and "replaces the sheet's (row 3, column C" in run.err


def test_a_private_column_that_is_renamed_is_not_published(sheet_linker, cardgen):
    sheet_linker()
    Path("s.xlsx").write_text(SHEET.replace("Notes", "Thoughts"))
    run = cardgen("site")
    assert run.status == 2 and "there is no column 'Notes'" in run.err


def test_import_options_and_all_sheets_persist_in_schema_valid_pack(sheet_linker):
    workbook = make_xlsx(A=[["Zap", "One", "Two", 4]], B=[["Orc", "Grr", "", 2]])
    texts = ("--text-column", "B", "--text-column", "C")
    sheet_linker(
        workbook, EFFECT, "--no-header", "--name-column", "A", "--copies-column", "D", *texts
    )
    assert [(c.name, c.text, c.copies) for c in load_cards()] == [
        ("Zap", "One\nTwo", 4),
        ("Orc", "Grr", 2),
    ]
    jsonschema.validate(yaml.safe_load(PACK.read_text()), build_model_schema("pack"))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(EFFECT), build_model_schema("pack"))


def test_the_sheet_must_be_in_the_project(cardgen, tmp_path):
    Path("s.csv").write_text(SHEET)
    Path("game/card_data/packs").mkdir(parents=True)
    run = cardgen("import", "s.csv", "--pack", "m", "--link", "--project", "game")
    assert run.status == 2 and "move it into game" in run.err
    for path, expected in (
        ("../s.csv", "not inside the project"),
        ("s.csv", "there is no 's.csv'"),
    ):
        Path("game", PACK).write_text(f"spreadsheet: {path}")
        run = cardgen("list", "--project", "game")
        assert run.status == 2 and "m.yaml:1" in run.err and expected in run.err


def test_preview_rebuilds_after_sheet_edit(sheet_linker, tmp_path):
    sheet_linker()
    preview = Preview(tmp_path, tmp_path / "build/site", lambda update: None)
    preview.rebuild()
    Path("s.xlsx").write_text(SHEET.replace("Grr.", "Roar."))
    assert is_source_file(tmp_path / "s.xlsx", tmp_path) and not is_source_file(
        tmp_path / "~$s.xlsx", tmp_path
    )
    preview.rebuild([tmp_path / "s.xlsx"])
    assert b"Roar." in preview.read_file("cards/orc.html")[0]


def test_sheet_edit_removes_stale_downloads_from_site(sheet_linker, cardgen):
    sheet_linker()
    assert "downloads for m" in cardgen("build", "m", "--jobs", 1).out
    Path("s.xlsx").write_text(SHEET.replace("Grr.", "Roar."))
    cardgen("site")
    assert list(Path("build/site").rglob("*.pdf")) == []


def test_field_used_by_frame_is_printed_once_and_published(sheet_linker, cardgen):
    sheet_linker("Name,Attack,Secret word\nImp,47,zq", "frame: own\n", "--hide", "Secret word")
    Path("templates/frames").mkdir(parents=True)
    Path("templates/frames/own.yaml").write_text(
        'extends: plain\nwords: {label: "{fields.attack}/{fields.secret_word}"}'
    )
    assert cardgen("cards", "m").err == ""
    assert read_printed_sides("build/m")["imp"].text == "Imp 47/zq"
    cardgen("site")
    assert "zq" in Path("build/site/cards/imp.html").read_text()


def test_frame_without_slot_for_shown_field_warns(sheet_linker, cardgen):
    sheet_linker("Name,Attack\nImp,47\nOrc,48", "frame: wild\n")
    assert (
        "and 1 other: frame 'wild' has no place for the shown field 'attack'"
        in cardgen("cards", "m").err
    )


def test_utf8_sheet_with_stale_encoding_option_is_reported(sheet_linker, cardgen):
    sheet_linker("Name\nŻółw".encode("cp1250"), "", "--encoding", "cp1250")
    assert cardgen("list", "m").err == "" and load_cards()[0].name == "Żółw"
    Path("s.xlsx").write_bytes("Name\nŻółw".encode())
    assert "looks like UTF-8, not cp1250" in cardgen("list", "m").err


def test_renamed_count_column_is_an_error(sheet_linker, cardgen):
    sheet_linker()
    Path("s.xlsx").write_text(SHEET.replace("Qty", "Wanted"))
    run = cardgen("list", "m")
    assert run.status == 2 and "there is no column 'Qty'" in run.err


def test_site_command_lists_published_sheets_and_columns(sheet_linker, cardgen):
    sheet_linker(make_xlsx(One=[["Name"], ["A"]]))
    Path("s.xlsx").write_bytes(
        make_xlsx(One=[["Name", "Bob says"], ["A", "Hm"]], Two=[["Name"], ["B"]])
    )
    assert (
        "(sheets 'One' and 'Two'): 2 cards from 2 rows; shown: Sheet, Bob says"
        in cardgen("site").out
    )
