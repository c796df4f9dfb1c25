"""Positions of the cut marks of a page."""

from collections.abc import Iterable, Iterator, Sequence

from cardgen.sheets.geometry import EPSILON, LineSegment, Rect
from cardgen.sheets.imposition.layouts import Placement
from cardgen.sheets.imposition.margins import TICK_LENGTH

TICK_GAP = 0.5  # between a card and a tick
OTHER_SIZE_CLEARANCE = 2.0  # between a tick and the printed area of another size
CROSS_ARM_LENGTH = 1.0

Span = tuple[float, float]


def compute_ticks(placements: Sequence[Placement], block: Rect, bounds: Rect) -> list[LineSegment]:
    """Return lines that extend each straight cut beyond its piece, stopping short of the next
    piece.

    On a partly filled page of one size they are repeated where a full page would end, to give a
    ruler two distant points. On a page of mixed sizes they are not, as such a cut might cross a
    piece.
    """
    pieces = dict.fromkeys(placement.piece for placement in placements)
    if len(pieces) == 1:
        (piece,) = pieces
        return (
            []
            if piece.size.disc
            else _compute_size_ticks(placements, piece.bleed, block, bounds, True)
        )
    lines = []
    for piece in (piece for piece in pieces if not piece.size.disc):
        same_size = [placement for placement in placements if placement.piece == piece]
        obstacles = [
            p.cut.expand_by(p.piece.bleed + OTHER_SIZE_CLEARANCE)
            for p in placements
            if p.piece != piece
        ]
        obstacles += map(_compute_exclusion_zone, same_size)  # one size may occupy several regions
        for line in _compute_size_ticks(
            same_size, piece.bleed, block, bounds, repeat_at_edges=False
        ):
            lines += _subtract_rects(line, obstacles)
    return lines


def _compute_exclusion_zone(placement: Placement) -> Rect:
    # Printer drift can move any part of a back's bleed onto the card, so it must have no marks.
    bleed = placement.piece.bleed
    return placement.cut.expand_by(
        max(TICK_GAP, bleed / 3) if placement.is_cutting_side else bleed + TICK_GAP
    )


def _compute_size_ticks(
    placements: Sequence[Placement], bleed: float, block: Rect, bounds: Rect, repeat_at_edges: bool
) -> list[LineSegment]:
    horizontal_edges: list[tuple[float, Span]] = []
    vertical_edges: list[tuple[float, Span]] = []
    for placement in placements:
        cut, zone = placement.cut, _compute_exclusion_zone(placement)
        horizontal_edges += [(y, (zone.x, zone.right)) for y in (cut.y, cut.bottom)]
        vertical_edges += [(x, (zone.y, zone.bottom)) for x in (cut.x, cut.right)]
    inner, outer = block.expand_by(TICK_GAP), block.expand_by(TICK_LENGTH)
    x_margins = (max(outer.x, bounds.x), inner.x), (inner.right, min(outer.right, bounds.right))
    y_margins = (max(outer.y, bounds.y), inner.y), (inner.bottom, min(outer.bottom, bounds.bottom))
    length = TICK_LENGTH + bleed
    return [
        (a, y, b, y)
        for y, (a, b) in _iter_axis_ticks(horizontal_edges, *x_margins, length, repeat_at_edges)
    ] + [
        (x, a, x, b)
        for x, (a, b) in _iter_axis_ticks(vertical_edges, *y_margins, length, repeat_at_edges)
    ]


def _subtract_rects(line: LineSegment, rects: Sequence[Rect]) -> list[LineSegment]:
    """Return the parts of a horizontal or vertical `line` that lie outside `rects`."""
    parts = [line]
    for rect in rects:
        previous_parts, parts = parts, []
        for a, b, c, d in previous_parts:
            if c <= rect.x or a >= rect.right or d <= rect.y or b >= rect.bottom:
                parts.append((a, b, c, d))
            elif b == d:
                parts += [(a, b, rect.x, d)] * (a < rect.x)
                parts += [(rect.right, b, c, d)] * (rect.right < c)
            else:
                parts += [(a, b, c, rect.y)] * (b < rect.y)
                parts += [(a, rect.bottom, c, d)] * (rect.bottom < d)
    return parts


def compute_crosses(placements: Sequence[Placement]) -> list[LineSegment]:
    """Return corner crosses for butted cards.

    The first cut removes the ticks, but these remain until the last.

    A back gets none: they would drift off its corners and mark the card.
    """
    butted = (
        placement
        for placement in placements
        if placement.is_cutting_side and not placement.piece.bleed
    )
    corners = (corner for placement in butted for corner in placement.cut.corners)
    return [
        line
        for x, y in sorted({(round(x, 4), round(y, 4)) for x, y in corners})
        for line in (
            (x - CROSS_ARM_LENGTH, y, x + CROSS_ARM_LENGTH, y),
            (x, y - CROSS_ARM_LENGTH, x, y + CROSS_ARM_LENGTH),
        )
    ]


def _iter_axis_ticks(
    edges: Iterable[tuple[float, Span]],
    first_margin: Span,
    last_margin: Span,
    length: float,
    repeat_at_edges: bool,
) -> Iterator[tuple[float, Span]]:
    """Yield the ticks along one axis: in both margins, and at each end of each excluded span."""
    cuts: dict[float, set[Span]] = {}
    for line, span in edges:
        cuts.setdefault(round(line, 4), set()).add(span)
    for line, spans in sorted(cuts.items()):
        starts, ends = zip(*sorted(spans), strict=True)
        tick_spans = [first_margin, last_margin] if repeat_at_edges else []
        for previous, start in zip((first_margin[0], *ends), starts, strict=False):
            tick_spans.append((max(previous, start - length), start))
        for end, following in zip(ends, (*starts[1:], last_margin[1]), strict=True):
            tick_spans.append((end, min(following, end + length)))
        yield from ((line, span) for span in _merge_spans(tick_spans))


def _merge_spans(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(span for span in spans if span[1] - span[0] > EPSILON):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged
