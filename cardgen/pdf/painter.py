"""Draws a laid-out face on a canvas."""

import hashlib
import math
from collections.abc import Iterable
from dataclasses import dataclass

from reportlab.pdfgen.canvas import Canvas

from cardgen.core.diagnostics import InputError
from cardgen.faces import paths, patterns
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
)
from cardgen.faces.paths import format_numbers
from cardgen.faces.sizes import MAX_BLEED, MM, CardSize
from cardgen.pdf.images import draw_image
from cardgen.pdf.operators import (
    draw_cached_form,
    draw_icon_mark,
    draw_text_mark,
    format_fill_colour,
    format_stroke_colour,
)

Bleed = float | tuple[float, float, float, float]

_RING_GAP = 3.0  # degrees


def draw_face(canvas: Canvas, face: Face, bleed: Bleed = 0.0, *, dpi: float | None = None) -> None:
    """Draw `face` with the bottom left corner of the cut at the origin.

    `bleed` is in mm: one number, or left, bottom, right and top. Pass `dpi` for a PDF that will
    only be rasterised at that resolution: its images are then not encoded for print.
    """
    sides = bleed if isinstance(bleed, tuple) else (bleed,) * 4
    if not all(0 <= side <= MAX_BLEED for side in sides):
        raise InputError(f"bleed must be from 0 to {MAX_BLEED:g} mm")
    left, bottom, right, top = (side * MM for side in sides)
    width, height = face.size.width_pt, face.size.height_pt
    max_bleed_pt = math.ceil(max(sides) * MM)
    area = Box(0, 0, width, height).expand_by(max_bleed_pt)
    clip_rect = f"{-left:.3f} {-bottom:.3f} {left + width + right:.3f} {bottom + height + top:.3f}"
    canvas.addLiteral(f"q {clip_rect} re W n 1 0 0 -1 0 {height:.3f} cm [] 0 d 0 J 1 j")
    painter = _Painter(canvas, face.size, area, dpi)
    draw_cached_form(
        canvas,
        f"f-{face.digest}-{max_bleed_pt}",
        area.expand_by(1),
        lambda: painter.draw_marks(face.marks),
    )
    canvas.addLiteral("Q")


@dataclass
class _Painter:
    canvas: Canvas
    size: CardSize
    area: Box  # the cut and its bleed
    dpi: float | None

    def draw_marks(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            match mark:
                case Text():
                    draw_text_mark(self.canvas, mark)
                case Icon():
                    draw_icon_mark(self.canvas, mark)
                case Shape():
                    self._draw_shape(mark)
                case Ring():
                    self._draw_ring(mark)
                case Orbit():
                    self._draw_orbit(mark)
                case Pattern():
                    self._draw_pattern(mark)
                case Picture():
                    self._draw_image_mark(mark)
                case Halo():
                    self._draw_halo(mark)
                case Turned():
                    corner = format_numbers(self.size.width_pt, self.size.height_pt)
                    self.canvas.addLiteral(f"q -1 0 0 -1 {corner} cm")
                    self.draw_marks(mark.marks)
                    self.canvas.addLiteral("Q")

    def _draw_shape(self, shape: Shape) -> None:
        fill_operator = format_fill_colour(shape.fill) if shape.fill else ""
        stroke_operator = (
            f"{format_stroke_colour(shape.stroke)} {shape.line:.2f} w" if shape.stroke else ""
        )
        paint_operator = "B" if fill_operator and stroke_operator else "f" if fill_operator else "S"
        self.canvas.addLiteral(
            f"{fill_operator} {stroke_operator} {paths.build_outline_path(shape.outline)} "
            f"{paint_operator}"
        )

    def _draw_halo(self, halo: Halo) -> None:
        # Empty ActualText, so that search and copy do not find the text twice.
        self.canvas.addLiteral("/Span <</ActualText ()>> BDC")
        stroke_width = 2 * halo.width
        for mark in halo.around:
            if isinstance(mark, Text):
                draw_text_mark(self.canvas, mark._replace(colour=halo.colour), stroke_width)
            elif isinstance(mark, Icon):
                draw_icon_mark(self.canvas, mark._replace(colour=halo.colour), stroke_width)
            else:
                self._draw_shape(
                    mark._replace(fill=halo.colour, stroke=halo.colour, line=stroke_width)
                )
        self.canvas.addLiteral("EMC")

    def _draw_ring(self, ring: Ring) -> None:
        centreline_box = ring.box.expand_by(-ring.line / 2)
        sweep = 360 / len(ring.colours)
        gap = _RING_GAP if len(ring.colours) > 1 else 0
        for index, colour in enumerate(ring.colours):
            arc = paths.build_arc_path(centreline_box, index * sweep + gap / 2, sweep - gap)
            self.canvas.addLiteral(
                f"{format_stroke_colour(colour)} {ring.line:.2f} w {arc} {'S' if gap else 's'}"
            )

    def _draw_orbit(self, orbit: Orbit) -> None:
        ellipse = paths.build_arc_path(orbit.box, 0, 360, orbit.tilt)
        self.canvas.addLiteral(
            f"{format_stroke_colour(orbit.colour)} {orbit.line:.2f} w {ellipse} s"
        )

    def _draw_pattern(self, pattern: Pattern) -> None:
        visible_box, step = pattern.outline.box.clip_to(self.area), pattern.step

        def draw() -> None:
            if pattern.motif == patterns.ICON_MOTIF:
                for box in patterns.iter_icon_boxes(visible_box, pattern.centre, step):
                    icon = Icon(pattern.icon, box.x, box.y, box.width, pattern.colour)
                    draw_icon_mark(self.canvas, icon)
            else:
                motif = patterns.MOTIFS[pattern.motif](visible_box, pattern.centre, step)
                self.canvas.addLiteral(motif)

        # Only an icon motif embeds its colour, so the other motifs share one form between colours.
        key = (pattern.motif, visible_box, pattern.centre, step, pattern.icon and pattern[2:])
        colours = f"{format_fill_colour(pattern.colour)} {format_stroke_colour(pattern.colour)}"
        self.canvas.addLiteral(f"q {paths.build_outline_path(pattern.outline)} W n {colours}")
        name = hashlib.sha256(repr(key).encode()).hexdigest()[:12]
        draw_cached_form(self.canvas, f"p-{name}", visible_box.expand_by(1), draw)
        self.canvas.addLiteral("Q")

    def _draw_image_mark(self, mark: Picture) -> None:
        box = mark.box
        left, top = (0, 0) if mark.source.is_icon else self.area[:2]  # no icon is mirrored
        self.canvas.addLiteral(f"q {paths.build_outline_path(mark.window)} W n")
        for x, width in _compute_mirror_spans(box.left, box.right, self.size.width_pt, left):
            for y, height in _compute_mirror_spans(box.top, box.bottom, self.size.height_pt, top):
                self.canvas.addLiteral(
                    f"q {format_numbers(width, 0, 0, -height, x, y + height)} cm"
                )
                draw_image(self.canvas, mark, self.dpi)
                self.canvas.addLiteral("Q")
        self.canvas.addLiteral("Q")


def _compute_mirror_spans(
    start: float, end: float, cut_length: float, bleed_start: float
) -> list[tuple[float, float]]:
    """Return the (start, length) of an image's mirrored copies along one axis, followed by that of
    the image.

    Where an image ends at the cut or inside the bleed, its reflection fills the rest of the bleed.
    """
    length, overlap = end - start, 0.2  # the overlap prevents a hairline gap
    spans = []
    if bleed_start < 0 and bleed_start < start <= 0.05:
        spans.append((start + overlap, -length))
    if bleed_start < 0 and cut_length - 0.05 <= end < cut_length - bleed_start:
        spans.append((end + length - overlap, -length))
    return [*spans, (start, length)]
