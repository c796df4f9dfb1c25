"""The position of an image in its window, and the check of its effective resolution."""

import math

from cardgen.catalog.model import Art
from cardgen.faces.marks import Box, Picture, Source
from cardgen.faces.sizes import MM

MIN_DPI = 200
PRINT_DPI = 300
ART_BLEED = 3.0  # mm on each side of an image that includes bleed


def compute_image_box(art: Art, source: Source, window: Box, card: Box) -> Box:
    """Return the box of the whole image.

    It is enlarged to cover the bleed only if `art.has_bleed`.
    """
    width, height = float(source.width), float(source.height)
    if art.has_bleed:
        bleed = ART_BLEED * MM
        margin = bleed * min(width / (card.width + 2 * bleed), height / (card.height + 2 * bleed))
        width, height = width - 2 * margin, height - 2 * margin
    extent_x, extent_y = window.width / width, window.height / height
    if art.fit != "stretch":
        extent_x = extent_y = (min if art.fit == "fit" else max)(extent_x, extent_y)
    extent_x, extent_y = source.width * extent_x / 2, source.height * extent_y / 2
    return Box(
        window.x - extent_x, window.y - extent_y, window.x + extent_x, window.y + extent_y
    ).scale_by(1)


def get_image_warnings(mark: Picture) -> list[str]:
    source, box = mark.source, mark.box
    if source.is_vector:
        return [f"'{source.file.name}' {source.warning}"] if source.warning else []
    dpi = source.width / box.width * 72
    if not math.isclose(vertical_dpi := source.height / box.height * 72, dpi, rel_tol=0.01):
        dpi = min(dpi, vertical_dpi)
    if dpi >= MIN_DPI - 0.5:
        return []
    width, height = (math.ceil(side * PRINT_DPI / dpi) for side in (source.width, source.height))
    return [
        f"'{source.file.name}' prints at {dpi:.0f} dpi, under {MIN_DPI}, and will look blurred; "
        f"{width} x {height} pixels would be sharp"
    ]
