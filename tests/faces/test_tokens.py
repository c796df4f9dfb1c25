"""The default frames of round and square pieces."""

import cmath
import math

import pytest
from PIL import Image, ImageDraw

from cardgen.pdf.raster import rasterise_faces
from tests.faces.helpers import get_face_characters, join_characters, lay_out_faces, write_files

LONG_NAME = "The Extraordinarily Long Name of an Imaginary Game"


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize(
    "size", ["12 round", "16 square", "25 round", "20x35", "40 square", "70 round"]
)
def test_token_text_stays_inside_cut_line(tmp_path, size, low_ink):
    cards = [{"name": "Ore"}, {"icon": "fire"}, {"index": "10", "colour": "red"}]
    cards = [card | {"size": size} for card in (*cards, {"class": "marker", "index": "5"})]
    faces = lay_out_faces(tmp_path, cards, low_ink=low_ink, name=LONG_NAME)
    assert faces.diagnostics == ()
    assert join_characters(get_face_characters(faces.fronts["c0"])) == "Ore"
    assert join_characters(get_face_characters(faces.fronts["c2"])).startswith("10")
    for face in (*faces.fronts.values(), faces.backs["c0"]):
        width, height = face.size.width, face.size.height
        for character in get_face_characters(face):
            x_distance = max(abs(edge - width / 2) for edge in (character.left, character.right))
            y_distance = max(abs(edge - height / 2) for edge in (character.top, character.bottom))
            assert x_distance < width / 2 - 1 and y_distance < height / 2 - 1
            assert not face.size.disc or math.hypot(x_distance, y_distance) < width / 2 - 1


def test_a_large_disc_prints_its_text(tmp_path):
    card = {"name": "Bonus", "icon": "star", "text": "Draw **two** cards.", "size": "50 round"}
    assert (
        join_characters(get_face_characters(lay_out_faces(tmp_path, [card]).fronts["c0"]))
        == "BonusDrawtwocards."
    )


def test_disc_deck_uses_default_frame_with_game_name_on_back(tmp_path):
    faces = lay_out_faces(tmp_path, [{"name": "Ore"}], size="25 round", name="Mines")
    assert [
        join_characters(get_face_characters(side["c0"])) for side in (faces.fronts, faces.backs)
    ] == ["Ore", "Mines"]


@pytest.mark.parametrize("back", [{"name": "Night", "two_sided": True}, {"name": "Night"}])
def test_token_back_prints_its_name_with_game_icon(tmp_path, back):
    faces = lay_out_faces(tmp_path, [{"size": "25 round", "back": back}], back={"icon": "cards"})
    assert join_characters(get_face_characters(faces.backs["c0"])) == "Night"


def test_a_cost_and_a_tag_are_printed(tmp_path):
    card = {"name": "Hire", "icon": "sword", "fields": {"cost": 3}, "tag": "Rare", "badge": "star"}
    faces = lay_out_faces(tmp_path, [card], size="30 round")
    assert join_characters(get_face_characters(faces.fronts["c0"])) == "3HireRare"


def test_identical_tokens_with_dropped_names_are_a_warning(tmp_path):
    cards = [{"name": name, "icon": "sword"} for name in ("Goblin", "Ghost")]
    assert lay_out_faces(tmp_path, cards, size="25 round").diagnostics == ()
    (warning,) = lay_out_faces(tmp_path, cards, size="14 round").diagnostics
    assert "looks the same as 'c0'" in warning.message


@pytest.mark.parametrize("frame", ["token", "own"])
def test_round_art_extends_into_bleed_in_all_directions(tmp_path, frame):
    art = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(art).ellipse((0, 0, 399, 399), fill="red")
    write_files(tmp_path, {"a.png": art})
    custom_frames = {"own": "parts: {a: {type: art, in: card, shape: ellipse}}"}
    face = lay_out_faces(
        tmp_path, [{"art": "a.png", "frame": frame}], "25 round", frames=custom_frames
    ).fronts["c0"]
    (image,) = rasterise_faces([face], (310, 310), 3)
    offsets = (cmath.rect(145, step * math.tau / 24) for step in range(24))
    assert {image.getpixel((round(155 + w.real), round(155 + w.imag))) for w in offsets} == {
        (255, 0, 0)
    }
