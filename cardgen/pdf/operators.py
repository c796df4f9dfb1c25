"""Colours, text and shared forms as PDF operators on a ReportLab canvas.

Writing the operators directly is several times faster than calling a canvas method for each.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import BinaryIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from cardgen.faces import paths
from cardgen.faces.colours import to_rgb
from cardgen.faces.icons import ICON_GRID_SIZE
from cardgen.faces.marks import Box, Icon, Text
from cardgen.pdf.fonts import PLACEHOLDER_FONT_NAME, get_pdf_font

_SYNTHETIC_SLANT = 0.18
_SYNTHETIC_BOLD_WIDTH = 0.035  # ems
_DUPLEX_PDF_VERSION = (1, 7)  # the first version of PDF that has Duplex

rl_config.useA85 = 0  # ASCII85 only makes streams 25% longer


def create_canvas(
    buffer: BinaryIO,
    page_size: tuple[float, float],
    title: str = "",
    canvas_class: type[Canvas] = Canvas,
) -> Canvas:
    """Create a canvas that gives deterministic bytes and embeds every font that it references."""
    canvas = canvas_class(
        buffer, page_size, pageCompression=1, invariant=1, initialFontName=PLACEHOLDER_FONT_NAME
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("cardgen")
    return canvas


def set_viewer_preference(canvas: Canvas, name: str, value: str) -> None:
    """Preset the print dialogue, in the viewers that allow it."""
    canvas.setViewerPreference(name, value)
    canvas._doc._pdfVersion = _DUPLEX_PDF_VERSION  # type: ignore[attr-defined]


@lru_cache(maxsize=1024)
def format_fill_colour(colour: str) -> str:
    return "{:.4f} {:.4f} {:.4f} rg".format(*to_rgb(colour))


def format_stroke_colour(colour: str) -> str:
    return format_fill_colour(colour).upper()


def draw_cached_form(canvas: Canvas, name: str, bounds: Box, draw: Callable[[], None]) -> None:
    """Draw the form XObject `name`, calling `draw` to define it on first use only."""
    if not canvas.hasForm(name):
        box = paths.format_numbers(math.floor(bounds.left), math.floor(bounds.top), *bounds[2:])
        canvas.beginForm(name)
        draw()
        # Pass the stream already encoded, because ReportLab is slow to format and encode it.
        code = canvas._code  # type: ignore[attr-defined]
        stream = "\n".join(code).encode("ascii")
        code.clear()
        canvas.endForm(stream=stream, BBox=f"[{box}]".encode(), Matrix=b"[1 0 0 1 0 0]")
    canvas.doForm(name)


def draw_icon_mark(canvas: Canvas, icon: Icon, stroke_width: float = 0) -> None:
    """Draw `icon` in y-down coordinates. A non-zero `stroke_width` draws only its outline."""
    scale = icon.size / ICON_GRID_SIZE * (-1 if icon.upside_down else 1)
    position = paths.format_numbers(icon.x, icon.y)
    canvas.addLiteral(
        f"q {format_fill_colour(icon.colour)} {scale:.4f} 0 0 {scale:.4f} {position} cm"
    )
    outline = paths.build_icon_path(icon.name)
    if stroke_width:
        canvas.addLiteral(
            f"{format_stroke_colour(icon.colour)} {stroke_width / abs(scale):.2f} w {outline} S"
        )
    else:
        bounds = Box(0, 0, 0, 0).expand_by(ICON_GRID_SIZE * 0.65)
        draw_cached_form(
            canvas, f"i-{icon.name}", bounds, lambda: canvas.addLiteral(f"{outline} f")
        )
    canvas.addLiteral("Q")


def draw_text_mark(canvas: Canvas, text: Text, stroke_width: float = 0) -> None:
    """Draw `text` in y-down coordinates.

    A non-zero `stroke_width` also strokes the glyph outlines.
    """
    operators = [f"q {format_fill_colour(text.colour)} BT {text.tracking * text.size:.4f} Tc"]
    for typeface, _, x, y, glyph_runs in text.runs:
        font = get_pdf_font(canvas, typeface)
        operators.append(f"1 0 {_SYNTHETIC_SLANT if typeface.slanted else 0} -1 {x:.2f} {y:.2f} Tm")
        outline_width = (
            0
            if typeface.has_colour
            else stroke_width + text.size * _SYNTHETIC_BOLD_WIDTH * typeface.thickened
        )
        if outline_width:
            operators.append(f"{format_stroke_colour(text.colour)} {outline_width:.2f} w 2 Tr")
        operators.append(
            f"/{font.name} {text.size:.2f} Tf [{''.join(map(font.encode_glyph_run, glyph_runs))}] "
            "TJ"
        )
        if outline_width:
            operators.append("0 Tr")
    canvas.addLiteral(" ".join(operators) + " ET Q")
