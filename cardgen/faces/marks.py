"""A laid-out face: a list of marks that can be drawn without further layout.

Lengths are in points from the top left corner of the cut, with y downwards. The `repr` of the
marks, including their class and field names, is hashed into the digests that manifests store.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from cardgen.faces.sizes import CardSize
from cardgen.faces.text.shaping import GlyphRun
from cardgen.faces.text.typefaces import Typeface


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def expand_by(self, amount: float) -> Box:
        return Box(self.left - amount, self.top - amount, self.right + amount, self.bottom + amount)

    @classmethod
    def from_centre(cls, x: float, y: float, width: float, height: float) -> Box:
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def move_by(self, dx: float, dy: float) -> Box:
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def clip_to(self, other: Box) -> Box:
        return Box(
            *map(max, self[:2], other[:2], strict=False),
            *map(min, self[2:], other[2:], strict=False),
        )

    def scale_by(self, factor: float) -> Box:
        """The result is rounded, so that a face's digest does not depend on
        floating-point error.
        """
        return Box(*(round(edge * factor, 2) + 0.0 for edge in self))

    def contains(self, other: Box, tolerance: float = 0.05) -> bool:
        return (
            other.left >= self.left - tolerance
            and other.top >= self.top - tolerance
            and other.right <= self.right + tolerance
            and other.bottom <= self.bottom + tolerance
        )

    def overlaps(self, other: Box, tolerance: float = 0.05) -> bool:
        return (
            min(self.right, other.right) - max(self.left, other.left) > tolerance
            and min(self.bottom, other.bottom) - max(self.top, other.top) > tolerance
        )


class Outline(NamedTuple):
    """A named shape stretched to fill a box."""

    shape: str
    box: Box
    radius: float = 0  # of its corners
    points: int = 0  # of a star or a polygon


class Shape(NamedTuple):
    outline: Outline
    fill: str
    stroke: str = ""
    line: float = 0


class Ring(NamedTuple):
    """A band inside the edge of `box`, divided into one equal arc per colour."""

    box: Box
    colours: tuple[str, ...]
    line: float


class Orbit(NamedTuple):
    """The ellipse of a box, tilted about its centre."""

    box: Box
    colour: str
    line: float
    tilt: float


class Pattern(NamedTuple):
    """A motif repeated over an outline, spreading from a centre."""

    motif: str
    outline: Outline
    colour: str
    centre: tuple[float, float]
    step: float
    icon: str = ""


class Icon(NamedTuple):
    name: str
    x: float  # of its centre
    y: float
    size: float
    colour: str
    upside_down: bool = False


class TextRun(NamedTuple):
    typeface: Typeface
    text: str
    x: float
    y: float  # of its baseline
    glyph_runs: tuple[GlyphRun, ...]  # from left to right

    def __repr__(self) -> str:
        """Part of a face's digest, which manifests store."""
        glyphs = "".join([glyph_run.signature for glyph_run in self.glyph_runs])
        return f"Run(typeface={self.typeface}, text={self.text!r}, x={self.x}, y={self.y}){glyphs}"


class Text(NamedTuple):
    runs: tuple[TextRun, ...]
    size: float
    colour: str
    tracking: float = 0  # ems


class ColourGlyph(NamedTuple):
    typeface: Typeface
    id: int
    colour: str  # the text colour, which some of its layers may use


@dataclass(frozen=True)
class Source:
    """A validated image file, or a glyph of a colour font."""

    fingerprint: str
    file: Path = field(repr=False, compare=False)
    width: int  # pixels, after EXIF rotation
    height: int
    # These fields are represented by `fingerprint` in a face's digest.
    is_vector: bool = field(default=False, repr=False)  # if so, the size is nominal
    is_icon: bool = field(default=False, repr=False)
    tint: str = field(default="", repr=False)  # a colour that replaces all of its colours
    dilation: int = field(default=0, repr=False)  # dilation radius in pixels
    # Height excluding transparent margins.
    content_height_ratio: float = field(default=1, repr=False)
    warning: str = field(default="", repr=False)
    glyph: ColourGlyph | None = field(default=None, repr=False)

    def with_tint(self, colour: str) -> Source:
        return replace(self, fingerprint=self.fingerprint + colour, tint=colour)

    def dilate_by(self, amount: int) -> Source:
        """Dilate by `amount` pixels. A negative `amount` reverses an earlier dilation."""
        return replace(
            self,
            fingerprint=f"{self.fingerprint}{amount:+}",
            dilation=self.dilation + amount,
            width=self.width + 2 * amount,
            height=self.height + 2 * amount,
        )


class Picture(NamedTuple):
    source: Source
    box: Box  # of the whole image
    window: Outline  # the clipping outline
    washed: bool = False  # lightened to save ink

    @classmethod
    def from_box(cls, source: Source, box: Box) -> Picture:
        return cls(source, box, Outline("rectangle", box))


class Halo(NamedTuple):
    """An outline around text and icons, drawn beneath them."""

    around: tuple[Text | Icon | Shape, ...]
    colour: str
    width: float


class Turned(NamedTuple):
    """Marks rotated by 180 degrees about the card's centre."""

    marks: tuple[Mark, ...]


Mark = Shape | Ring | Orbit | Pattern | Icon | Text | Picture | Halo | Turned


@dataclass(frozen=True)
class Face:
    """One side of a card. Faces with the same `digest` look the same and are equal."""

    digest: str
    size: CardSize = field(compare=False)
    marks: tuple[Mark, ...] = field(compare=False, repr=False)
    background: str = field(compare=False)  # the colour at its edge
    text: str = field(compare=False)
    boxes: tuple[tuple[str, Box], ...] = field(default=(), compare=False, repr=False)
    content_hash: str = field(default="", compare=False)  # independent of the layout

    @property
    def images(self) -> list[Picture]:
        return list(_iter_image_marks(self.marks))


def _iter_image_marks(marks: tuple[Mark, ...]) -> Iterator[Picture]:
    for mark in marks:
        if isinstance(mark, Picture):
            yield mark
        elif isinstance(mark, Turned):
            yield from _iter_image_marks(mark.marks)


def create_face(size: CardSize, marks: tuple[Mark, ...], background: str, text: str) -> Face:
    hash_input = repr((float(size.width), float(size.height), marks)) + " round" * size.disc
    return Face(hashlib.sha256(hash_input.encode()).hexdigest()[:16], size, marks, background, text)
