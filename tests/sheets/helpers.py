"""A deck whose card sides are identifiable by their pixels, and helpers to measure a rendered page.

Each side has a unique solid colour, with a white patch towards the top left.
"""

import json
from dataclasses import dataclass

import pypdfium2
import yaml
from PIL import Image, ImageChops

PAPER_SIZES = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "a5": (148, 210)}
PATCH_POSITION = (0.3, 0.3)
FLIP_HORIZONTAL = Image.Transpose.FLIP_LEFT_RIGHT
FLIP_VERTICAL = Image.Transpose.FLIP_TOP_BOTTOM
COMMON_BACK_COLOUR = (20, 20, 200)


def get_swatch_colour(number, side):
    return 20 + 20 * (number % 10), 20 + 20 * (number // 10), 60 if side == "front" else 130


def write_swatch_image(project, name, rgb):
    image = Image.new("RGB", (100, 100), rgb)
    image.paste("white", (24, 24, 40, 40))
    (project / "art").mkdir(parents=True, exist_ok=True)
    image.save(project / "art" / f"{name}.png")
    return f"art/{name}.png"


def make_swatch_card(project, number, custom_back=True, **overrides):
    card = {"id": f"c{number}", "name": f"Card {number}", "frame": "picture"}
    card["art"] = write_swatch_image(project, f"front{number}", get_swatch_colour(number, "front"))
    if custom_back:
        card["back"] = {
            "art": write_swatch_image(project, f"back{number}", get_swatch_colour(number, "back"))
        }
    return card | overrides


def write_project(directory, cards, **game):
    back = {"frame": "picture", "art": write_swatch_image(directory, "common", COMMON_BACK_COLOUR)}
    write_yaml(directory, "game", {"name": "Swatches", "version": "2.1", "back": back} | game)
    write_yaml(directory, "decks/trial", {"name": "Trial", "game": "none", "packs": ["base"]})
    write_yaml(directory, "packs/base", {"name": "Base", "cards": cards})
    return directory


def write_yaml(project, name, data, sort_keys=True):
    path = project / "card_data" / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(data, sort_keys=sort_keys), encoding="utf-8")


@dataclass
class RenderedPage:
    """A rendered page. Coordinates are in mm from its top left corner."""

    image: Image.Image
    width: float
    height: float

    def flip_image(self, method):
        return RenderedPage(self.image.transpose(method), self.width, self.height)

    def to_pixels(self, x, y):
        return x / self.width * self.image.width, y / self.height * self.image.height

    def get_pixel(self, x, y):
        return self.image.getpixel(tuple(map(int, self.to_pixels(x, y))))

    def crop(self, left, top, right, bottom):
        return self.image.crop(
            tuple(map(round, (*self.to_pixels(left, top), *self.to_pixels(right, bottom))))
        )

    def find_colour_bounds(self, rgb):
        """Return (left, top, right, bottom) of the pixels of colour `rgb`, or None."""
        red, green, blue = ImageChops.difference(
            self.image, Image.new("RGB", self.image.size, rgb)
        ).split()
        max_difference = ImageChops.lighter(red, ImageChops.lighter(green, blue))
        box = max_difference.point([255] * 2 + [0] * 254).getbbox()
        scales = (self.width / self.image.width, self.height / self.image.height) * 2
        return box and tuple(side * scale for side, scale in zip(box, scales, strict=True))

    def get_min_luminance(self, left, top, right, bottom):
        return self.crop(left, top, right, bottom).convert("L").getextrema()[0]


def render_pages(pdf, pixels_per_mm=2, pages=None):
    """Render without anti-aliasing, so that adjacent colours do not blend into a third."""
    document = pypdfium2.PdfDocument(pdf)
    sheets = []
    for number in range(len(document)) if pages is None else pages:
        page = document[number]
        bitmap = page.render(
            scale=pixels_per_mm * 25.4 / 72, no_smoothpath=True, no_smoothimage=True
        )
        width, height = (side * 25.4 / 72 for side in page.get_size())
        sheets.append(RenderedPage(bitmap.to_pil().convert("RGB"), width, height))
    document.close()
    return sheets


def extract_page_texts(pdf):
    document = pypdfium2.PdfDocument(pdf)
    texts = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
    document.close()
    return texts


def identify_swatch(image):
    """Return the colour of a card side's `image`, and whether it is upright and not mirrored."""

    def get_pixel(x, y):
        return image.getpixel((int(x * image.width), int(y * image.height)))

    x, y = PATCH_POSITION
    others = {
        get_pixel(1 - x, y),
        get_pixel(x, 1 - y),
        get_pixel(1 - x, 1 - y),
        get_pixel(0.5, 0.5),
    }
    return get_pixel(0.5, 0.5), get_pixel(x, y) == (255, 255, 255) and len(others) == 1


def get_placement_bounds(placement, margin=0):
    x, y = placement["x"], placement["y"]
    return x - margin, y - margin, x + placement["width"] + margin, y + placement["height"] + margin


def read_manifest(directory):
    return json.loads((directory / "manifest.json").read_text())


def read_printed_copies(directory, side="front"):
    placements = read_manifest(directory)["placements"]
    return [
        (placement["card"], placement["copy"])
        for placement in placements
        if placement["side"] == side
    ]
