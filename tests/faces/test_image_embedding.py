"""How images are stored in a PDF, and the progress output while many are processed."""

import random
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image, ImageDraw
from pypdf import PdfReader

from cardgen.cli import common
from cardgen.pdf import raster
from cardgen.pdf.raster import rasterise_faces
from tests.faces.helpers import (
    extract_images,
    is_near_colour,
    lay_out_faces,
    lay_out_front,
    measure_difference,
    render_pdf,
    write_project,
)

LARGE_PIXELS = (1500, 2100)
CARD_WIDTH_INCHES = 63 / 25.4


def make_photo():
    noise = Image.frombytes(
        "RGB", LARGE_PIXELS, random.Random(1).randbytes(LARGE_PIXELS[0] * LARGE_PIXELS[1] * 3)
    )
    scene = Image.frombytes("RGB", (3, 4), random.Random(2).randbytes(36))
    return Image.blend(scene.resize(LARGE_PIXELS, Image.Resampling.BILINEAR), noise, 0.2)


def lay_out_full_art(directory, name):
    return lay_out_front(directory, {"frame": "picture", "art": name})


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
def test_large_photo_compresses_to_30_per_20_mb_at_300_dpi(tmp_path, name):
    original = make_photo()
    original.save(tmp_path / name, quality=100, subsampling=0, compress_level=0)
    data = render_pdf([lay_out_full_art(tmp_path, name)])
    [image] = extract_images(data)
    assert 30 * len(data) < 20e6
    assert image["/Width"] >= 300 * CARD_WIDTH_INCHES
    rendered = pypdfium2.PdfDocument(data)[0].render(2).to_pil().convert("RGB")
    assert measure_difference(rendered.resize((63, 88)), original.resize((63, 88))) < 2


def test_flat_colour_image_is_stored_losslessly(tmp_path):
    flat = Image.new("RGB", LARGE_PIXELS, "#DC0000")
    ImageDraw.Draw(flat).ellipse((100, 100, 1400, 2000), "#0000DC", "white", 9)
    flat.save(tmp_path / "a.png", compress_level=0)
    [image] = extract_images(render_pdf([lay_out_full_art(tmp_path, "a.png")]))
    assert image.get_data() == flat.tobytes()


def test_photo_alpha_mask_keeps_sharp_edge(tmp_path):
    cut_out, alpha = make_photo(), Image.new("L", LARGE_PIXELS)
    alpha.paste(255, (0, 0, 750, 2100))
    cut_out.putalpha(alpha)
    cut_out.save(tmp_path / "a.png", compress_level=0)
    data = render_pdf([lay_out_full_art(tmp_path, "a.png")])
    [mask] = [image["/SMask"] for image in extract_images(data) if "/SMask" in image]
    row, middle = mask.get_data()[: mask["/Width"]], mask["/Width"] // 2
    assert set(row[: middle - 4]) == {255}
    assert set(row[middle + 4 :]) == {0}
    assert 30 * len(data) < 20e6


def test_image_is_downscaled_to_its_placed_size(tmp_path):
    Image.new("RGB", LARGE_PIXELS, "red").save(tmp_path / "a.png")
    frame = "parts: {small: {type: art, width: 12.7, height: 12.7}}"
    face = lay_out_front(tmp_path, {"frame": "mine", "art": "a.png"}, frames={"mine": frame})
    [image] = extract_images(render_pdf([face]))
    assert 300 <= image["/Width"] <= 330  # half an inch at 600 dpi


def test_pdf_with_images_has_correct_xref_offsets(tmp_path):
    Image.new("RGBA", (600, 800), (200, 0, 0, 128)).save(tmp_path / "a.png")
    Image.new("L", (600, 800), 99).save(tmp_path / "b.jpg")
    data = render_pdf(lay_out_faces(tmp_path, [{"art": "a.png"}, {"art": "b.jpg"}]).fronts.values())
    xref_table = PdfReader(BytesIO(data), strict=True).xref[0]
    assert len(extract_images(data)) == 3
    assert all(
        data.startswith(b"%d 0 obj" % number, offset) for number, offset in xref_table.items()
    )


def test_faces_keep_their_order_across_batches(tmp_path, monkeypatch):
    monkeypatch.setattr(raster, "_BATCH_PIXELS", 30_000)
    colours = [(50 * number, 0, 0) for number in range(5)]
    for number, colour in enumerate(colours):
        Image.new("RGB", (630, 880), colour).save(tmp_path / f"{number}.png")
    cards = [{"frame": "picture", "art": f"{number}.png"} for number in range(5)]
    images = rasterise_faces(lay_out_faces(tmp_path, cards).fronts.values(), (63, 88))
    assert all(
        is_near_colour(i.getpixel((30, 40)), c) for i, c in zip(images, colours, strict=True)
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("cards mine", "Placing pictures: 2 so far"),
        ("export mine --to png", "Drawing cards: 2 of 3"),
        ("rulebook mine", "Drawing cards: 2 of 2"),
        ("site", "Drawing cards: 1 of 3"),
        ("build mine --jobs 1", "Placing pictures: 2 so far"),
        ("check", "Checking cards: 2 of 2"),
    ],
)
def test_long_runs_show_progress_on_standard_error(tmp_path, cardgen, monkeypatch, command, line):
    for name in ("red", "blue"):
        Image.new("RGB", (630, 880), name).save(tmp_path / f"{name}.png")
    write_project(tmp_path, [{"art": "red.png"}, {"art": "blue.png"}])
    (tmp_path / "card_data/decks").mkdir()
    (tmp_path / "card_data/decks/mine.yaml").write_text("{game: none, packs: [mine]}")
    monkeypatch.setattr(common, "PROGRESS_INTERVAL_SECONDS", 0)
    run = cardgen(*command.split())
    assert (run.status, line in run.err, line in run.out) == (0, True, False), run.text
    monkeypatch.setattr(common, "PROGRESS_INTERVAL_SECONDS", 1000)
    assert line not in cardgen(*command.split()).err
