"""Image parts, outlined text and repeated parts."""

import jsonschema
import pypdfium2
import pytest
import yaml
from PIL import Image, ImageOps

from cardgen.authoring.schemas import build_frame_schema
from cardgen.catalog.files.assets import BUNDLED_FRAMES
from cardgen.core import bundled
from tests.faces.helpers import (
    find_colour_bounds,
    get_layout_errors,
    is_near_colour,
    lay_out_faces,
    lay_out_front,
    make_svg,
    render_image,
    render_pdf,
    write_files,
)

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def make_frame_options(**parts):
    return {"frames": {"mine": yaml.safe_dump({"parts": parts}, sort_keys=False)}}


def make_card(**fields):
    return {"frame": "mine", "fields": fields}


def make_solid_image(colour, size=(630, 880)):
    return Image.new("RGB", size, colour)


def test_border_image_covers_art_and_extends_into_bleed(tmp_path):
    border = ImageOps.expand(Image.new("RGBA", (430, 680)), 100, "red")
    write_files(tmp_path, {"border.png": border, "a.png": make_solid_image(GREEN)})
    frame = make_frame_options(
        photo={"type": "art", "in": "card"},
        border={"type": "image", "in": "card", "file": "border.png"},
    )
    image = render_image(lay_out_front(tmp_path, make_card() | {"art": "a.png"}, **frame), bleed=3)
    assert find_colour_bounds(image, GREEN) == pytest.approx((13, 13, 56, 81), abs=0.3)
    assert is_near_colour(image.getpixel((1, 1)), RED)


def test_fields_select_image_files_case_insensitively(tmp_path):
    write_files(
        tmp_path, {"art/fire.png": make_solid_image(RED), "art/rare.webp": make_solid_image(BLUE)}
    )
    frame = make_frame_options(
        a={"type": "image", "file": "art/{fields.element}.png", "top": 5, "size": 10},
        b={"type": "image", "file": "art/{fields.rarity}.webp", "top": 40, "size": 10},
    )
    faces = lay_out_faces(
        tmp_path, [make_card(element="Fire", rarity="rare"), make_card(rarity="rare")], **frame
    )
    both, one = map(render_image, faces.fronts.values())
    assert find_colour_bounds(both, RED)[1::2] == pytest.approx((5, 15), abs=0.3)
    assert find_colour_bounds(both, BLUE) == find_colour_bounds(one, BLUE) is not None
    assert (find_colour_bounds(one, RED), faces.diagnostics) == (None, ())


@pytest.mark.parametrize(
    ("overrides", "expected_bounds"),
    [({}, (10, 15, 15, 25)), ({"fit": "stretch"}, (10, 10, 15, 30)), ({"fit": "crop"}, None)],
)
def test_image_part_supports_fit_stretch_and_crop(tmp_path, overrides, expected_bounds):
    wide = '<rect width="200" height="100" fill="lime"/><rect width="50" height="100" fill="red"/>'
    write_files(tmp_path, {"a.svg": make_svg(wide, 'viewBox="0 0 200 100"')})
    frame = make_frame_options(
        a={"type": "image", "file": "a.svg", "left": 10, "top": 10, "size": 20, **overrides}
    )
    actual_bounds = find_colour_bounds(
        render_image(lay_out_front(tmp_path, make_card(), **frame)), RED
    )
    assert actual_bounds == (expected_bounds and pytest.approx(expected_bounds, abs=0.3))


def test_missing_image_warns_once_and_image_part_is_not_art(tmp_path):
    write_files(tmp_path, {"a.png": make_solid_image(RED)})
    frame = make_frame_options(
        a={"type": "image", "file": "gone.png"}, b={"type": "image", "file": "b.png"}
    )
    write_files(tmp_path, {"b.png": make_solid_image(BLUE)})
    missing, art = lay_out_faces(
        tmp_path, [make_card() | {"art": "a.png"}, make_card(n="2")], **frame
    ).diagnostics
    assert (missing.subject, missing.level) == ("card 'c0' and 1 other", "warning")
    assert "'gone.png' is missing" in missing.message
    assert "no room for its art" in art.message


def test_image_outside_project_or_corrupt_is_an_error(tmp_path):
    write_files(tmp_path, {"private.png": make_solid_image(RED), "game/cut.png": "x"})
    (tmp_path / "game/linked.png").symlink_to(tmp_path / "private.png")
    files = ["../private.png", str(tmp_path / "private.png"), "linked.png", "cut.png"]
    frame = make_frame_options(a={"type": "image", "file": "{fields.file}"})
    *outside, cut = get_layout_errors(
        tmp_path / "game", [make_card(file=file) for file in files], **frame
    )
    assert ["not inside the project" in diagnostic.message for diagnostic in outside] == [True] * 3
    assert "'cut.png': it is not a PNG" in cut.message


@pytest.mark.parametrize(
    ("overrides", "text_colour"), [({}, (22, 22, 29)), ({"colour": "'#F00'"}, RED)]
)
def test_text_colour_contrasts_with_image_not_hidden_background(tmp_path, overrides, text_colour):
    write_files(tmp_path, {"paper.png": make_solid_image("#FFEEDD")})
    frame = make_frame_options(
        ground={"type": "shape", "in": "card", "fill": "'#400'"},
        paper={"type": "image", "in": "card", "file": "paper.png"},
        words={"type": "text", "text": "H", "size": 60, **overrides},
    )
    assert find_colour_bounds(
        render_image(lay_out_front(tmp_path, make_card(), **frame)), text_colour, tolerance=3
    )


@pytest.mark.parametrize("text", ["HI", "[[icon:square]]", "[[icon:gem]]"])
def test_an_outline_surrounds_letters_and_icons_without_thinning_them(tmp_path, text):
    write_files(tmp_path, {"icons/gem.svg": make_svg('<rect width="100" height="100"/>')})
    text_part = {"type": "text", "text": text, "markup": True, "size": 50, "colour": "'#00F'"}
    plain, outlined = (
        render_image(
            lay_out_front(tmp_path, make_card(), **make_frame_options(words=text_part | overrides))
        )
        for overrides in ({}, {"stroke": "'#F00'", "line": 1})
    )
    left, top, right, bottom = find_colour_bounds(plain, BLUE)
    assert find_colour_bounds(outlined, BLUE) == pytest.approx((left, top, right, bottom), abs=0.3)
    expected_outline = (left - 1, top - 1, right + 1, bottom + 1)
    assert find_colour_bounds(outlined, RED) == pytest.approx(expected_outline, abs=0.3)


def test_outlined_text_is_in_the_pdf_once(tmp_path):
    frame = make_frame_options(words={"type": "text", "text": "Dragon", "stroke": "'#000'"})
    page = pypdfium2.PdfDocument(render_pdf([lay_out_front(tmp_path, make_card(), **frame)]))[0]
    assert page.get_textpage().get_text_range().strip() == "Dragon"


COIN_PART = {"type": "shape", "fill": "'#F00'", "left": 10, "top": 10, "size": 5}
COIN_PART |= {"repeat": "fields.cost"}


@pytest.mark.parametrize(
    ("cost", "overrides", "expected_bounds"),
    [
        ("3", {}, (10, 10, 26, 15)),
        ("3", {"repeat_y": 7}, (10, 10, 15, 29)),
        ("2", {"repeat_x": -6}, (4, 10, 15, 15)),
        ("0", {}, None),
        ("", {}, None),
    ],
)
def test_a_part_repeats_by_a_field(tmp_path, cost, overrides, expected_bounds):
    actual_bounds = find_colour_bounds(
        render_image(
            lay_out_front(
                tmp_path, make_card(cost=cost), **make_frame_options(coin=COIN_PART | overrides)
            )
        ),
        RED,
    )
    assert actual_bounds == (expected_bounds and pytest.approx(expected_bounds, abs=0.3))


@pytest.mark.parametrize(
    ("cost", "reason"),
    [("12", "only 9 fit"), ("2.5", "not a whole number"), ("X", "not 'X'"), ("500", "0 to 100")],
)
def test_invalid_or_overflowing_repeat_count_is_an_error(tmp_path, cost, reason):
    [diagnostic] = get_layout_errors(
        tmp_path, [make_card(cost=cost)], **make_frame_options(coin=COIN_PART)
    )
    assert reason in diagnostic.message


def test_schema_accepts_bundled_frames_and_rejects_invalid_keys():
    validator = jsonschema.Draft7Validator(build_frame_schema())
    for file in BUNDLED_FRAMES.iterdir():
        validator.validate(yaml.safe_load(file.read_text(encoding="utf-8")))
    assert validator.is_valid({"parts": {"a": {"type": "image", "file": "a.png", "repeat": 2}}})
    assert validator.is_valid({"colors": {"a": "#FFF"}, "parts": {"title": {"color": "a"}}})
    for invalid_part in (
        {"type": "imago"},
        {"type": "icon", "file": "a.png"},
        {"lft": 1},
        {"top": [1]},
    ):
        assert not validator.is_valid({"parts": {"a": invalid_part}})


def test_documented_bordered_frame_renders(tmp_path):
    manual = (bundled.PROJECT / "docs/frames.md").read_text(encoding="utf-8")
    frame = manual.partition("# templates/frames/bordered.yaml")[2].partition("```")[0]
    crest = make_svg('<rect width="100" height="100" fill="blue"/>')
    write_files(tmp_path, {"art/border.png": make_solid_image(RED), "art/sea.svg": crest})
    cards = [make_card(faction="Sea", cost="3") | {"text": "Draw."}]
    faces = lay_out_faces(tmp_path, cards, frames={"mine": frame})
    assert faces.diagnostics == ()
    assert find_colour_bounds(render_image(faces.fronts["c0"]), BLUE) == pytest.approx(
        (50.8, 14, 59.8, 23), abs=0.3
    )
