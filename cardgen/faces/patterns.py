"""Background pattern motifs.

Each is anchored to a centre, so adding bleed extends it without moving it.
"""

import math
from collections.abc import Callable, Iterator

from cardgen.faces.icons import Point
from cardgen.faces.marks import Box
from cardgen.faces.paths import (
    build_arc_path,
    build_polygon_path,
    build_rectangle_path,
    format_numbers,
)

ICON_SIZE_RATIO = 0.4  # of a pattern's step
ICON_MOTIF = "icons"


def iter_grid_points(area: Box, centre: Point, step_x: float, step_y: float) -> Iterator[Point]:
    """Yield the points of a staggered grid that covers `area`."""
    for row in _compute_index_range(area.top, area.bottom, centre[1], step_y):
        start = centre[0] + row % 2 * step_x / 2
        for column in _compute_index_range(area.left, area.right, start, step_x):
            yield start + column * step_x, centre[1] + row * step_y


def iter_icon_boxes(area: Box, centre: Point, step: float) -> Iterator[Box]:
    size = step * ICON_SIZE_RATIO
    boxes = (
        Box.from_centre(x, y, size, size) for x, y in iter_grid_points(area, centre, step, step / 2)
    )
    return filter(area.overlaps, boxes)


def _compute_index_range(low: float, high: float, origin: float, step: float) -> range:
    return range(math.floor((low - origin) / step), math.ceil((high - origin) / step) + 1)


def _compute_max_distance(area: Box, centre: Point) -> float:
    corners = ((x, y) for x in (area.left, area.right) for y in (area.top, area.bottom))
    return max(math.dist(centre, corner) for corner in corners)


def _build_circle_path(centre: Point, radius: float) -> str:
    return build_arc_path(Box(*centre, *centre).expand_by(radius), 0, 360) + " h"


def _paint_rays(area: Box, centre: Point, step: float) -> str:
    count, radius = 18, _compute_max_distance(area, centre) * 1.1

    def compute_tip(ray_index: float) -> Point:
        angle = math.tau * ray_index / count
        return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)

    return (
        " ".join(
            build_polygon_path([centre, compute_tip(n - 0.25), compute_tip(n + 0.25)])
            for n in range(count)
        )
        + " f"
    )


def _paint_ripples(area: Box, centre: Point, step: float) -> str:
    count = math.ceil(_compute_max_distance(area, centre) / step) + 1
    circles = " ".join(_build_circle_path(centre, step * n) for n in range(1, count))
    return f"{format_numbers(step / 2)} w {circles} S"


def _paint_stripes(area: Box, centre: Point, step: float) -> str:
    rise, fall = centre[1] - area.top, area.bottom - centre[1]
    bands = []
    for index in _compute_index_range(area.left - rise - step, area.right + fall, centre[0], step):
        x = centre[0] + index * step
        top, bottom = x + rise, x - fall
        corners = [(top, area.top), (top + step / 2, area.top)]
        bands.append(
            build_polygon_path([*corners, (bottom + step / 2, area.bottom), (bottom, area.bottom)])
        )
    return " ".join(bands) + " f"


def _paint_diamonds(area: Box, centre: Point, step: float) -> str:
    half_width, half_height = step / 2, step * 0.75
    centres = (
        (centre[0] + column * step, centre[1] + row * 2 * half_height)
        for row in _compute_index_range(area.top, area.bottom, centre[1], 2 * half_height)
        for column in _compute_index_range(area.left, area.right, centre[0], step)
    )
    shapes = (
        [(x, y - half_height), (x + half_width, y), (x, y + half_height), (x - half_width, y)]
        for x, y in centres
    )
    return " ".join(map(build_polygon_path, shapes)) + " f"


def _paint_triangles(area: Box, centre: Point, step: float) -> str:
    step_y = step * math.sqrt(3) / 2
    shapes = (
        [(x, y), (x + step / 2, y + step_y), (x - step / 2, y + step_y)]
        for x, y in iter_grid_points(area, centre, step, step_y)
    )
    return " ".join(map(build_polygon_path, shapes)) + " f"


def _paint_hexagons(area: Box, centre: Point, step: float) -> str:
    radius = step / math.sqrt(3) * 0.9
    angles = [math.tau * corner / 6 for corner in range(6)]
    shapes = (
        [(x + radius * math.sin(angle), y + radius * math.cos(angle)) for angle in angles]
        for x, y in iter_grid_points(area, centre, step, step * math.sqrt(3) / 2)
    )
    return " ".join(map(build_polygon_path, shapes)) + " f"


def _paint_waves(area: Box, centre: Point, step: float) -> str:
    half_wavelength, amplitude = step * 1.6, step * 0.75
    columns = _compute_index_range(
        area.left, area.right, centre[0] - half_wavelength / 2, half_wavelength
    )
    steps = [f"{format_numbers(step / 2)} w"]
    for row in _compute_index_range(area.top - step, area.bottom + step, centre[1], step):
        y = centre[1] + row * step
        steps.append(f"{format_numbers(centre[0] + (columns[0] - 0.5) * half_wavelength, y)} m")
        for column in columns:
            x, crest = (
                centre[0] + (column - 0.5) * half_wavelength,
                y + amplitude * (0.6 if column % 2 else -0.6),
            )
            controls = x + half_wavelength * 0.36, crest, x + half_wavelength * 0.64, crest
            steps.append(f"{format_numbers(*controls, x + half_wavelength, y)} c")
    return " ".join(steps) + " S"


def _paint_squares(area: Box, centre: Point, step: float) -> str:
    half_line_width = step / 28
    xs = (
        centre[0] + n * step for n in _compute_index_range(area.left, area.right, centre[0], step)
    )
    ys = (
        centre[1] + n * step for n in _compute_index_range(area.top, area.bottom, centre[1], step)
    )
    bars = [Box(x - half_line_width, area.top, x + half_line_width, area.bottom) for x in xs]
    bars += [Box(area.left, y - half_line_width, area.right, y + half_line_width) for y in ys]
    return " ".join(map(build_rectangle_path, bars)) + " f"


def _paint_dots(area: Box, centre: Point, step: float) -> str:
    dots = (
        f"{format_numbers(*point)} m {format_numbers(*point)} l"
        for point in iter_grid_points(area, centre, step, step / 2)
    )
    return f"{format_numbers(step / 4)} w 1 J {' '.join(dots)} S"


def _paint_stars(area: Box, centre: Point, step: float) -> str:
    """A star field with 180-degree rotational symmetry, so that it cannot reveal a card's
    orientation.
    """
    shapes = []
    for x, y in iter_grid_points(area.expand_by(step), centre, step, step):
        column, row = round(2 * (x - centre[0]) / step), round((y - centre[1]) / step)
        sign = -1 if (row, column) < (0, 0) else 1
        seed = sign * (column * 127.1 + row * 311.7)
        jitter_x, jitter_y, size = (math.sin(seed + salt) * 4375.85 % 1 for salt in (1, 2, 3))
        if row or column:
            x, y = (
                x + sign * (jitter_x - 0.5) * step * 0.8,
                y + sign * (jitter_y - 0.5) * step * 0.8,
            )
        outer_radius = step * (0.045 + 0.15 * size**5)
        inner_radius = max(outer_radius * 0.2, step * 0.022)
        tips = [
            (0, -outer_radius),
            (inner_radius, -inner_radius),
            (outer_radius, 0),
            (inner_radius, inner_radius),
        ]
        shapes.append(
            build_polygon_path([(x + s * dx, y + s * dy) for s in (1, -1) for dx, dy in tips])
        )
    return " ".join(shapes) + " f"


# Each function returns the PDF operators that paint its motif in the current colour.
MOTIFS: dict[str, Callable[[Box, Point, float], str]] = {
    "rays": _paint_rays,
    "ripples": _paint_ripples,
    "stripes": _paint_stripes,
    "diamonds": _paint_diamonds,
    "triangles": _paint_triangles,
    "hexagons": _paint_hexagons,
    "waves": _paint_waves,
    "squares": _paint_squares,
    "dots": _paint_dots,
    "stars": _paint_stars,
}
