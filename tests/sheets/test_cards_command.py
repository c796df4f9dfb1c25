"""The bundled game's sheets, and the output of `cardgen cards`."""

import io
import os
import shlex
import subprocess
import sys
from collections import Counter

import pytest
from pypdf import PdfReader

from cardgen.catalog import load_deck
from cardgen.sheets.cards import build_card_sheets
from cardgen.sheets.options import PrintOptions
from tests.sheets.helpers import (
    extract_page_texts,
    make_swatch_card,
    read_manifest,
    read_printed_copies,
    write_project,
    write_yaml,
)


@pytest.fixture(scope="module")
def everything_print(soloverse, tmp_path_factory):
    deck = load_deck(soloverse, "everything")
    run = build_card_sheets(soloverse, deck, PrintOptions(), tmp_path_factory.mktemp("out"))
    return deck, run, run.artifacts[0].files["cards.pdf"]


@pytest.mark.slow
def test_everything_deck_is_609_vector_cards_under_5_mb_with_embedded_fonts(everything_print):
    _, run, pdf = everything_print
    reader = PdfReader(io.BytesIO(pdf))
    assert (run.card_count, len(reader.pages)) == (609, 136)
    assert len(pdf) < 5_000_000
    assert b"/Subtype /Image" not in pdf
    fonts = [font.get_object() for font in reader.pages[0]["/Resources"]["/Font"].values()]
    assert fonts
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)


def test_traps_markers_stones_and_fields_have_correct_backs(everything_print):
    deck, run, _ = everything_print
    inventory = {entry.card: entry for entry in run.manifest.inventory}
    backs = {}
    for card in deck.cards:
        backs.setdefault(card.card_class.kind, set()).add(inventory[card.id].back)
        if card.card_class.kind == "trap":
            assert inventory[card.id].back == inventory[card.id].front
    (common,) = backs["coloured"] | backs["wild"] | backs["reusable"]
    (stone,), (field,) = backs["relic"], backs["field"]
    direction = inventory["direction-of-play"]
    assert len({common, stone, field, direction.back, direction.front}) == 5


def test_core_sheets_have_every_card_and_output_has_print_instructions(cardgen, tmp_path):
    run = cardgen("cards", "--paper", "Letter", "--flip", "short")
    assert run.status == 0
    for expected_text in ("189 cards", "21 sheets", "Letter", "actual size", "short edge"):
        assert expected_text in run.out
    assert "no passing playtest" in run.err
    assert len(set(read_printed_copies(tmp_path / "build/core"))) == 189
    texts = extract_page_texts(tmp_path / "build/core/cards.pdf")
    assert sum(text.count("Venom Skip") for text in texts[::2]) == 4  # two cards, each way up
    assert " ".join(texts[1::2]).count("anticlockwise") == 1


def test_since_core_deck_prints_only_the_extension(cardgen, tmp_path, soloverse):
    assert cardgen("cards", "standard", "--since", "deck:core").status == 0
    extension = {card.id: card.copies for card in soloverse.packs["core-extension"].cards}
    assert (
        Counter(card for card, _ in read_printed_copies(tmp_path / "build/standard")) == extension
    )


@pytest.mark.slow
def test_output_is_reproducible_across_processes(cardgen, swatch_project, tmp_path):
    commands = [
        ["cards"],
        ["box"],
        ["proof"],
        ["calibrate"],
        ["export", "--to", "png", "--dpi", "36"],
    ]
    commands = [[*command, "--project", str(swatch_project), "-o"] for command in commands]
    for command in commands:
        assert cardgen(*command, "a").status == 0
    script = "from cardgen.cli.app import create_app\n"
    script += f"for c in {commands}: create_app()([*c, 'b'], standalone_mode=False)"
    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True, capture_output=True)

    def read_files(directory):
        return {
            f.relative_to(directory): f.read_bytes() for f in directory.rglob("*") if f.is_file()
        }

    assert read_files(tmp_path / "a") == read_files(tmp_path / "b")


def test_a_deck_file_may_set_the_size(cardgen, tmp_path):
    write_project(tmp_path, [make_swatch_card(tmp_path, 0)], size="bridge")
    write_yaml(tmp_path, "decks/small", {"game": "none", "packs": ["base"], "size": "mini"})
    for deck, width in (("trial", 57.15), ("small", 44.45)):
        assert "playtest" not in cardgen("cards", deck).err
        assert read_manifest(tmp_path / "build" / deck)["placements"][0]["width"] == width


def test_deck_name_with_missing_glyphs_is_omitted_from_footer(cardgen, tmp_path):
    write_project(tmp_path, [make_swatch_card(tmp_path, 0)])
    write_yaml(tmp_path, "decks/trial", {"name": "金曜日", "game": "none", "packs": ["base"]})
    run = cardgen("cards")
    assert run.status == 0
    assert "left out of the footer" in run.err


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        ("cards --paper a44", "did you mean 'a4'"),
        ("cards --layout gutter", "did you mean 'gutterfold'"),
        ("cards --flip left", "long, short"),
        ("cards --size huge", "WxH"),
        ("cards --bleed -1", "0 to 10"),
        ("cards --bleed nan", "0 to 10"),
        ("cards --back-offset 1,5,2", "such as 1.5,-0.5"),
        ("cards --back-offset inf,0", "such as 1.5,-0.5"),
        ("cards --paper letter --back-offset 0,9", "off the paper"),
        ("calibrate --save 15,0", "from -10 to 10"),
        ("calibrate --back-offset 15,0", "from -10 to 10"),
        ("box --thickness 38", "divide by 100"),
        ("proof --paper a5 --size 120x180", "larger --paper"),
    ],
)
def test_invalid_options_are_errors_with_hint_and_write_nothing(
    cardgen, swatch_project, tmp_path, arguments, expected_message
):
    run = cardgen(*arguments.split(), "--project", swatch_project)
    assert run.status == 2
    assert expected_message in run.err
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
@pytest.mark.parametrize("deck", ["standard", "my deck.yaml"])
def test_suggested_playtest_command_clears_the_warning(cardgen, tmp_path, deck):
    (tmp_path / "my deck.yaml").write_text("packs: [core]\nplayers: 4")
    cards = ("cards", deck, "--only", "card:nou", "-o", "out")
    command = shlex.split(cardgen(*cards).err.partition("check it with: ")[2])
    assert command == ["cardgen", "playtest", deck, "-o", "out"]
    cardgen(*command[1:], "--games", 2)
    assert "playtest" not in cardgen(*cards).err


def test_bleed_accepts_mm_suffix_and_rejects_other_units(cardgen):
    assert "with 3 mm of bleed" in cardgen("cards", "--only", "card:nou", "--bleed", "3mm").out
    run = cardgen("cards", "--bleed", "0.125in")
    assert run.status == 2
    assert "--bleed is '0.125in'; give millimetres" in run.err


def test_sheets_declare_pdf_1_7_for_print_presets(print_swatches):
    data, _ = print_swatches()
    assert b"/PrintScaling" in data and b"/Duplex" in data
    assert data.startswith(b"%PDF-1.7")
