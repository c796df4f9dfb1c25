import struct
import zlib
from dataclasses import replace

import pytest
from PIL import Image, ImageOps

from cardgen.catalog.model import Art
from cardgen.core.diagnostics import InputError
from cardgen.faces.layout import lay_out_cards
from cardgen.pdf.raster import rasterise_faces
from tests.faces.helpers import (
    extract_images,
    get_face_characters,
    get_layout_errors,
    is_near_colour,
    join_characters,
    lay_out_faces,
    lay_out_front,
    measure_ink,
    render_image,
    render_pdf,
    write_project,
)

RED, GREEN, BLUE = (220, 0, 0), (0, 200, 0), (0, 0, 220)
CARD_PIXELS = (630, 880)  # ten pixels to the millimetre


def make_bordered_image(*borders):
    """Return a green card-sized image with `borders` of (width in pixels, colour),
    innermost first.
    """
    width = borders[0][0]
    image = Image.new("RGB", (CARD_PIXELS[0] - 2 * width, CARD_PIXELS[1] - 2 * width), GREEN)
    for width, colour in borders:
        image = ImageOps.expand(image, width, colour)
    return image


def lay_out_full_art(tmp_path, file="a.png", **art):
    return lay_out_front(tmp_path, {"frame": "picture", "art": {"file": file, **art}})


def test_each_card_renders_its_art_and_accent_colour(tmp_path):
    colours = [RED, GREEN, BLUE]
    for number, colour in enumerate(colours):
        (tmp_path / str(number)).mkdir()
        Image.new("RGB", CARD_PIXELS, colour).save(tmp_path / f"{number}/art.png")
    cards = [
        {"art": f"{number}/art.png", "style": {"accent": "#" + bytes(colours[number - 1]).hex()}}
        for number in range(3)
    ]
    for number, image in enumerate(
        rasterise_faces(lay_out_faces(tmp_path, cards).fronts.values(), (63, 88))
    ):
        assert is_near_colour(image.getpixel((31, 44)), colours[number])
        assert is_near_colour(image.getpixel((1, 44)), colours[number - 1])


@pytest.mark.parametrize("bleed", [0, 1, 3])
def test_art_without_bleed_keeps_its_border(tmp_path, bleed):
    make_bordered_image((20, RED)).save(tmp_path / "a.png")
    image = render_image(lay_out_full_art(tmp_path), bleed=bleed)
    cut = bleed * 4
    for rotated in (image, image.rotate(180)):
        for inset, colour in ((6, RED), (10, GREEN)):  # the border ends 2 mm inside the cut
            assert is_near_colour(rotated.getpixel((cut + inset, 100)), colour)
            assert is_near_colour(rotated.getpixel((100, cut + inset)), colour)
        assert is_near_colour(rotated.getpixel((max(0, cut - 3), max(0, cut - 3))), RED)


def test_art_with_bleed_is_trimmed_by_exactly_the_bleed(tmp_path):
    make_bordered_image((20, RED), (30, BLUE)).save(tmp_path / "a.png")
    face = lay_out_full_art(tmp_path, has_bleed=True)
    trimmed, with_bleed = render_image(face), render_image(face, bleed=3)
    for x, colour in ((1, RED), (6, RED), (10, GREEN)):
        assert is_near_colour(trimmed.getpixel((x, 100)), colour)
    for x, colour in ((0, BLUE), (10, BLUE), (14, RED)):
        assert is_near_colour(with_bleed.getpixel((x, 100)), colour)


def test_fit_shows_whole_image_and_crop_fills_art_area(tmp_path):
    wide = Image.new("RGB", (3000, 1000), GREEN)
    wide.paste(RED, (0, 0, 300, 1000))
    wide.save(tmp_path / "a.png")
    fitted, cropped = (render_image(lay_out_full_art(tmp_path, fit=fit)) for fit in ("fit", "crop"))
    assert is_near_colour(fitted.getpixel((5, 176)), RED)
    assert not is_near_colour(fitted.getpixel((126, 120)), GREEN)
    assert is_near_colour(cropped.getpixel((5, 5)), GREEN)


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_exif_rotation_is_respected(tmp_path, name):
    landscape_image = Image.new("RGB", CARD_PIXELS[::-1], GREEN)
    landscape_image.paste(RED, (0, 0, 100, 630))
    exif = Image.Exif()
    exif[0x0112] = 6  # the stored left edge is the top
    landscape_image.save(tmp_path / name, exif=exif)
    image = render_image(lay_out_full_art(tmp_path, name))
    assert is_near_colour(image.getpixel((126, 10)), RED)
    assert is_near_colour(image.getpixel((10, 176)), GREEN)


@pytest.mark.parametrize("mode", ["RGBA", "P", "LA"])
def test_background_is_visible_through_transparent_image(tmp_path, mode):
    image = Image.new("RGBA", CARD_PIXELS, (0, 0, 0, 0))
    image.paste((255, 255, 255, 255), (200, 200, 400, 600))
    image.convert(mode).save(tmp_path / "a.png")
    face = lay_out_front(
        tmp_path, {"frame": "picture", "art": "a.png", "style": {"accent": "#DC0000"}}
    )
    assert is_near_colour(render_image(face).getpixel((20, 20)), RED)
    assert is_near_colour(render_image(face).getpixel((120, 160)), (255, 255, 255))


@pytest.mark.parametrize(
    ("mode", "stored_value", "name", "expected_rgb"),
    [
        ("CMYK", (0, 255, 255, 0), "a.jpg", (255, 0, 0)),
        ("L", 100, "a.jpg", (100, 100, 100)),
        ("I;16", 100 * 257, "a.png", (100, 100, 100)),
        ("1", 0, "a.png", (0, 0, 0)),
    ],
)
def test_non_rgb_image_modes_keep_their_colour(tmp_path, mode, stored_value, name, expected_rgb):
    Image.new(mode, CARD_PIXELS, stored_value).save(tmp_path / name)
    assert is_near_colour(
        render_image(lay_out_full_art(tmp_path, name)).getpixel((100, 100)), expected_rgb
    )


def test_duplicate_jpeg_is_embedded_once_without_reencoding(tmp_path):
    for name in ("a.jpg", "copy.jpg"):
        make_bordered_image((20, RED)).save(tmp_path / name)
    cards = [
        {"name": name, "art": name, "back": {"art": "a.jpg"}} for name in ("a.jpg", "copy.jpg")
    ]
    faces = lay_out_faces(tmp_path, cards)
    [image] = extract_images(render_pdf([*faces.fronts.values(), *faces.backs.values()] * 3))
    assert image.get_data() == (tmp_path / "a.jpg").read_bytes()
    assert is_near_colour(render_image(faces.backs["c0"]).getpixel((126, 176)), GREEN)


def test_oversized_image_is_downscaled(tmp_path):
    Image.new("RGB", (3000, 4000), GREEN).save(tmp_path / "a.jpg")
    [image] = extract_images(render_pdf([lay_out_full_art(tmp_path, "a.jpg")]))
    assert 63 / 25.4 * 600 <= image["/Width"] < 3000


def test_changed_image_changes_the_face(tmp_path):
    faces = []
    for colour in (RED, BLUE):
        Image.new("RGB", CARD_PIXELS, colour).save(tmp_path / "a.png")
        faces.append(lay_out_full_art(tmp_path))
        assert is_near_colour(render_image(faces[-1]).getpixel((9, 9)), colour)
    assert faces[0] != faces[1]


def test_low_ink_lightens_art(tmp_path):
    Image.new("RGB", CARD_PIXELS, BLUE).save(tmp_path / "a.png")
    full, low = (lay_out_front(tmp_path, {"art": "a.png"}, low_ink=low) for low in (False, True))
    assert measure_ink(render_image(low)) <= measure_ink(render_image(full)) / 4
    red, _, blue = render_image(low).getpixel((126, 176))
    assert blue > red + 20


@pytest.mark.parametrize(("dpi", "expect_warning"), [(190, True), (210, False)])
def test_under_200_dpi_is_a_warning(tmp_path, dpi, expect_warning):
    Image.new("RGB", (round(63 / 25.4 * dpi), round(88 / 25.4 * dpi))).save(tmp_path / "a.png")
    diagnostics = lay_out_faces(tmp_path, [{"frame": "picture", "art": "a.png"}]).diagnostics
    assert [(r.level, "190 dpi" in r.message) for r in diagnostics] == [
        ("warning", True)
    ] * expect_warning


@pytest.mark.parametrize("frame", ["plain", "picture"])
def test_missing_image_is_a_warning_and_card_still_renders(tmp_path, frame):
    faces = lay_out_faces(tmp_path, [{"art": "gone.png", "text": "Words", "frame": frame}])
    [diagnostic] = faces.diagnostics
    assert (diagnostic.level, diagnostic.subject) == ("warning", "card 'c0'")
    assert "'gone.png' is missing" in diagnostic.message
    assert join_characters(get_face_characters(faces.fronts["c0"])) == "NameWords"


def make_png_header(side):
    def make_chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + make_chunk(header) + make_chunk(b"IDAT") + make_chunk(b"IEND")


def test_invalid_images_are_reported_together(tmp_path):
    for name in ("cut.png", "cut.jpg", "a.gif"):
        Image.effect_noise((300, 300), 50).save(tmp_path / name)
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:9000])
    # These files have no pixel data, so the error must come from their headers.
    (tmp_path / "big.png").write_bytes(make_png_header(10_000))
    (tmp_path / "huge.png").write_bytes(make_png_header(100_000))
    (tmp_path / "empty.png").touch()
    expected = {
        **dict.fromkeys(("cut.png", "cut.jpg"), "damaged"),
        **dict.fromkeys(("a.gif", "empty.png"), "not a PNG or JPEG"),
        **dict.fromkeys(("big.png", "huge.png"), "64 million pixels"),
    }
    diagnostics = get_layout_errors(tmp_path, [{"art": name} for name in expected])
    for diagnostic, (name, message) in zip(diagnostics, expected.items(), strict=True):
        assert name in diagnostic.message
        assert message in diagnostic.message


def test_symlink_outside_project_is_rejected(tmp_path):
    Image.new("RGB", CARD_PIXELS).save(tmp_path / "private.png")
    project = write_project(tmp_path / "game", [{}])
    link = project.directory / "a.png"
    link.symlink_to(tmp_path / "private.png")
    with pytest.raises(InputError, match="outside the project"):
        lay_out_cards(project, [replace(project.cards["c0"], art=Art(file=link))])
