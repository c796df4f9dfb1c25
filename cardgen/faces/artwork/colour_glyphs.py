"""Colour font glyphs as images, so that they are rendered and colour-separated in the same way as
icons.
"""

import math
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import uharfbuzz as hb
from PIL import Image

from cardgen.faces.colours import to_rgb
from cardgen.faces.marks import Box, ColourGlyph, Picture, Source, Text
from cardgen.faces.text.typefaces import load_font

_MAX_SIDE_PIXELS = 2048


def iter_glyph_images(text: Text) -> Iterator[Picture]:
    size = text.size
    for run in (run for run in text.runs if run.typeface.has_colour):
        font, start_x = load_font(run.typeface), run.x
        for glyph_run in run.glyph_runs:
            for glyph, x, y in glyph_run.colour_glyphs:
                extents = font.font.get_glyph_extents(glyph)
                if not extents or extents.width <= 0 or extents.height >= 0:
                    continue
                left = start_x + (x + extents.x_bearing * font.ems_per_unit) * size
                top = run.y - (y + extents.y_bearing * font.ems_per_unit) * size
                scale = font.ems_per_unit * size
                box = Box(left, top, left + extents.width * scale, top - extents.height * scale)
                source = Source(
                    f"{run.typeface.name}#{glyph}{text.colour}",
                    run.typeface.file,
                    extents.width,
                    -extents.height,
                    is_vector=True,
                    is_icon=True,
                    glyph=ColourGlyph(run.typeface, glyph, text.colour),
                )
                yield Picture.from_box(source, box.scale_by(1))
            start_x += glyph_run.width * size


def render_glyph(glyph: ColourGlyph, size: tuple[int, int]) -> Image.Image:
    """Render the bounding box of `glyph` as an RGBA image of approximately `size` pixels."""
    font = load_font(glyph.typeface).font
    scale = min(1, _MAX_SIDE_PIXELS / max(size))
    width, height = (math.ceil(side * scale) for side in size)
    if len(png := font.get_glyph_color_png(glyph.id)):
        with Image.open(BytesIO(png.data), formats=["PNG"]) as bitmap:
            return bitmap.convert("RGBA").resize((width, height), Image.Resampling.LANCZOS)
    x, y, extent_width, extent_height = font.get_glyph_extents(glyph.id)
    return render_colr_glyph(
        font,
        glyph.id,
        Box(x, -y, x + extent_width, -y - extent_height),
        (width, height),
        glyph.colour,
    )


def render_colr_glyph(
    font: Any, glyph: int, box: Box, size: tuple[int, int], colour: str
) -> Image.Image:
    """Render the region `box` of a COLR glyph.

    `box` is in font units from the glyph's origin, with y downwards.
    """
    scale_x, scale_y = size[0] / box.width, size[1] / box.height
    painter: Any = hb.RasterPaint()
    painter.transform = scale_x, 0, 0, scale_y, -box.left * scale_x, box.bottom * scale_y
    painter.extents = hb.RasterExtents(0, 0, *size, 0)
    painter.foreground = hb.Color(*(round(level * 255) for level in to_rgb(colour)), 255)
    painter.paint_glyph(font, glyph)
    if (image := painter.render()) is None:
        raise ValueError(f"its glyph {glyph} is damaged")
    # HarfBuzz returns rows bottom-up, with premultiplied alpha.
    return Image.frombytes("RGBA", size, image.buffer, "raw", "BGRa", image.extents.stride, -1)
