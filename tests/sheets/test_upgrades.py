"""--since across cardgen versions: content changes cause a reprint, and renderer position changes
do not.
"""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from cardgen.faces.bundled_fonts import FONT_FILES
from cardgen.faces.text import typesetting
from tests.faces.helpers import write_files, write_project
from tests.sheets.helpers import read_manifest, read_printed_copies

CUSTOM_FRAME = """
extends: plain
parts: {bar: {type: shape, top: 30, height: 2, width: fields.hp, fill: '#F00'}}"""
PLAIN_CARD = {"name": "Ant", "text": "Draw a card.", "index": "1", "art": "ant.png", "icon": "star"}
PLAIN_CARD |= {"style": {"title_font": "own"}}
FRAMED_CARD = {"name": "Bee", "frame": "own", "fields": {"hp": 10}}


def write_upgrade_project(
    directory, plain=None, framed=None, frame=CUSTOM_FRAME, art="#00F", font="bold"
):
    write_files(
        directory,
        {
            "ant.png": Image.new("RGB", (700, 600), art),
            "card_data/decks/all.yaml": "{packs: [mine], game: none}",
        },
    )
    shutil.copy(FONT_FILES[font], directory / "own.ttf")
    cards = [PLAIN_CARD | (plain or {}), FRAMED_CARD | (framed or {})]
    write_project(directory, cards, {"own": frame}, fonts=[{"id": "own", "regular": "own.ttf"}])


@pytest.fixture
def upgrade_reprinter(cardgen, tmp_path, monkeypatch):
    """Print the deck, simulate an upgrade that moves every text line, and return a function that
    lists the reprinted card ids.
    """
    write_upgrade_project(tmp_path)
    assert cardgen("cards", "all", "-o", "old").status == 0
    monkeypatch.setattr(typesetting, "ASCENT", typesetting.ASCENT - 0.05)

    def get_reprinted_ids(**changes):
        write_upgrade_project(tmp_path, **changes)
        result = cardgen("cards", "all", "--since", "old", "-o", "new")
        assert (result.status, "older cardgen" in result.err) == (0, False)
        return [card for card, _ in read_printed_copies(tmp_path / "new")]

    return get_reprinted_ids


def test_an_upgrade_that_moves_text_reprints_nothing(upgrade_reprinter, tmp_path):
    assert upgrade_reprinter() == []
    for old, new in zip(
        *(read_manifest(tmp_path / f)["inventory"] for f in ("old", "new")), strict=True
    ):
        assert (old["front"], old["back"]) == (new["front"], new["back"])
        assert old["drawn"][0] != new["drawn"][0]


@pytest.mark.parametrize(
    ("changes", "card"),
    [
        ({"plain": {"text": "Draw a cart."}}, "c0"),
        ({"plain": {"text": "Draw a **card**."}}, "c0"),
        ({"plain": {"text": "Draw\na card."}}, "c0"),
        ({"plain": {"name": "1", "index": "Ant"}}, "c0"),
        ({"plain": {"icon": "sword"}}, "c0"),
        ({"plain": {"frame": "picture"}}, "c0"),
        ({"plain": {"art": {"file": "ant.png", "fit": "fit"}}}, "c0"),
        ({"plain": {"style": {"title_font": "own", "accent": "#123456"}}}, "c0"),
        ({"plain": {"style": {"title_font": "own", "text_align": "right"}}}, "c0"),
        ({"plain": {"style": {"title_font": "own", "text_size": 8}}}, "c0"),
        ({"plain": {"back": {"text": "Hush."}}}, "c0"),
        ({"plain": {"size": "tarot"}}, "c0"),
        ({"art": "#0F0"}, "c0"),
        ({"font": "heavy"}, "c0"),
        ({"frame": CUSTOM_FRAME.replace("top: 30", "top: 31")}, "c1"),
        ({"framed": {"fields": {"hp": 11}}}, "c1"),
    ],
)
def test_designer_change_is_reprinted_after_upgrade(upgrade_reprinter, changes, card):
    assert upgrade_reprinter(**changes) == [card]


def test_invisible_frame_change_reprints_nothing(cardgen, tmp_path):
    write_upgrade_project(tmp_path)
    cardgen("cards", "all", "-o", "old")
    write_upgrade_project(tmp_path, frame=CUSTOM_FRAME + "\nnumbers: {unused: 3}")
    assert cardgen("cards", "all", "--since", "old", "-o", "new").status == 0
    assert read_printed_copies(tmp_path / "new") == []


@pytest.fixture
def format_1_project(tmp_path):
    """A project with two format 1 manifests that releases wrote, with and without `drawn`."""
    shutil.copytree(Path(__file__).with_name("released"), tmp_path, dirs_exist_ok=True)


def test_format_1_manifest_reprints_only_changed_cards(format_1_project, cardgen, tmp_path):
    run = cardgen("cards", "base", "--since=manifest.json", "-o", "a")
    assert (run.status, run.err, read_printed_copies(tmp_path / "a")) == (0, "", [])
    pack = tmp_path / "card_data/packs/base.yaml"
    pack.write_text(pack.read_text().replace("Busy.", "Busy!"))
    run = cardgen("cards", "base", "--since=manifest.json", "-o", "b")
    assert (run.status, run.err, read_printed_copies(tmp_path / "b")) == (0, "", [("bee", 1)])
    assert read_manifest(tmp_path / "b")["format"] == 2


def test_cards_without_content_hashes_count_as_changed(format_1_project, cardgen, tmp_path):
    run = cardgen("cards", "base", "--since=manifest-without-drawn.json", "-o", "a")
    assert run.status == 0
    assert read_printed_copies(tmp_path / "a") == [("ant", 1), ("ant", 2), ("bee", 1)]
    assert "older cardgen" in run.err
    assert "2 designs will count as changed" in run.err
    removals = read_manifest(tmp_path / "a")["take_out"]
    assert [(removal["card"], removal["copies"]) for removal in removals] == [
        ("ant", 2),
        ("bee", 1),
    ]
