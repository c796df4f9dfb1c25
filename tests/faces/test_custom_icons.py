import pytest
from PIL import Image, ImageOps

from tests.faces.helpers import (
    find_colour_bounds,
    get_face_characters,
    get_layout_errors,
    is_near_colour,
    lay_out_faces,
    lay_out_front,
    make_svg,
    render_image,
    write_files,
)

BLUE, MAGENTA = (0, 0, 200), (255, 0, 255)
TEXT_LINE_FRAME = """
parts:
  words: {type: text, text: "{text}", markup: true, size: 40, align: left, colour: "#0000C8"}
"""


def make_rect_svg(fill="black", width=100):
    return make_svg(
        f'<rect width="{width}" height="100" fill="{fill}"/>', f'viewBox="0 0 {width} 100"'
    )


def lay_out_text(directory, text):
    return lay_out_front(
        directory, {"frame": "mine", "text": text}, frames={"mine": TEXT_LINE_FRAME}
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("icons/gem.svg", make_rect_svg()),
        ("icons/Gem.SVG", make_rect_svg("currentColor")),
        ("card_data/icons/gem.svg", make_rect_svg("white")),
        ("icons/gem.png", ImageOps.expand(Image.new("RGBA", (200, 200), "#222"), (9, 90, 70, 0))),
    ],
)
def test_monochrome_icon_matches_bundled_size_and_uses_text_colour(tmp_path, name, content):
    write_files(tmp_path, {name: content})
    custom, bundled = (lay_out_text(tmp_path, f"[[icon:{icon}]]") for icon in ("gem", "square"))
    assert find_colour_bounds(render_image(custom), BLUE) == pytest.approx(
        find_colour_bounds(render_image(bundled), BLUE), abs=0.5
    )


def test_coloured_icon_keeps_colour_and_overrides_bundled_icon(tmp_path):
    write_files(tmp_path, {"icons/sword.svg": make_rect_svg("#F0F")})
    image = render_image(lay_out_text(tmp_path, "[[icon:sword]]"))
    assert find_colour_bounds(image, MAGENTA) and not find_colour_bounds(image, BLUE)


def test_wide_icon_keeps_aspect_ratio_and_does_not_overlap_text(tmp_path):
    write_files(tmp_path, {"icons/long_bar.svg": make_rect_svg("#F0F", 200)})
    face = lay_out_text(tmp_path, "H[[icon:long-bar]]H")
    left, top, right, bottom = find_colour_bounds(render_image(face), MAGENTA)
    before, after = get_face_characters(face)
    assert (right - left) / (bottom - top) == pytest.approx(2, abs=0.1)
    assert before.right < left and right < after.left
    assert (top + bottom) / 2 == pytest.approx((before.top + before.bottom) / 2, abs=0.3)


@pytest.mark.parametrize("card", [{"icon": "gem"}, {"badge": "gem"}, {"colour": "ruby"}])
def test_custom_icon_works_as_card_icon_badge_and_colour_icon(tmp_path, card):
    write_files(tmp_path, {"icons/gem.svg": make_rect_svg("#F0F")})
    colours = [{"id": "ruby", "hex": "#AA0000", "icon": "gem"}]
    assert find_colour_bounds(render_image(lay_out_front(tmp_path, card, colours=colours)), MAGENTA)


def test_the_lower_pip_is_upside_down(tmp_path):
    halves = '<rect width="100" height="50" fill="#F0F"/><rect y="50" width="100" height="50"/>'
    write_files(tmp_path, {"icons/gem.svg": make_svg(halves)})
    frame = (
        "parts: {two: {type: pips, icon: gem, count: 2, left: 5, width: 10, top: 10, bottom: 50}}"
    )
    image = render_image(lay_out_front(tmp_path, {"frame": "mine"}, frames={"mine": frame}))
    assert find_colour_bounds(image, MAGENTA) == pytest.approx((5.6, 10.6, 14.4, 49.4), abs=0.3)
    assert is_near_colour(image.getpixel((40, 17 * 4)), (0, 0, 0))
    assert is_near_colour(image.getpixel((40, 43 * 4)), (0, 0, 0))


def test_icon_pattern_fills_shape_and_bleed_in_pattern_colour(tmp_path):
    write_files(tmp_path, {"icons/gem.svg": make_rect_svg("#F0F")})
    frame = """
parts:
  top: {type: shape, in: card, top: 0, height: 44, pattern: icons, icon: gem, step: 3,
        pattern_colour: "#0000C8"}
"""
    image = render_image(
        lay_out_front(tmp_path, {"frame": "mine"}, frames={"mine": frame}), bleed=3
    )
    assert find_colour_bounds(image, BLUE) == pytest.approx((0, 0, 69, 47), abs=1)
    assert not find_colour_bounds(image, MAGENTA)


def test_only_the_faces_that_show_a_changed_icon_change(tmp_path):
    cards, digests = [{"text": "[[icon:gem]]"}, {"text": "[[icon:sword]]"}], []
    for fill in ("red", "blue"):
        write_files(tmp_path, {"icons/gem.svg": make_rect_svg(fill)})
        digests.append([face.digest for face in lay_out_faces(tmp_path, cards).fronts.values()])
    assert [a != b for a, b in zip(*digests, strict=True)] == [True, False]


def test_low_resolution_icon_is_one_warning_for_all_cards(tmp_path):
    write_files(tmp_path, {"icons/gem.png": Image.new("RGB", (8, 8), "red")})
    cards = [{"name": name, "badge": "gem"} for name in "ABC"]
    [diagnostic] = lay_out_faces(tmp_path, cards).diagnostics
    assert (diagnostic.subject, "dpi" in diagnostic.message) == ("card 'c0' and 2 others", True)


def test_invalid_icons_are_reported_with_reason(tmp_path):
    game = tmp_path / "game"
    write_files(tmp_path, {"private.svg": make_rect_svg()})
    write_files(
        game,
        {
            "icons/cut.png": "x",
            "icons/blank.svg": make_svg(""),
            "icons/quartz.svg": make_rect_svg(),
        },
    )
    (game / "icons/linked.svg").symlink_to(tmp_path / "private.svg")
    expected = {
        "cut": "'icons/cut.png': it is not a PNG",
        "blank": "'icons/blank.svg': it is blank",
        "linked": "outside the project",
        "quarts": "did you mean 'quartz'?",
    }
    diagnostics = get_layout_errors(game, [{"text": f"[[icon:{name}]]"} for name in expected])
    for diagnostic, reason in zip(diagnostics, expected.values(), strict=True):
        assert reason in diagnostic.message
