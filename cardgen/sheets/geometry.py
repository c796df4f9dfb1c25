"""Rectangles and pages, in millimetres from the page's top left corner."""

from typing import Literal, NamedTuple

from cardgen.catalog.formats.printer import PAPERS

UNPRINTABLE_MARGIN = 6.35  # the widest edge that a home printer cannot print
EPSILON = 1e-6  # so that an exact fit is not lost to rounding

Axis = Literal["vertical", "horizontal"]
Point = tuple[float, float]
LineSegment = tuple[float, float, float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def from_edges(cls, left: float, top: float, right: float, bottom: float) -> Rect:
        return cls(left, top, right - left, bottom - top)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        return (
            (self.x, self.y),
            (self.right, self.y),
            (self.right, self.bottom),
            (self.x, self.bottom),
        )

    def move_by(self, dx: float, dy: float) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def expand_by(self, amount: float) -> Rect:
        return Rect(
            self.x - amount, self.y - amount, self.width + 2 * amount, self.height + 2 * amount
        )

    def union(self, other: Rect) -> Rect:
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)


class Paper(NamedTuple):
    """A page size in one orientation."""

    width: float
    height: float

    @classmethod
    def get_orientations(cls, name: str) -> tuple[Paper, Paper]:
        """Portrait, then landscape."""
        short, long = PAPERS[name]
        return cls(short, long), cls(long, short)

    @property
    def orientation(self) -> str:
        return "landscape" if self.width > self.height else "portrait"

    @property
    def printable_area(self) -> Rect:
        return Rect(0, 0, self.width, self.height).expand_by(-UNPRINTABLE_MARGIN)

    def centre_rect(self, width: float, height: float) -> Rect:
        return Rect((self.width - width) / 2, (self.height - height) / 2, width, height)

    def compute_clearance(self, rect: Rect) -> float:
        """Return the shortest distance from `rect` to an edge of the page."""
        return min(rect.x, rect.y, self.width - rect.right, self.height - rect.bottom)

    def get_flip_axis(self, flip: str) -> Axis:
        """The line about which a printer turns the sheet over."""
        long_edges_are_the_sides = self.orientation == "portrait"
        return "vertical" if long_edges_are_the_sides == (flip == "long") else "horizontal"

    def mirror_rect(self, rect: Rect, axis: Axis) -> Rect:
        """Return the position behind `rect` when the page is flipped or folded about its central
        `axis`.
        """
        if axis == "vertical":
            return Rect(self.width - rect.right, rect.y, rect.width, rect.height)
        return Rect(rect.x, self.height - rect.bottom, rect.width, rect.height)
