"""Outlines as the path operators of PDF."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from cardgen.faces.icons import ICON_GRID_SIZE, Point, get_icon_outline
from cardgen.faces.marks import Box, Outline

_KAPPA = 0.5523  # Bézier handle length for a quarter circle, in radii
_ICON_SPAN = ICON_GRID_SIZE * 0.86
_MAX_ICON_SCALE = 1.45


def format_numbers(*values: float) -> str:
    return " ".join([f"{value:.2f}" for value in values])


def build_rectangle_path(box: Box) -> str:
    return f"{format_numbers(box.left, box.top, box.width, box.height)} re"


def build_polygon_path(corners: Sequence[Point], radius: float = 0) -> str:
    """Return a closed path.

    Each corner is rounded, starting `radius` away from it along both edges.
    """
    operators = []
    for index, corner in enumerate(corners):
        operator_name = "l" if index else "m"
        if not radius:
            operators.append(f"{format_numbers(*corner)} {operator_name}")
            continue
        start = _move_towards(corner, corners[index - 1], radius)
        end = _move_towards(corner, corners[(index + 1) % len(corners)], radius)
        handles = (
            *_interpolate_point(start, corner, _KAPPA),
            *_interpolate_point(end, corner, _KAPPA),
        )
        operators.append(
            f"{format_numbers(*start)} {operator_name} {format_numbers(*handles, *end)} c"
        )
    return " ".join(operators) + " h"


def build_arc_path(box: Box, start: float, sweep: float, tilt: float = 0) -> str:
    """Part of the box's ellipse, in degrees clockwise from the top, tilted about its centre."""
    sine, cosine = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))

    def compute_point(angle: float, tangent_offset: float = 0) -> Point:
        x = (math.sin(angle) + tangent_offset * math.cos(angle)) * box.width / 2
        y = (tangent_offset * math.sin(angle) - math.cos(angle)) * box.height / 2
        return box.x + x * cosine - y * sine, box.y + x * sine + y * cosine

    count = math.ceil(sweep / 90)
    step, angle = math.radians(sweep / count), math.radians(start)
    handle = 4 / 3 * math.tan(step / 4)
    operators = [f"{format_numbers(*compute_point(angle))} m"]
    for _ in range(count):
        first, angle = compute_point(angle, handle), angle + step
        operators.append(
            f"{format_numbers(*first, *compute_point(angle, -handle), *compute_point(angle))} c"
        )
    return " ".join(operators)


@cache
def build_icon_path(name: str) -> str:
    """Return the path of an icon, centred on the origin.

    Small icons are enlarged, so that all have a similar visual size.
    """
    ends = [segment[-1] for contour in get_icon_outline(name) for segment in contour] or [(0, 0)]
    xs, ys = zip(*ends, strict=True)
    bounds = Box(min(xs), min(ys), max(xs), max(ys))
    scale = min(_MAX_ICON_SCALE, max(1, _ICON_SPAN / max(bounds.width, bounds.height, 1)))
    operators = []
    for contour in get_icon_outline(name):
        for index, segment in enumerate(contour):
            operator_name = "m" if index == 0 else "l" if len(segment) == 1 else "c"
            points = (value * scale for x, y in segment for value in (x - bounds.x, bounds.y - y))
            operators.append(f"{format_numbers(*points)} {operator_name}")
        operators.append("h")
    return " ".join(operators)


@lru_cache(maxsize=2048)
def build_outline_path(outline: Outline) -> str:
    return SHAPES[outline.shape](outline)


def _interpolate_point(start: Point, end: Point, proportion: float) -> Point:
    return start[0] + (end[0] - start[0]) * proportion, start[1] + (end[1] - start[1]) * proportion


def _move_towards(start: Point, end: Point, distance: float) -> Point:
    return _interpolate_point(start, end, min(0.5, distance / (math.dist(start, end) or 1)))


def _fit_polygon(outline: Outline, corners: Sequence[Point]) -> str:
    """Scale `corners`, given on the square from -1 to 1, to the box of `outline`."""
    box = outline.box
    placed = [(box.x + x * box.width / 2, box.y + y * box.height / 2) for x, y in corners]
    return build_polygon_path(placed, outline.radius)


def _compute_radial_points(
    count: int, radii: Sequence[float] = (1,), phase: float = 0
) -> list[Point]:
    angles = (math.tau * (index + phase) / count for index in range(count))
    return [
        (math.sin(angle) * radii[n % len(radii)], -math.cos(angle) * radii[n % len(radii)])
        for n, angle in enumerate(angles)
    ]


def _build_rounded_rectangle(outline: Outline) -> str:
    box = outline.box
    if not outline.radius:
        return build_rectangle_path(box)
    radius = min(outline.radius, box.width / 2, box.height / 2)
    return _fit_polygon(outline._replace(radius=radius), [(-1, -1), (1, -1), (1, 1), (-1, 1)])


def _build_banner(outline: Outline) -> str:
    """A strip with pointed ends."""
    end = 1 - min(1, 0.6 * outline.box.height / outline.box.width)
    return _fit_polygon(outline, [(-1, 0), (-end, -1), (end, -1), (1, 0), (end, 1), (-end, 1)])


def _build_octagon(outline: Outline) -> str:
    return _fit_polygon(outline, _compute_radial_points(8, (1 / math.cos(math.pi / 8),), phase=0.5))


def _build_star(outline: Outline) -> str:
    points = outline.points or 12
    return _fit_polygon(
        outline, _compute_radial_points(2 * points, (1, max(0.45, 1 - 2 / points - 0.02)))
    )


def _build_shield(outline: Outline) -> str:
    box = outline.box

    def format_points(*coordinates: float) -> str:
        pairs = zip(coordinates[::2], coordinates[1::2], strict=True)
        return " ".join(
            format_numbers(box.x + x * box.width / 2, box.y + y * box.height / 2) for x, y in pairs
        )

    return (
        f"{format_points(0, -1)} m {format_points(0.25, -0.84, 0.55, -0.78, 0.88, -0.78)} c "
        f"{format_points(0.88, -0.1)} l {format_points(0.88, 0.45, 0.5, 0.8, 0, 1)} c "
        f"{format_points(-0.5, 0.8, -0.88, 0.45, -0.88, -0.1)} c {format_points(-0.88, -0.78)} l "
        f"{format_points(-0.55, -0.78, -0.25, -0.84, 0, -1)} c h"
    )


SHAPES: dict[str, Callable[[Outline], str]] = {
    "rectangle": _build_rounded_rectangle,
    "ellipse": lambda outline: build_arc_path(outline.box, 0, 360) + " h",
    "lozenge": lambda outline: _fit_polygon(outline, _compute_radial_points(4)),
    "hexagon": lambda outline: _fit_polygon(outline, _compute_radial_points(6)),
    "octagon": _build_octagon,
    "triangle": lambda outline: _fit_polygon(outline, [(0, -1), (1, 1), (-1, 1)]),
    "star": _build_star,
    "shield": _build_shield,
    "banner": _build_banner,
}
