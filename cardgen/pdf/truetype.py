"""Builds a TrueType file with one glyph for each cluster that a PDF uses, from any source font
format.

A base character and its combining marks form one glyph, so every PDF reader copies them as they
were typed. fontTools could write the file, but importing it takes as long as drawing a hundred
cards.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from struct import pack
from typing import Any

from reportlab.pdfbase.ttfonts import TTFontMaker
lazy from fontTools.cu2qu import curve_to_quadratic

from cardgen.faces.text.shaping import Cluster
from cardgen.faces.text.typefaces import LoadedFont

UNITS_PER_EM = 2000
ASCENT, DESCENT, BOUNDS = 0.88, -0.2, (-1, -1, 3, 2)  # ems
_MAX_COORDINATE = 16_000  # font units; keeps every point delta within 16 bits

Point = tuple[float, float]
Contour = list[tuple[int, int, bool]]  # each point, and whether it is on the curve


def compute_advance(font: LoadedFont, cluster: Cluster) -> int:
    return min(2 * _MAX_COORDINATE, max(0, round(cluster.width * font.ems_per_unit * UNITS_PER_EM)))


def build_truetype(font: LoadedFont, clusters: Sequence[Cluster]) -> bytes:
    outlines = [_trace_contours(font, cluster) for cluster in clusters]
    records = [_encode_glyph(contours) for contours in outlines]
    left_bearings = [
        min((x for contour in contours for x, _, _ in contour), default=0) for contours in outlines
    ]
    widths = [compute_advance(font, cluster) for cluster in clusters]
    maxima = max(sum(map(len, contours)) for contours in outlines), max(map(len, outlines))
    count, bounds = len(clusters), [edge * UNITS_PER_EM for edge in BOUNDS]
    vertical_metrics = round(ASCENT * UNITS_PER_EM), round(DESCENT * UNITS_PER_EM)
    tables = {
        "head": pack(
            ">4L2H16x4h5h", 1 << 16, 1 << 16, 0, 0x5F0F3CF5, 3, UNITS_PER_EM, *bounds, 0, 8, 2, 1, 0
        ),
        "hhea": pack(">L2h2xH6xh14xH", 1 << 16, *vertical_metrics, max(widths), 1, count),
        "maxp": pack(">L3H4xH16x", 1 << 16, count, *maxima, 1),
        "hmtx": b"".join(
            pack(">Hh", *metrics) for metrics in zip(widths, left_bearings, strict=True)
        ),
        "loca": pack(f">{count + 1}L", *accumulate(map(len, records), initial=0)),
        "glyf": b"".join(records),
        "post": pack(">L28x", 3 << 16),
    }
    maker: Any = TTFontMaker()
    for tag, table in tables.items():
        maker.add(tag, table)
    return bytes(maker.makeStream())


def _encode_glyph(contours: list[Contour]) -> bytes:
    if not contours:
        return b""
    xs, ys, on_curve = zip(*(point for contour in contours for point in contour), strict=True)
    ends = [end - 1 for end in accumulate(map(len, contours))]
    deltas = [end_value - start for axis in (xs, ys) for start, end_value in pairwise((0, *axis))]
    box = min(xs), min(ys), max(xs), max(ys)
    record = pack(f">5h{len(ends)}H2x", len(ends), *box, *ends) + bytes(on_curve)
    record += pack(f">{len(deltas)}h", *deltas)
    return record + bytes(-len(record) % 4)


def _trace_contours(font: LoadedFont, cluster: Cluster) -> list[Contour]:
    pen = _ContourPen(font.ems_per_unit * UNITS_PER_EM)
    for glyph in cluster.glyphs:
        pen.origin = glyph.x, glyph.y
        font.font.draw_glyph_with_pen(glyph.id, pen)
    if cluster.is_image:  # invisible points, as pdfium cannot copy text with no extent
        pen.contours += [
            [(0, 0, True)],
            [(min(_MAX_COORDINATE, compute_advance(font, cluster)), UNITS_PER_EM * 3 // 4, True)],
        ]
    return pen.contours


class _ContourPen:
    def __init__(self, scale: float) -> None:
        self.contours: list[Contour] = []
        self.origin: Point = (0, 0)
        self._last_point: Point = (0, 0)
        self._scale = scale

    def moveTo(self, point: Point) -> None:
        self.contours.append([])
        self.qCurveTo(point)

    def qCurveTo(self, *points: Point) -> None:
        for number, (x, y) in enumerate(points, 1):
            unit_x, unit_y = (
                self._to_font_units(self.origin[0] + x),
                self._to_font_units(self.origin[1] + y),
            )
            self.contours[-1].append((unit_x, unit_y, number == len(points)))
        self._last_point = points[-1]

    lineTo = qCurveTo

    def curveTo(self, *points: Point) -> None:
        self.qCurveTo(*curve_to_quadratic((self._last_point, *points), 1 / self._scale)[1:])

    def closePath(self) -> None:
        if len(contour := self.contours[-1]) > 1 and contour[0] == contour[-1]:
            contour.pop()

    def _to_font_units(self, length: float) -> int:
        units = round(length * self._scale)
        return (
            units
            if -_MAX_COORDINATE < units < _MAX_COORDINATE
            else _MAX_COORDINATE
            if units > 0
            else -_MAX_COORDINATE
        )
