"""Colour separation of a face: its marks in order, with the ink mode of each."""

import zlib
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby

from PIL import Image

from cardgen.core import progress
from cardgen.faces import paths
from cardgen.faces.colours import compute_luminance, to_rgb
from cardgen.faces.marks import Box, Face, Icon, Picture, Text
from cardgen.faces.sizes import MM, CardSize
from cardgen.pdf.images import store_image
from cardgen.pdf.operators import draw_cached_form
from cardgen.pdf.painter import draw_face
from cardgen.pdf.press.cell_mask import CellMask
from cardgen.pdf.press.cmyk_encoding import encode_cmyk_image
from cardgen.pdf.press.colour_profile import PressProfile, compute_coverage
from cardgen.pdf.press.flattening import (
    FlattenedImage,
    Flattener,
    get_appearance_key,
    get_uniform_colour,
)
from cardgen.pdf.press.layers import (
    Layer,
    as_face,
    build_layers,
    find_visible_layers,
    get_mark_colours,
)
from cardgen.pdf.press.pdfx import PressCanvas

SMALL_TEXT_SIZE = 18.0  # points; below it, slight misregistration of the four plates blurs text
MAX_OVERPRINT_COVERAGE = 120  # per cent of C + M + Y on which solid black may overprint
_NEAR_BLACK, _MID_GREY = 0.025, 0.25  # luminance
_JPEG_RINGING_MARGIN = 16  # pixels; how far JPEG spreads an edge
_MAX_NEUTRAL_CHROMA = 0.12  # the difference between the largest and smallest RGB channels


class InkMode(Enum):
    PROCESS = auto()
    BLACK_KNOCKOUT = auto()  # the background is cleared beneath it
    BLACK_OVERPRINT = auto()  # on top of the background, so that no white gap can show


@dataclass(frozen=True)
class _VectorGroup:
    face: Face
    ink_mode: InkMode


@dataclass(frozen=True)
class _SeparatedImage:
    """An image that is stored in the PDF."""

    name: str
    visible_cells: CellMask | None  # None if it is opaque
    high_coverage_cells: CellMask  # too much ink to overprint with black

    def move_to(self, box: Box) -> _SeparatedImage:
        visible_cells = self.visible_cells and replace(self.visible_cells, area=box)
        return _SeparatedImage(
            self.name, visible_cells, replace(self.high_coverage_cells, area=box)
        )


class SeparationPainter:
    """Draws faces on one canvas, and separates each face only once."""

    def __init__(self, canvas: PressCanvas) -> None:
        self._canvas, self._flattener = canvas, Flattener()
        self._images: dict[Hashable, _SeparatedImage] = {}
        self._steps: dict[
            tuple[Face, float], list[_VectorGroup | tuple[Layer, _SeparatedImage]]
        ] = {}

    def draw_separated_face(self, face: Face, bleed: float) -> None:
        """Draw `face` with the bottom left corner of the cut at the origin."""
        if (face, bleed) not in self._steps:
            self._steps[face, bleed] = list(self._plan_steps(face, bleed))
        canvas = self._canvas
        for step in self._steps[face, bleed]:
            canvas.saveState()
            if isinstance(step, _VectorGroup):
                canvas.black_only = step.ink_mode is not InkMode.PROCESS
                if step.ink_mode is InkMode.BLACK_OVERPRINT:
                    canvas.setFillOverprint(True)
                    canvas.setStrokeOverprint(True)
                    canvas.setOverprintMask(True)
                draw_face(canvas, step.face, bleed)
            else:
                self._draw_image(*step, face.size)
            canvas.restoreState()

    def _plan_steps(
        self, face: Face, bleed: float
    ) -> Iterator[_VectorGroup | tuple[Layer, _SeparatedImage]]:
        area = Box(0, 0, face.size.width_pt, face.size.height_pt).expand_by(bleed * MM)
        below: list[Layer] = []
        images: dict[Layer, _SeparatedImage] = {}
        ink_modes: list[InkMode | None] = []
        for layer in build_layers(face, area):
            if isinstance(layer.mark, Picture):
                if not layer.boxes[0].overlaps(area):
                    continue
                stored, window = self._store_image(layer, below, face.size), layer.mark.window
                if (
                    stored.visible_cells is None
                    and window.shape == "rectangle"
                    and not window.radius
                ):
                    layer = layer._replace(opaque_box=layer.boxes[0])
                layer = layer._replace(visible_cells=stored.visible_cells)
                images[layer] = stored
                ink_modes.append(None)
            else:
                ink_modes.append(self._choose_ink_mode(layer, below, images))
            below.append(layer)
        for ink_mode, run in groupby(zip(ink_modes, below, strict=True), key=lambda pair: pair[0]):
            layers = [layer for _, layer in run]
            if ink_mode:
                yield _VectorGroup(as_face(layers, face.size), ink_mode)
            else:
                yield from ((layer, images[layer]) for layer in layers)

    def _choose_ink_mode(
        self, layer: Layer, below: Sequence[Layer], images: dict[Layer, _SeparatedImage]
    ) -> InkMode:
        mark, profile = layer.mark, self._canvas.profile
        if not (
            isinstance(mark, Text | Icon) and mark.size < SMALL_TEXT_SIZE and _is_dark(mark.colour)
        ):
            return InkMode.PROCESS
        if profile.convert_to_black(to_rgb(mark.colour))[3] < 1:
            return InkMode.BLACK_KNOCKOUT  # the background would show through a tint
        for box in layer.boxes:
            for lower_layer in find_visible_layers(box, below):
                backgrounds = (
                    profile.convert_colour(to_rgb(colour))
                    for colour in get_mark_colours(lower_layer.mark)
                )
                if any(
                    sum(background[:3]) * 100 > MAX_OVERPRINT_COVERAGE for background in backgrounds
                ):
                    return InkMode.BLACK_KNOCKOUT
                if lower_layer in images and images[lower_layer].high_coverage_cells.intersects(
                    box
                ):
                    return InkMode.BLACK_KNOCKOUT
        return InkMode.BLACK_OVERPRINT

    def _store_image(self, layer: Layer, below: Sequence[Layer], size: CardSize) -> _SeparatedImage:
        (box,), profile = layer.boxes, self._canvas.profile
        visible_layers = find_visible_layers(box, below)
        appearance_key = get_appearance_key(layer)
        composite_key = (
            appearance_key,
            get_uniform_colour(box, visible_layers) or (box, size, visible_layers),
        )
        if stored := self._images.get(appearance_key) or self._images.get(composite_key):
            return stored.move_to(box)
        flattened = self._flattener.flatten_layer(layer, visible_layers, size)
        image, printed = encode_cmyk_image(
            _separate_image(layer, flattened, profile), profile.ink_limit
        )
        high_coverage_cells = CellMask.from_image(_find_high_coverage(printed), box)
        stored = _SeparatedImage(
            store_image(self._canvas, image), flattened.visible_cells, high_coverage_cells
        )
        self._images[composite_key if flattened.visible_cells else appearance_key] = stored
        progress.report_progress("Separating pictures", len(self._images))
        return stored.move_to(box)

    def _draw_image(self, layer: Layer, stored: _SeparatedImage, size: CardSize) -> None:
        mark, (box,), canvas = layer.mark, layer.boxes, self._canvas
        assert isinstance(mark, Picture)
        rotation_operator = (
            f"-1 0 0 -1 {paths.format_numbers(size.width_pt, size.height_pt)} cm" * layer.is_rotated
        )
        canvas.addLiteral(f"1 0 0 -1 0 {size.height_pt:.3f} cm")
        canvas.addLiteral(
            f"{rotation_operator} {paths.build_outline_path(mark.window)} W n {rotation_operator}"
        )
        canvas.addLiteral(f"1 0 0 1 {box.left:.3f} {box.top:.3f} cm")
        local_box = box.move_by(-box.left, -box.top)

        def draw() -> None:
            if stored.visible_cells:
                boxes = list(replace(stored.visible_cells, area=local_box).iter_boxes()) or [
                    Box(0, 0, 0, 0)
                ]
                canvas.addLiteral(f"{' '.join(map(paths.build_rectangle_path, boxes))} W n")
            canvas.transform(box.width, 0, 0, -box.height, 0, box.height)
            canvas.doForm(stored.name)

        mask_checksum = zlib.crc32(stored.visible_cells.compressed) if stored.visible_cells else 0
        draw_cached_form(
            canvas,
            f"{stored.name}-{mask_checksum}-{box.width:.2f}x{box.height:.2f}",
            local_box,
            draw,
        )


def _separate_image(layer: Layer, flattened: FlattenedImage, profile: PressProfile) -> Image.Image:
    mark = layer.mark
    assert isinstance(mark, Picture)
    tint = mark.source.tint
    if (
        flattened.background
        and tint
        and mark.box.height * mark.source.content_height_ratio < SMALL_TEXT_SIZE
        and _is_dark(tint)
    ):
        # An icon in the text colour is printed with the same inks as the text.
        image = profile.convert_image(flattened.background.convert("RGB"))
        black = Image.new("L", image.size, round(profile.convert_to_black(to_rgb(tint))[3] * 255))
        base = Image.new("CMYK", image.size) if _find_high_coverage(image).getbbox() else image
        with_black = Image.merge("CMYK", (*base.split()[:3], black))
        image.paste(with_black, mask=flattened.image.getchannel("A"))
    else:
        image = profile.convert_image(flattened.composite)
    if flattened.visible_cells is None:
        return image
    # Blank the pixels that will be clipped, so that they need no storage.
    return Image.composite(
        image,
        Image.new("CMYK", image.size),
        flattened.visible_cells.to_pixel_mask(_JPEG_RINGING_MARGIN),
    )


def _find_high_coverage(image: Image.Image) -> Image.Image:
    """Return a mask that is above 0 wherever solid black may not overprint."""
    return (
        compute_coverage(image, "CMY")
        .point(lambda total: total - MAX_OVERPRINT_COVERAGE * 2.55)
        .convert("L")
    )


def _is_dark(colour: str) -> bool:
    """Whether `colour` is nearly black or a dark grey. A dark saturated colour is neither."""
    levels, relative_luminance = to_rgb(colour), compute_luminance(colour)
    return relative_luminance < _NEAR_BLACK or (
        relative_luminance < _MID_GREY and max(levels) - min(levels) <= _MAX_NEUTRAL_CHROMA
    )
