"""A project with every kind of transparency, and CMYK rendering of PDFs with Ghostscript."""

import random
import shutil
import subprocess

import pytest
from PIL import Image, ImageDraw, ImageMath

from tests.sheets.helpers import RenderedPage, write_yaml

needs_ghostscript = pytest.mark.skipif(not shutil.which("gs"), reason="needs Ghostscript")
needs_poppler = pytest.mark.skipif(not shutil.which("pdfimages"), reason="needs Poppler")

CREAM, VIOLET = "#F4E6B0", "#3A10E0"  # a light background, and one near the total ink limit
SAMPLE_TEXT = "HHHH HHHH"


def make_text_part(top, **overrides):
    position = {"left": 10, "right": 40, "top": top, "height": 6}
    return (
        {"type": "text", "text": SAMPLE_TEXT, "font": "bold", "size": 12, "colour": "#111"}
        | position
        | overrides
    )


def make_panel_part(top, fill):
    return {"type": "shape", "left": 8, "right": 55, "top": top, "height": 8, "fill": fill}


LAYERED_FRAME_PARTS = {
    "picture": {"type": "art", "in": "card"},
    "cream": make_panel_part(10, CREAM),
    "on_cream": make_text_part(11),
    "green": make_panel_part(20, "#40D000"),
    "on_green": make_text_part(21),
    "stripes": {"type": "shape", "left": 8, "right": 55, "top": 40, "height": 10, "fill": VIOLET},
    "veiled": make_text_part(42, colour="#FFF"),
    "border": {"type": "image", "in": "card", "file": "art/border.png"},
    "outlined": make_text_part(30, colour="#FFF", stroke="#000"),
    "gems": {
        "type": "icon",
        "icon": "gem",
        "left": 5,
        "top": 52,
        "size": 5,
        "repeat": 3,
        "mirror": True,
    },
    "paper": {"type": "shape", "left": 8, "right": 55, "top": 62, "height": 16, "fill": "#FFF"},
    "rules": {"type": "text", "in": "paper", "text": "{text}", "markup": True, "size": 10},
}


def write_press_project(directory):
    for name in ("art", "icons", "templates/frames"):
        (directory / name).mkdir(parents=True)
    # Dark, saturated noise is the worst case for ink in a JPEG.
    noise = Image.frombytes("RGB", (186, 260), random.Random(1).randbytes(186 * 260 * 3))
    noise = noise.point(lambda level: 150 * (level > 150)).resize(
        (744, 1040), Image.Resampling.NEAREST
    )
    noise.save(directory / "art/noise.jpg", quality=95)
    border, alpha = Image.new("RGBA", (630, 880), "#B06020"), Image.new("L", (630, 880), 255)
    ImageDraw.Draw(alpha).rounded_rectangle((40, 40, 590, 840), 40, 0)
    ImageDraw.Draw(alpha).rectangle((40, 390, 590, 510), 128)
    border.putalpha(alpha)
    border.save(directory / "art/border.png")
    gem = Image.new("RGBA", (120, 120))
    ImageDraw.Draw(gem).polygon([(0, 0), (119, 0), (0, 119)], "#E01040")
    gem.save(directory / "icons/gem.png")
    (directory / "icons/peak.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -20 30 50">'
        '<path d="M4 0L9 9H0z" fill="currentColor"/></svg>'
    )
    write_yaml(
        directory, "../templates/frames/layered", {"parts": LAYERED_FRAME_PARTS}, sort_keys=False
    )
    cards = [
        {"id": "layered", "name": "Layered", "frame": "layered", "art": "art/noise.jpg"},
        {"id": "plain", "name": "Plain", "copies": 2, "icon": "gem", "art": "art/border.png"},
    ]
    cards[0]["text"] = "Climb a [[icon:peak]] or two [[icon:peak]][[icon:anchor]]."
    cards[1]["text"] = "Pay [[icon:gem]][[icon:gem]] to draw."
    write_yaml(directory, "game", {"name": "Shop"})
    write_yaml(directory, "packs/base", {"cards": cards})
    return directory


def render_separations(pdf, directory, dpi=300, device="tiff32nc"):
    """Render each page with Ghostscript.

    The default `device` gives CMYK with overprinting, as on a press.
    """
    command = [
        "gs",
        "-q",
        "-dSAFER",
        f"-sDEVICE={device}",
        f"-r{dpi}",
        "-o",
        directory / "%03d.tif",
    ]
    directory.mkdir()
    subprocess.run([*command, pdf], check=True)
    pages = []
    for file in sorted(directory.iterdir()):
        with Image.open(file) as image:
            pages.append(RenderedPage(image.copy(), *(side / dpi * 25.4 for side in image.size)))
    return pages


def get_max_ink_coverage(image):
    bands = dict(zip("cmyk", image.split(), strict=True))
    total = ImageMath.lambda_eval(lambda b: b["c"] + b["m"] + b["y"] + b["k"], **bands)
    return total.getextrema()[1] / 2.55
