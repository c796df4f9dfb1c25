"""Commands that are given a spreadsheet instead of a deck."""

import io
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from tests.spreadsheets.helpers import read_printed_sides

SHEET = "Name,Text,Qty,Attack,Designer notes\nDrake,Burn.,2,47,zqsecret\nMole,Dig.,1,1,"
SHEET_WITH_TOKENS = (
    "Name,Text\nMole,Gain 1 {{WORM}} for each {{ name }}.\nHeron,Pay <b>2</b> @[Fish].<br>Fly."
)


def read_file_texts(directory):
    """Yield each file under `directory` with its text, extracting the text of PDFs."""
    for file in (path for path in Path(directory).rglob("*") if path.is_file()):
        if file.suffix == ".pdf":
            pages = pypdfium2.PdfDocument(io.BytesIO(file.read_bytes()))
            yield file, " ".join(page.get_textpage().get_text_range() for page in pages)
        else:
            yield file, file.read_text("utf-8", "replace")


def test_build_writes_only_output_and_omits_hidden_fields(sheet_runner):
    assert sheet_runner.run("build", SHEET, "--jobs", 1).status == 0
    assert sorted(path.name for path in Path().iterdir()) == ["build", "cards.csv"]
    texts = dict(read_file_texts("build"))
    assert [file for file, text in texts.items() if "zqsecret" in text] == []
    search_files = [file for file in texts if "search" in file.name and "Burn" in texts[file]]
    books = [Path("build/cards", name) for name in ("cards.pdf", "rulebook.pdf", "rulebook.html")]
    for file in (*books, Path("build/site/cards/drake.html"), search_files[0]):
        assert "Attack" in texts[file] and "47" in texts[file], file
    assert "downloads for cards" in sheet_runner.output and "--all" not in sheet_runner.output
    assert "no ready files" not in texts[Path("build/site/downloads.html")]


def test_export_and_list_accept_a_spreadsheet(sheet_runner):
    assert sheet_runner.run("export", SHEET, "--to", "png", "--dpi", "40").status == 0
    assert sorted(p.name for p in Path("build/cards/png/fronts").iterdir()) == [
        "drake.png",
        "mole.png",
    ]
    assert sheet_runner.list_cards(SHEET)[0]["fields"]["attack"] == "47"
    assert (
        "name: Name text: Text copies: Qty" in sheet_runner.output
        and "--hide" in sheet_runner.output
    )


@pytest.mark.parametrize("cell", ["pics\\Green.PNG", "green", "../shared/green.png"])
def test_images_resolve_relative_to_sheet_and_are_not_copied(cardgen, cell):
    for directory in ("sheet/pics", "sheet/images", "shared"):
        Path(directory).mkdir(parents=True)
        Image.new("RGB", (800, 1100), "#00FF00").save(f"{directory}/green.png")
    Path("sheet/my.csv").write_text(f"Name,Frame,Image\nImp,picture,{cell}")
    run = cardgen("cards", "sheet/my.csv")
    assert (run.status, run.err) == (0, "")
    assert read_printed_sides("build/my")["imp"].edge_colour == (0, 255, 0)
    assert len(list(Path().rglob("*.png"))) == 3


def test_suggested_shorthand_works_when_pasted_into_game_yaml(sheet_runner, cardgen):
    err = sheet_runner.run("list", SHEET_WITH_TOKENS).err
    assert err.count("warning:") == 1
    assert all(token in err for token in ("{{WORM}}", "{{ name }}", "@[Fish]", "<b>", "<br>"))
    cardgen("init", ".")
    with Path("card_data/game.yaml").open("a") as game:
        game.write(err[err.index("shorthand:\n") :])
    assert [card["text"] for card in sheet_runner.list_cards(SHEET_WITH_TOKENS)] == [
        "Gain 1 **WORM** for each Mole.",
        "Pay **2** [[icon:fish]].\nFly.",
    ]
    assert "warning" not in sheet_runner.output


@pytest.mark.parametrize("text", ["Roll 2d6: 1-3 miss; 4-6 hit.", "If X < 3 and Y > 2, gain 50%."])
def test_ordinary_text_causes_no_token_warning(sheet_runner, text):
    assert (
        sheet_runner.run("list", f'Name,Text\nA,"{text} [[icon:sword]] At 10:30:00."').err.count(
            "warn"
        )
        == 0
    )


def test_sheet_output_does_not_overwrite_deck_of_same_name(cardgen):
    cardgen("init", ".")
    Path("sample.csv").write_text(SHEET)
    assert cardgen("cards", "sample.csv").status == 0
    assert [path.name for path in Path("build").iterdir()] == ["sample-sheet"]


def test_column_options_with_a_deck_are_rejected(cardgen):
    run = cardgen("list", "core", "--hide", "Cost")
    assert run.status == 2 and "only when the deck argument is a spreadsheet" in run.err


def test_missing_spreadsheet_is_an_error(cardgen):
    run = cardgen("cards", "my.xlsx")
    assert (run.status, run.err) == (2, "error: my.xlsx: there is no such file\n")
