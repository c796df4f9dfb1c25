"""A face as a stack of marks with bounding boxes, for finding which marks lie beneath which."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, assert_never

from cardgen.faces.marks import (
    Box,
    Face,
    Halo,
    Icon,
    Mark,
    Orbit,
    Pattern,
    Picture,
    Ring,
    Shape,
    Text,
    Turned,
    create_face,
)
from cardgen.faces.sizes import CardSize
from cardgen.pdf.press.cell_mask import CellMask

_ASCENT, _DESCENT, _OVERHANG = 1.1, 0.4, 0.25  # ems; generous, for accents and italics
_CORNER_INSET_RATIO = 0.3  # of the radius; this inset clears a box's rounded corners


class Layer(NamedTuple):
    mark: Mark
    is_rotated: bool  # by 180 degrees about the card's centre
    boxes: tuple[Box, ...]  # bounding boxes on the card, after rotation
    opaque_box: Box | None  # a region that it covers completely
    visible_cells: CellMask | None = None  # of a partly transparent image

    def intersects(self, box: Box) -> bool:
        has_overlap = any(bounds.overlaps(box, 0) for bounds in self.boxes)
        return has_overlap and (self.visible_cells is None or self.visible_cells.intersects(box))

    def covers(self, box: Box) -> bool:
        return self.opaque_box is not None and self.opaque_box.contains(box, 0)


def build_layers(face: Face, area: Box) -> list[Layer]:
    """Return the layers of `face`, bottom first. `area` is the cut and its bleed."""
    width, height = face.size.width_pt, face.size.height_pt

    def rotate_box(box: Box) -> Box:
        return Box(width - box.right, height - box.bottom, width - box.left, height - box.top)

    def walk_marks(marks: Iterable[Mark], is_rotated: bool) -> Iterator[Layer]:
        for mark in marks:
            if isinstance(mark, Turned):
                yield from walk_marks(mark.marks, not is_rotated)
                continue
            boxes, opaque_box = (
                _compute_bounding_boxes(mark, face.size, area),
                _compute_opaque_box(mark),
            )
            if is_rotated:
                boxes, opaque_box = (
                    list(map(rotate_box, boxes)),
                    opaque_box and rotate_box(opaque_box),
                )
            yield Layer(mark, is_rotated, tuple(boxes), opaque_box)

    return list(walk_marks(face.marks, False))


def find_visible_layers(box: Box, layers: Sequence[Layer]) -> tuple[Layer, ...]:
    """Return the layers that may be visible in `box`, bottom first."""
    visible = []
    for layer in reversed(layers):
        if layer.intersects(box):
            visible.append(layer)
            if layer.covers(box):
                break
    return tuple(reversed(visible))


def as_face(layers: Iterable[Layer], size: CardSize) -> Face:
    marks = (Turned((layer.mark,)) if layer.is_rotated else layer.mark for layer in layers)
    return create_face(size, tuple(marks), "", "")


def get_mark_colours(mark: Mark) -> list[str]:
    """Return the colours that `mark` paints with. An image has none."""
    match mark:
        case Shape():
            return list(filter(None, (mark.fill, mark.stroke)))
        case Ring():
            return list(mark.colours)
        case Picture() | Turned():
            return []
        case _:
            return [mark.colour]


def _compute_bounding_boxes(mark: Mark, size: CardSize, area: Box) -> list[Box]:
    match mark:
        case Text():
            em = mark.size
            return [
                Box(
                    run.x - _OVERHANG * em,
                    run.y - max(_ASCENT, *(glyph_run.ascent for glyph_run in run.glyph_runs)) * em,
                    run.x + (sum(glyph_run.width for glyph_run in run.glyph_runs) + _OVERHANG) * em,
                    run.y
                    + max(_DESCENT, *(glyph_run.descent for glyph_run in run.glyph_runs)) * em,
                )
                for run in mark.runs
            ]
        case Icon():
            return [
                Box.from_centre(mark.x, mark.y, mark.size, mark.size).expand_by(mark.size * 0.15)
            ]
        case Shape():
            return [mark.outline.box.expand_by(mark.line / 2)]
        case Ring():
            return [mark.box]
        case Orbit():
            span = max(mark.box.width, mark.box.height) + mark.line
            return [Box.from_centre(mark.box.x, mark.box.y, span, span)]
        case Pattern():
            return [mark.outline.box]
        case Picture():
            return [_compute_visible_box(mark, size, area)]
        case Halo():
            return [
                b.expand_by(mark.width)
                for inner in mark.around
                for b in _compute_bounding_boxes(inner, size, area)
            ]
        case Turned():
            return [area]
        case _:
            assert_never(mark)


def _compute_visible_box(mark: Picture, size: CardSize, area: Box) -> Box:
    """Return the visible region of an image.

    Art that reaches the cut is mirrored through the bleed.
    """
    box, tolerance = mark.box, 0.05
    if not mark.source.is_icon:
        box = Box(
            area.left if box.left <= tolerance else box.left,
            area.top if box.top <= tolerance else box.top,
            area.right if box.right >= size.width_pt - tolerance else box.right,
            area.bottom if box.bottom >= size.height_pt - tolerance else box.bottom,
        )
    return box.clip_to(mark.window.box).clip_to(area)


def _compute_opaque_box(mark: Mark) -> Box | None:
    if isinstance(mark, Shape) and mark.fill and mark.outline.shape == "rectangle":
        return mark.outline.box.expand_by(
            -mark.line / 2 - mark.outline.radius * _CORNER_INSET_RATIO
        )
    if isinstance(mark, Shape) and mark.fill and mark.outline.shape == "ellipse":
        box = mark.outline.box.expand_by(-mark.line / 2)
        return Box.from_centre(box.x, box.y, box.width * 0.7, box.height * 0.7)
    return None
