"""Plain text on any canvas, for use outside card faces: footers, tuck boxes and labels."""

from reportlab.pdfgen.canvas import Canvas

from cardgen.catalog.model import Project
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.faces.artwork.colour_glyphs import iter_glyph_images
from cardgen.faces.colours import BLACK
from cardgen.faces.marks import Text
from cardgen.faces.paths import format_numbers
from cardgen.faces.text import typesetting, words
from cardgen.faces.text.fonts import UnprintableError, load_font_library
from cardgen.pdf.images import draw_image
from cardgen.pdf.operators import draw_text_mark

_UNLIMITED_WIDTH = 1e9


def get_text_error(text: str, project: Project | None = None) -> str:
    """Return why `text` cannot be printed, or "" if it can."""
    try:
        words.shape_text(load_font_library(project), text, "regular", False, 0)
    except UnprintableError as error:
        return str(error.args[0])
    return ""


def measure_text_width(text: str, size: float, *, project: Project | None = None) -> float:
    """The width of the text on one line, in points."""
    return _layout_single_line(text, size, "regular", project).width


def wrap_text(text: str, size: float, width: float, *, project: Project | None = None) -> list[str]:
    """The text as lines no wider than `width` points."""
    shaped_text = typesetting.split_wide_words(
        _shape_plain_text(text, "regular", project), width / size
    )
    lines = typesetting.wrap_lines(shaped_text, size, width, 1).lines
    return ["".join(fragment.text for fragment in line.get_fragments()) for line in lines]


def draw_text(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: float,
    *,
    font: str = "regular",
    colour: str = BLACK,
    align: str = "left",
    project: Project | None = None,
    max_width: float | None = None,
) -> None:
    """Draw one line on a baseline at `y`, shrunk if it is wider than `max_width`."""
    block = _layout_single_line(text, size, font, project)
    scale = max_width / block.width if max_width and block.width > max_width else 1
    left = x - block.width * scale * typesetting.ALIGNMENTS[align][0]
    for line in block.lines:
        runs, _ = line.position_runs(left, -y, size * scale)
        mark = Text(tuple(runs), size * scale, colour)
        canvas.addLiteral("q 1 0 0 -1 0 0 cm")
        draw_text_mark(canvas, mark)
        for image_mark in iter_glyph_images(mark):
            left, _, _, bottom = box = image_mark.box
            canvas.addLiteral(f"q {format_numbers(box.width, 0, 0, -box.height, left, bottom)} cm")
            draw_image(canvas, image_mark, None)
            canvas.addLiteral("Q")
        canvas.addLiteral("Q")


def _layout_single_line(
    text: str, size: float, font: str, project: Project | None
) -> typesetting.TextBlock:
    return typesetting.wrap_lines(
        _shape_plain_text(" ".join(text.splitlines()), font, project), size, _UNLIMITED_WIDTH, 1
    )


def _shape_plain_text(text: str, font: str, project: Project | None) -> words.ShapedText:
    try:
        return words.shape_text(load_font_library(project), text, font, False, 0)
    except UnprintableError as error:
        raise InputError(
            Diagnostic(message, subject=f"'{text}'") for message in error.args
        ) from None
