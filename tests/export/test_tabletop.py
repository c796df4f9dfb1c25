"""Slice the sprite sheets as Tabletop Simulator does, and check which image each card gets."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from PIL import Image

from tests.sheets.helpers import (
    COMMON_BACK_COLOUR,
    get_swatch_colour,
    identify_swatch,
    make_swatch_card,
    write_project,
    write_swatch_image,
)

BASE_URL = "https://example.org/my%20game/"


class TabletopExport:
    def __init__(self, cardgen, project, cards, size="20x28"):
        write_project(project, cards, size=size)
        run = cardgen(
            "export", "--to", "tts", "--base-url", "https://example.org/my game", "-o", "out"
        )
        assert run.status == 0, run.err
        directory = project / "out/tts"
        self.piles = json.loads((directory / "saved-object.json").read_text())["ObjectStates"]
        self.cards = [card for pile in self.piles for card in pile.get("ContainedObjects", [pile])]
        self.load_image = cache(
            lambda url: Image.open(directory / url.removeprefix(BASE_URL)).copy()
        )

    def get_sheet(self, card):
        return card["CustomDeck"][str(card["CardID"] // 100)]

    def identify_cell(self, sheet, key, cell_index):
        image, columns, rows = self.load_image(sheet[key]), sheet["NumWidth"], sheet["NumHeight"]
        assert image.mode == "RGB"
        assert max(image.size) <= 4096
        assert image.width % columns == image.height % rows == 0
        width, height = image.width // columns, image.height // rows
        x, y = cell_index % columns * width, cell_index // columns * height
        return identify_swatch(image.crop((x, y, x + width, y + height)))

    def identify_sides(self, card):
        sheet, cell_index = self.get_sheet(card), card["CardID"] % 100
        if sheet["UniqueBack"]:
            return self.identify_cell(sheet, "FaceURL", cell_index), self.identify_cell(
                sheet, "BackURL", cell_index
            )
        return self.identify_cell(sheet, "FaceURL", cell_index), identify_swatch(
            self.load_image(sheet["BackURL"])
        )


@pytest.mark.parametrize("design_count", [1, 2, 69, 70, 71])
def test_each_card_id_maps_to_correct_sheet_cell(cardgen, tmp_path, design_count):
    cards = [
        make_swatch_card(tmp_path, n, custom_back=False, copies=1 + n % 3)
        for n in range(design_count)
    ]
    export = TabletopExport(cardgen, tmp_path, cards)
    assert Counter(card["Nickname"] for card in export.cards) == {
        c["name"]: c["copies"] for c in cards
    }
    for card in export.cards:
        number, sheet = int(card["Nickname"].split()[1]), export.get_sheet(card)
        assert export.identify_sides(card) == (
            (get_swatch_colour(number, "front"), True),
            (COMMON_BACK_COLOUR, True),
        )
        assert 2 <= sheet["NumWidth"] <= 10
        assert 2 <= sheet["NumHeight"] <= 7
        hidden = export.identify_cell(sheet, "FaceURL", sheet["NumWidth"] * sheet["NumHeight"] - 1)
        assert hidden == (COMMON_BACK_COLOUR, True)
        assert sheet["BackIsHidden"] is True

    (pile,) = export.piles
    if design_count == 1:
        assert pile["Name"] == "Card"
    else:
        assert pile["DeckIDs"] == [card["CardID"] for card in export.cards]
        assert all(
            pile["CustomDeck"][str(c["CardID"] // 100)] == export.get_sheet(c) for c in export.cards
        )


def test_two_sided_cards_keep_their_own_backs(cardgen, tmp_path):
    cards = [make_swatch_card(tmp_path, n, custom_back=n in (2, 3)) for n in range(5)]
    cards[4]["back"] = "same"
    export = TabletopExport(cardgen, tmp_path, cards)
    backs = [
        COMMON_BACK_COLOUR,
        COMMON_BACK_COLOUR,
        get_swatch_colour(2, "back"),
        get_swatch_colour(3, "back"),
        get_swatch_colour(4, "front"),
    ]
    assert [export.identify_sides(card) for card in export.cards] == [
        ((get_swatch_colour(n, "front"), True), (back, True)) for n, back in enumerate(backs)
    ]


@pytest.mark.slow
def test_a_full_sheet_of_large_cards_stays_within_4096_pixels(cardgen, tmp_path):
    export = TabletopExport(
        cardgen,
        tmp_path,
        [make_swatch_card(tmp_path, n, custom_back=False) for n in range(69)],
        "tarot",
    )
    assert export.identify_sides(export.cards[-1])[0] == (get_swatch_colour(68, "front"), True)


def test_table_cards_are_not_shuffled_into_the_deck(cardgen, tmp_path):
    cards = [
        make_swatch_card(tmp_path, 0, copies=3),
        make_swatch_card(tmp_path, 1, copies=2) | {"class": "marker"},
    ]
    piles = TabletopExport(cardgen, tmp_path, cards).piles
    assert [(pile["Nickname"], len(pile["DeckIDs"])) for pile in piles] == [
        ("Trial", 3),
        ("Marker", 2),
    ]
    assert piles[0]["Transform"]["posX"] != piles[1]["Transform"]["posX"]


def test_changed_image_gets_new_url_and_local_urls_warn(cardgen, tmp_path):
    write_project(tmp_path, [make_swatch_card(tmp_path, 0)], size="20x28")

    def export_face_url():
        assert "--base-url" in cardgen("export", "--to", "tts", "-o", "out").err
        (card,) = json.loads((tmp_path / "out/tts/saved-object.json").read_text())["ObjectStates"]
        url = card["CustomDeck"]["1"]["FaceURL"]
        assert Path(url.removeprefix("file://")).is_file()
        return url

    before = export_face_url()
    write_swatch_image(tmp_path, "front0", (1, 2, 3))
    assert export_face_url() != before


def test_each_size_has_separate_pile_with_correct_aspect_and_scale(cardgen, tmp_path):
    sizes = {"standard": (63, 88), "mini": (44.45, 63.5), "120x70": (120, 70)}
    cards = [make_swatch_card(tmp_path, n, size=size, copies=4 - n) for n, size in enumerate(sizes)]
    export = TabletopExport(cardgen, tmp_path, cards, "standard")
    for n, (pile, (width, height)) in enumerate(zip(export.piles, sizes.values(), strict=True)):
        assert len(pile["DeckIDs"]) == 4 - n
        for state in (pile, *pile["ContainedObjects"]):
            scales = state["Transform"]["scaleX"], state["Transform"]["scaleZ"]
            assert scales == pytest.approx((height / 88,) * 2, abs=0.001)
        sheet = export.get_sheet(state)
        pixel_width, pixel_height = export.load_image(sheet["FaceURL"]).size
        aspect_ratio = pixel_width / sheet["NumWidth"] / (pixel_height / sheet["NumHeight"])
        assert aspect_ratio == pytest.approx(width / height, rel=0.005)
        assert export.identify_sides(state) == (
            (get_swatch_colour(n, "front"), True),
            (get_swatch_colour(n, "back"), True),
        )


def test_tokens_export_as_two_sided_tiles_of_matching_shape(cardgen, tmp_path):
    cards = [
        make_swatch_card(tmp_path, 0, copies=2),
        make_swatch_card(tmp_path, 1, size="25 round", copies=3),
        make_swatch_card(tmp_path, 2, size="15 square"),
    ]
    export = TabletopExport(cardgen, tmp_path, cards, "standard")
    assert [pile["Name"] for pile in export.piles] == ["DeckCustom", "Bag", "Custom_Tile"]
    tiles = export.cards[2:]
    box, circle = 0, 2
    assert [t["CustomImage"]["CustomTile"]["Type"] for t in tiles] == [circle] * 3 + [box]
    for number, tile in ((1, tiles[0]), (2, tiles[3])):
        for key, side in (("ImageURL", "front"), ("ImageSecondaryURL", "back")):
            assert identify_swatch(export.load_image(tile["CustomImage"][key])) == (
                get_swatch_colour(number, side),
                True,
            )
    scales = [tile["Transform"]["scaleX"] for tile in tiles]
    assert scales[0] / scales[3] == pytest.approx(25 / 15, rel=0.001)


def test_card_kind_override_excludes_it_from_shuffled_pile(cardgen, tmp_path):
    cards = [make_swatch_card(tmp_path, n, copies=2) | {"class": "normal"} for n in range(2)]
    cards[1]["kind"] = "marker"
    piles = TabletopExport(cardgen, tmp_path, cards).piles
    names = [{card["Nickname"] for card in pile["ContainedObjects"]} for pile in piles]
    assert names == [{card["name"]} for card in cards]
