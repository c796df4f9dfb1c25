"""No output carries an image's metadata, and each image still looks the same."""

import re
from io import BytesIO
from random import Random

import pypdfium2
import pytest
from PIL import Image, ImageCms, ImageOps, ImageSequence

from cardgen.core.sanitize.images import strip_embedded_images, strip_metadata
from tests.faces.helpers import is_near_colour, measure_difference, write_project
from tests.sanitize.helpers import (
    build_data_url,
    build_svg_with_metadata,
    create_noise,
    create_quadrants,
    encode_with_metadata,
    find_secrets,
    unpack_content,
    write_inputs,
)

KINDS = ("JPEG", "PNG", "WEBP", "GIF", "TIFF", "AVIF")
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def decode_frames(content):
    with Image.open(BytesIO(content)) as image:
        frames = [ImageOps.exif_transpose(frame) for frame in ImageSequence.Iterator(image)]
    return [(f.size, f.convert("RGBA").tobytes(), f.info.get("icc_profile")) for f in frames]


def get_scan_data(jpeg):
    return jpeg.rpartition(b"\xff\xda")[2].partition(b"\xff\xd9")[0]


def render_saturated_area(pdf):
    page = pypdfium2.PdfDocument(pdf)[0].render(2).to_pil().convert("RGB")
    saturated = page.convert("HSV").getchannel("S").point(lambda value: 255 * (value > 180))
    return page.crop(saturated.getbbox())


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", KINDS)
def test_pixels_orientation_and_profile_survive(kind, orientation):
    original = encode_with_metadata(create_quadrants((48, 32)), kind, orientation, icc_profile=SRGB)
    stripped = strip_metadata(original)
    assert b"SECRET" in original
    assert not any(b"SECRET" in part for part in unpack_content(stripped))
    assert decode_frames(stripped) == decode_frames(original)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF", "TIFF", "AVIF"])
def test_every_frame_survives(kind):
    first, second = create_quadrants((48, 32)), create_quadrants((48, 32)).rotate(180)
    original = encode_with_metadata(first, kind, save_all=True, append_images=[second])
    stripped = strip_metadata(original)
    assert b"SECRET" not in stripped
    assert len(decode_frames(stripped)) == 2
    assert decode_frames(stripped) == decode_frames(original)


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("RGB", {"progressive": True}),
        ("RGB", {"keep_rgb": True}),
        ("RGB", {"restart_marker_rows": 1}),
        ("CMYK", {}),
        ("L", {}),
    ],
)
def test_a_jpeg_keeps_its_compressed_data_and_colour_transform(mode, options):
    original = encode_with_metadata(create_noise((64, 64)).convert(mode), "JPEG", **options)
    stripped = strip_metadata(original)
    assert b"SECRET" not in stripped and b"Exif" not in stripped
    assert (b"Adobe" in stripped) == (b"Adobe" in original)
    assert get_scan_data(stripped) == get_scan_data(original)
    assert decode_frames(stripped) == decode_frames(original)


def test_only_the_first_image_of_a_multi_picture_jpeg_remains():
    image = create_noise((64, 64))
    original = encode_with_metadata(image, "MPO", save_all=True, append_images=[image.rotate(90)])
    stripped = strip_metadata(original)
    assert b"SECRET" not in stripped and b"MPF" not in stripped
    assert decode_frames(stripped) == decode_frames(original)[:1]


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_image_raises_only_value_error(kind):
    original, random = encode_with_metadata(create_quadrants((16, 16)), kind, 6), Random(1)
    error_count = 0
    for _ in range(200):
        damaged = bytearray(original[: random.choice([None, random.randrange(13, len(original))])])
        damaged[random.randrange(12, len(damaged))] = random.randrange(256)
        try:
            strip_metadata(bytes(damaged))
        except ValueError:
            error_count += 1
    assert error_count


def test_a_stripped_svg_looks_the_same_in_a_browser(browser):
    original, page = build_svg_with_metadata(), browser.new_page()
    screenshots = []
    for content in (original, strip_metadata(original, is_svg=True)):
        page.set_content(f'<img src="{build_data_url(content, "svg+xml")}">')
        screenshots.append(page.locator("img").screenshot())
    page.close()
    assert Image.open(BytesIO(screenshots[1])).size == (480, 320)
    assert screenshots[0] == screenshots[1]


@pytest.mark.slow
def test_no_output_of_any_command_has_metadata_or_the_project_path(cardgen, tmp_path):
    images = {f"a.{kind.lower()}": encode_with_metadata(create_quadrants(), kind) for kind in KINDS}
    images["a.svg"] = build_svg_with_metadata()
    images["rotated.jpg"] = encode_with_metadata(create_quadrants(), "JPEG", 6, progressive=True)
    images["large.jpg"] = encode_with_metadata(create_noise((900, 600)), "JPEG", quality=100)
    art = [name for name in images if not name.endswith(("gif", "tiff", "avif"))]
    url = build_data_url(images["a.jpeg"])
    css = f"h1 {{ background: url(art/a.png) }} h2 {{ background: url({url}) }}"
    chapter = "".join(f"![x](art/{name})\n\n" for name in (*art, "a.gif")) + f"![x]({url})"
    write_inputs(
        tmp_path,
        {f"art/{name}": content for name, content in images.items()}
        | {f"templates/site/files/{name}": content for name, content in images.items()}
        | {
            "icons/coin.png": images["a.png"],
            "card_data/rules/1-play.md": chapter,
            "templates/site/custom.css": css,
            "templates/rulebook/extra.css": css,
            "templates/site/footer.html": f'<img src="{url}">',
            "templates/rulebook/cover.html": f'<img src="{url}"><img src="art/rotated.jpg">',
            "templates/site/files/page.html": f'<img src="{url}">',
            "templates/site/files/misnamed.bin": images["a.jpeg"],
        },
    )
    cards = [{"art": f"art/{name}", "frame": "picture", "text": "[[icon:coin]]"} for name in art]
    for card in cards[-3:]:  # at this size a JPEG is scaled and encoded again, and an SVG is quick
        card.update(size="12x12", frame="token", text="")
    cards.append({"art": "art/rotated.jpg"})
    write_project(tmp_path, cards, back={"art": "art/a.jpeg"})
    assert find_secrets(tmp_path / "art").keys() == images.keys()
    for command in (
        "build --jobs 1",
        "box",
        "proof",
        "cards --low-ink -o build/low-ink",
        "cards --layout single --bleed 3 --cmyk -o build/cmyk",
        "export --to png --dpi 100",
        "export --to tts --base-url https://example.org/",
    ):
        run = cardgen(*command.split())
        assert run.status == 0, run.text
    pattern = rb"SECRET_[A-Z_]+|" + re.escape(tmp_path.name.encode())
    assert find_secrets(tmp_path / "build", pattern) == {}
    assert {*images, "page.html"} <= {file.name for file in (tmp_path / "build/site").iterdir()}


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_jpeg_prints_upright_without_recompression(cardgen, tmp_path, orientation):
    jpeg = encode_with_metadata(create_quadrants(), "JPEG", orientation)
    write_inputs(tmp_path, {"a.jpg": jpeg, "card_data/rules/1-play.md": "![x](a.jpg)"})
    write_inputs(tmp_path, {"templates/rulebook/book.html": '<img src="a.jpg">'})
    frames = {"whole": "parts: {all: {type: art, in: card}}"}
    write_project(tmp_path, [{"frame": "whole", "art": {"file": "a.jpg", "fit": "fit"}}], frames)
    assert cardgen("cards", "--layout", "single", "-o", "out").status == 0
    assert cardgen("rulebook", "-o", "out").status == 0
    expected = ImageOps.exif_transpose(Image.open(BytesIO(jpeg)))
    for name in ("cards.pdf", "rulebook.pdf"):
        pdf = (tmp_path / "out" / name).read_bytes()
        printed = render_saturated_area(pdf)
        assert printed.width / printed.height == pytest.approx(
            expected.width / expected.height, rel=0.03
        )
        assert measure_difference(printed, expected.resize(printed.size)) < 6
        assert get_scan_data(jpeg) in pdf and b"Exif" not in pdf


def test_a_jpeg_inside_an_svg_prints_upright(cardgen, tmp_path):
    jpeg = encode_with_metadata(create_quadrants(), "JPEG", orientation=6)
    image = f'<image width="320" height="480" href="{build_data_url(jpeg)}"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 480">{image}</svg>'
    write_inputs(tmp_path, {"a.svg": svg})
    frames = {"whole": "parts: {all: {type: art, in: card}}"}
    write_project(tmp_path, [{"frame": "whole", "art": {"file": "a.svg", "fit": "fit"}}], frames)
    assert cardgen("cards", "--layout", "single", "-o", "out").status == 0
    printed = render_saturated_area((tmp_path / "out/cards.pdf").read_bytes())
    expected = ImageOps.exif_transpose(Image.open(BytesIO(jpeg)))
    assert measure_difference(printed, expected.resize(printed.size)) < 6


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_profile_decides_the_printed_colours(cardgen, tmp_path, kind):
    # With its red and blue primaries exchanged, this profile shows stored red as blue.
    profile = SRGB.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    profile = profile.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))
    image = encode_with_metadata(Image.new("RGB", (480, 320), "red"), kind, icc_profile=profile)
    write_inputs(tmp_path, {"a.png": image, "templates/rulebook/book.html": '<img src="a.png">'})
    frames = {"whole": "parts: {all: {type: art, in: card}}"}
    write_project(tmp_path, [{"frame": "whole", "art": "a.png"}], frames)
    assert cardgen("cards", "--layout", "single", "-o", "out").status == 0
    assert cardgen("rulebook", "-o", "out").status == 0
    for name in ("cards.pdf", "rulebook.pdf"):
        printed = render_saturated_area((tmp_path / "out" / name).read_bytes())
        assert is_near_colour(printed.getpixel((50, 50)), (0, 0, 255))


def test_a_data_url_may_be_wrapped_and_does_not_absorb_the_next_paragraph():
    original = encode_with_metadata(create_quadrants(), "PNG")
    url, expected = (build_data_url(png, "png") for png in (original, strip_metadata(original)))
    assert strip_embedded_images(f'src="{url[:80]}\n  {url[80:]}"') == f'src="{expected}"'
    assert strip_embedded_images(f"[a]: {url}\n\nSome text.") == f"[a]: {expected}\n\nSome text."


def test_a_damaged_site_image_is_an_error_that_names_the_file(cardgen, tmp_path):
    write_project(tmp_path, [{}])
    write_inputs(tmp_path, {"templates/site/files/logo.svg": "<svg><!-- private"})
    run = cardgen("site")
    assert run.status == 2 and "logo.svg: cannot remove this file's image metadata" in run.err
