"""Transparency flattening.

A partly transparent image is composited with the layers beneath it, then clipped to the cells where
it is visible. The text, shapes and images that show through its transparent areas are unchanged.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from io import BytesIO

import pypdfium2
from PIL import Image

from cardgen.faces.marks import Box, Icon, Outline, Picture, Shape, Text
from cardgen.faces.sizes import MAX_BLEED, CardSize
from cardgen.pdf.operators import create_canvas
from cardgen.pdf.painter import draw_face
from cardgen.pdf.press.cell_mask import CellMask
from cardgen.pdf.press.layers import Layer, as_face

MIN_DPI, MAX_DPI = 300, 600
_MAX_PIXELS = 2_000_000  # unless that gives less than MIN_DPI
_MAX_CACHED_PIXELS = 10_000_000
_TRANSPARENT, _OPAQUE_WHITE = (255, 255, 255, 0), (255, 255, 255, 255)


@dataclass(frozen=True)
class FlattenedImage:
    image: Image.Image  # RGBA
    background: Image.Image | None = None  # None if `image` is opaque
    visible_cells: CellMask | None = None

    @property
    def composite(self) -> Image.Image:
        composited = (
            Image.alpha_composite(self.background, self.image) if self.background else self.image
        )
        return composited.convert("RGB")


class Flattener:
    def __init__(self) -> None:
        self._translucent_cache: dict[Hashable, FlattenedImage] = {}  # icons and borders recur

    def flatten_layer(
        self, layer: Layer, layers_below: Sequence[Layer], size: CardSize
    ) -> FlattenedImage:
        """Render the image over its whole box.

        Its window is applied later, as a vector clipping path.
        """
        mark, (box,) = layer.mark, layer.boxes
        assert isinstance(mark, Picture)
        pixel_size = _choose_pixel_size(mark, box, layers_below)
        key = get_appearance_key(layer), pixel_size
        if (flattened := self._translucent_cache.get(key)) is None:
            full_window = Outline("rectangle", mark.window.box.expand_by(2))
            unclipped = layer._replace(mark=mark._replace(window=full_window))
            isolated = _render_layers([unclipped], size, box, pixel_size, _TRANSPARENT)
            alpha = isolated.getchannel("A")
            if alpha.getextrema()[0] == 255:
                return FlattenedImage(isolated)
            if (
                sum(math.prod(f.image.size) for f in self._translucent_cache.values())
                > _MAX_CACHED_PIXELS
            ):
                self._translucent_cache.clear()
            flattened = FlattenedImage(
                isolated, visible_cells=CellMask.from_image(alpha, box).simplify_mask()
            )
            self._translucent_cache[key] = flattened
        if colour := get_uniform_colour(box, layers_below):
            return replace(flattened, background=Image.new("RGBA", pixel_size, colour))
        return replace(
            flattened, background=_render_layers(layers_below, size, box, pixel_size, _OPAQUE_WHITE)
        )


def get_appearance_key(layer: Layer) -> Hashable:
    """Return a cache key that is equal for the same image, wherever a movable one
    lies on the card.
    """
    mark, (box,) = layer.mark, layer.boxes
    assert isinstance(mark, Picture)
    image_box = mark.box
    # Only an icon is never clipped by a window or mirrored at an edge, so only an icon is movable.
    is_movable = mark.source.is_icon and box.contains(image_box, 0.01) and not layer.is_rotated
    geometry = (
        (round(image_box.width, 1), round(image_box.height, 1)) if is_movable else (image_box, box)
    )
    return mark.source, mark.washed, layer.is_rotated, geometry


def get_uniform_colour(box: Box, layers_below: Sequence[Layer]) -> str:
    """Return the single colour that fills `box`, or ""."""
    if (
        len(layers_below) == 1
        and isinstance(shape := layers_below[0].mark, Shape)
        and layers_below[0].covers(box)
    ):
        return shape.fill
    return ""


def _choose_pixel_size(mark: Picture, box: Box, layers_below: Sequence[Layer]) -> tuple[int, int]:
    source = mark.source
    if source.file.suffix.lower() in (".jpg", ".jpeg"):  # a photograph needs no more
        dpi = float(MIN_DPI)
    elif source.is_icon or any(isinstance(layer.mark, Text | Icon) for layer in layers_below):
        dpi = MAX_DPI
    else:
        dpi = source.width / mark.box.width * 72
    budget_dpi = 72 * math.sqrt(_MAX_PIXELS / (box.width * box.height))
    dpi = max(MIN_DPI, min(dpi, budget_dpi, MAX_DPI))
    return math.ceil(round(box.width, 1) * dpi / 72) + 1, math.ceil(
        round(box.height, 1) * dpi / 72
    ) + 1


def _render_layers(
    layers: Sequence[Layer],
    size: CardSize,
    box: Box,
    pixel_size: tuple[int, int],
    backdrop: tuple[int, int, int, int],
) -> Image.Image:
    """Render the region `box` of the card as RGBA."""
    file = BytesIO()
    canvas = create_canvas(file, pixel_size)
    canvas.scale(pixel_size[0] / box.width, pixel_size[1] / box.height)
    canvas.translate(-box.left, box.bottom - size.height_pt)
    dpi = round(pixel_size[0] / box.width * 72 / 50) * 50  # rounded, for more cache hits
    draw_face(canvas, as_face(layers, size), MAX_BLEED, dpi=dpi)
    canvas.showPage()
    canvas.save()
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        page = document[0]
        bitmap = page.render(rev_byteorder=True, fill_color=backdrop, may_draw_forms=False)
        image: Image.Image = bitmap.to_pil().convert("RGBA")
        page.close()
    return image
