"""Rows of pieces of one size: how many fit an area, and their positions.

A piece is never scaled.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.faces.sizes import CardSize
from cardgen.sheets.geometry import EPSILON, Rect

MIN_TOKEN_BLEED = 1.0  # a thin white edge is conspicuous on a small piece
_STAGGERED_ROW_PITCH = math.sqrt(3) / 2  # for discs, in diameters


class Piece(NamedTuple):
    """A card size with its bleed, as imposed on a sheet."""

    size: CardSize
    bleed: float
    outlined: bool = False  # a cut line surrounds it

    @classmethod
    def from_size(cls, size: CardSize, bleed: float, deck_size: CardSize) -> Piece:
        """Tokens get bleed and an outline.

        Small rectangles of `deck_size` are cards, and share their cuts.
        """
        if size.disc or (size.is_token and size != deck_size):
            return cls(size, max(bleed, MIN_TOKEN_BLEED), outlined=True)
        return cls(size, bleed)

    @property
    def width(self) -> float:
        return self.size.width + 2 * self.bleed

    @property
    def height(self) -> float:
        return self.size.height + 2 * self.bleed


@dataclass(frozen=True)
class Grid:
    piece: Piece
    area: Rect  # the grid starts at its top left corner
    is_staggered: bool = False  # every second row is shifted by half a piece

    @classmethod
    def create_densest(cls, piece: Piece, area: Rect) -> Grid:
        candidates = [cls(piece, area)]
        if piece.size.disc and area.width >= 1.5 * piece.width:
            candidates.insert(0, cls(piece, area, is_staggered=True))
        return max(candidates, key=lambda grid: grid.capacity)

    @property
    def capacity(self) -> int:
        row_count = max(
            0, math.floor((self.area.height - self.piece.height) / self._row_pitch + EPSILON) + 1
        )
        return self._count_columns(0) * ((row_count + 1) // 2) + self._count_columns(1) * (
            row_count // 2
        )

    def compute_row_rects(self, count: int) -> list[Rect]:
        """Return the bounds, including bleed, of each row of the first `count` pieces."""
        rows: list[Rect] = []
        while count > 0:
            row_index, piece = len(rows), self.piece
            column_count = min(count, self._count_columns(row_index))
            x, y = (
                self.area.x + self._get_row_indent(row_index),
                self.area.y + row_index * self._row_pitch,
            )
            rows.append(Rect(x, y, column_count * piece.width, piece.height))
            count -= column_count
        return rows

    def compute_cut_rects(self, count: int) -> list[Rect]:
        """In reading order."""
        piece, size = self.piece, self.piece.size
        return [
            Rect(row.x, row.y, size.width, size.height).move_by(
                piece.bleed + column * piece.width, piece.bleed
            )
            for row in self.compute_row_rects(count)
            for column in range(round(row.width / piece.width))
        ]

    @property
    def _row_pitch(self) -> float:
        return self.piece.height * (_STAGGERED_ROW_PITCH if self.is_staggered else 1)

    def _get_row_indent(self, row: int) -> float:
        return self.piece.width / 2 * (self.is_staggered and row % 2)

    def _count_columns(self, row: int) -> int:
        return max(
            0, int((self.area.width - self._get_row_indent(row)) / self.piece.width + EPSILON)
        )
