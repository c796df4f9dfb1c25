"""Builders for small projects, and readers for the PDFs and images rendered from their faces."""

import ctypes
from dataclasses import dataclass
from io import BytesIO

import pypdfium2
import pytest
import yaml
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from cardgen.catalog import load_project
from cardgen.core.diagnostics import InputError
from cardgen.faces.layout import lay_out_cards
from cardgen.faces.sizes import MM, parse_size
from cardgen.pdf.operators import create_canvas
from cardgen.pdf.painter import draw_face
from cardgen.pdf.raster import rasterise_faces

SENTENCE = "When this creature enters play each opponent discards a card and you gain two gold"
FRONT_FRAMES = [
    *("plain", "picture", "playing-card", "coloured", "emblem", "wild", "counter", "trap"),
    *("knight", "collectable", "relic", "field", "marker"),
]


def make_filler_text(word_count):
    return " ".join((SENTENCE.split() * word_count)[:word_count])


def make_svg(body, attributes='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>'


def write_files(directory, files):
    """Write `files`, which maps a relative path to a string or a Pillow image."""
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            (directory / name).write_text(content, encoding="utf-8")
        else:
            content.save(directory / name, lossless=True)


def find_colour_bounds(image, colour, pixels_per_mm=4, tolerance=40):
    """Return (left, top, right, bottom) in mm of the pixels within `tolerance` of `colour`, or
    None.
    """
    channel_differences = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    max_difference = ImageChops.lighter(
        ImageChops.lighter(*channel_differences[:2]), channel_differences[2]
    )
    box = max_difference.point(lambda value: 255 * (value <= tolerance)).getbbox()
    return box and tuple(edge / pixels_per_mm for edge in box)


def write_project(directory, cards, frames=None, **game):
    """Cards get the ids c0, c1 and so on. `frames` maps a name to a frame file's text."""
    cards = [{"id": f"c{n}", "name": "Name", **card} for n, card in enumerate(cards)]
    files = {
        "card_data/game.yaml": yaml.safe_dump({"name": "Game", **game}),
        "card_data/packs/mine.yaml": yaml.safe_dump({"name": "Mine", "cards": cards}),
        **{f"templates/frames/{name}.yaml": text for name, text in (frames or {}).items()},
    }
    write_files(directory, files)
    return load_project(directory)


def lay_out_faces(directory, cards, size="standard", low_ink=False, **project_options):
    project = write_project(directory, cards, **project_options)
    return lay_out_cards(project, project.cards.values(), parse_size(size), low_ink)


def lay_out_front(directory, card, **options):
    return lay_out_faces(directory, [card], **options).fronts["c0"]


def get_layout_errors(directory, cards, **options):
    """Return the diagnostics of a project that loads but fails layout with `InputError`."""
    size = parse_size(options.pop("size", "standard"))
    project = write_project(directory, cards, **options)
    with pytest.raises(InputError) as raised:
        lay_out_cards(project, project.cards.values(), size)
    return raised.value.diagnostics


def render_pdf(faces):
    """Return a PDF with one card-sized page per face."""
    faces, file = list(faces), BytesIO()
    canvas = create_canvas(file, (faces[0].size.width_pt, faces[0].size.height_pt))
    for face in faces:
        draw_face(canvas, face)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def extract_images(data):
    reader = PdfReader(BytesIO(data))
    objects = (reader.get_object(number) for number in reader.xref[0])
    return [o for o in objects if hasattr(o, "get") and o.get("/Subtype") == "/Image"]


@dataclass
class PdfCharacter:
    """A character in a PDF, with its glyph bounding box in mm from the page's top left corner."""

    text: str
    size: float
    font: str
    left: float
    top: float
    right: float
    bottom: float


def extract_characters(data):
    """Return a list of the non-whitespace characters for each page of the PDF `data`."""
    pages, raw = [], pypdfium2.raw
    for page in pypdfium2.PdfDocument(data):
        text_page, height, characters = page.get_textpage(), page.get_height(), []
        font_name = ctypes.create_string_buffer(200)
        for index in range(text_page.count_chars()):
            if not (character := chr(raw.FPDFText_GetUnicode(text_page, index))).isspace():
                left, bottom, right, top = text_page.get_charbox(index)
                raw.FPDFText_GetFontInfo(text_page, index, font_name, len(font_name), None)
                box = (left / MM, (height - top) / MM, right / MM, (height - bottom) / MM)
                size = raw.FPDFText_GetFontSize(text_page, index)
                characters.append(PdfCharacter(character, size, font_name.value.decode(), *box))
        pages.append(characters)
    return pages


def get_face_characters(face):
    return extract_characters(render_pdf([face]))[0]


def join_characters(characters):
    # pdfium reports a hyphen at the end of a line as a control character.
    return "".join(character.text for character in characters).replace("\x02", "-")


def find_text(characters, text):
    text = "".join(text.split())
    start = join_characters(characters).index(text)
    return characters[start : start + len(text)]


def render_image(face, pixels_per_mm=4, bleed=0):
    size = face.size
    pixels = (
        round((size.width + 2 * bleed) * pixels_per_mm),
        round((size.height + 2 * bleed) * pixels_per_mm),
    )
    return next(rasterise_faces([face], pixels, bleed))


def measure_ink(image):
    """Return the mean cyan, magenta and yellow coverage, from 0 to 1."""
    return 1 - sum(ImageStat.Stat(image).mean) / 3 / 255


def measure_difference(first, second):
    return sum(ImageStat.Stat(ImageChops.difference(first, second)).mean) / 3


def is_near_colour(pixel, colour, tolerance=12):
    return all(abs(a - b) <= tolerance for a, b in zip(pixel, colour, strict=True))
