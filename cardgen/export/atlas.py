"""Tabletop Simulator's texture atlases: the assignment of designs to cells, and the images."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from cardgen.catalog.model import Card
from cardgen.export.image_set import encode_png
from cardgen.export.services import DPI, ImageFormat
from cardgen.faces.layout import FaceSet
from cardgen.faces.marks import Face
from cardgen.faces.sizes import CardSize
from cardgen.pdf.raster import rasterise_faces

MAX_COLUMNS, MAX_ROWS = 10, 7
DESIGNS_PER_ATLAS = MAX_COLUMNS * MAX_ROWS - 1  # the last cell is reserved for the hidden face
MIN_GRID_SIZE = 2  # per axis, as Tabletop Simulator's import dialogue requires
MAX_SIDE_PIXELS = 4096


@dataclass(frozen=True)
class Atlas:
    cards: tuple[Card, ...]  # by cell
    fronts: tuple[Face, ...]
    backs: tuple[Face, ...]

    @property
    def has_unique_backs(self) -> bool:
        return len(set(self.backs)) > 1

    @property
    def grid_size(self) -> tuple[int, int]:
        """Columns and rows that make the image roughly square, which maximises the cell size."""
        cell_count = len(self.cards) + 1
        columns = max(
            MIN_GRID_SIZE, math.ceil(math.sqrt(cell_count * MAX_COLUMNS / MAX_ROWS) - 1e-9)
        )
        return columns, max(MIN_GRID_SIZE, math.ceil(cell_count / columns))


def plan_atlases(cards: Sequence[Card], faces: FaceSet) -> list[Atlas]:
    """Designs that share a back share atlases.

    The rest go in atlases that have a back for each cell.
    """
    by_back: dict[Face, list[Card]] = {}
    for card in cards:
        by_back.setdefault(faces.backs[card.id], []).append(card)
    groups = [group for group in by_back.values() if len(group) > 1]
    groups.append([group[0] for group in by_back.values() if len(group) == 1])
    chunks = (
        group[start : start + DESIGNS_PER_ATLAS]
        for group in groups
        for start in range(0, len(group), DESIGNS_PER_ATLAS)
    )
    return [
        Atlas(
            tuple(chunk),
            tuple(faces.fronts[card.id] for card in chunk),
            tuple(faces.backs[card.id] for card in chunk),
        )
        for chunk in chunks
    ]


def render_atlas(atlas: Atlas, size: CardSize) -> tuple[bytes, bytes]:
    """Return the PNG of the fronts, and that of the back or backs."""
    if atlas.has_unique_backs:
        # Any of these backs may carry information, so the hidden cell stays blank.
        return _render_sheet(atlas, atlas.fronts, None, size), _render_sheet(
            atlas, atlas.backs, None, size
        )
    back = atlas.backs[0]
    (image,) = rasterise_faces([back], _compute_cell_size((1, 1), size))
    return _render_sheet(
        atlas, atlas.fronts, None if back in atlas.fronts else back, size
    ), encode_png(image)


def _compute_cell_size(grid: tuple[int, int], size: CardSize) -> tuple[int, int]:
    width, height = ImageFormat.from_size(size, 0, DPI).pixel_size
    scale = min(1, MAX_SIDE_PIXELS // grid[0] / width, MAX_SIDE_PIXELS // grid[1] / height)
    return round(width * scale), round(height * scale)


def _render_sheet(
    atlas: Atlas, faces: Sequence[Face], hidden_face: Face | None, size: CardSize
) -> bytes:
    columns, rows = atlas.grid_size
    width, height = _compute_cell_size(atlas.grid_size, size)
    cells = dict(enumerate(faces))
    if hidden_face:
        cells[columns * rows - 1] = hidden_face
    sheet = Image.new("RGB", (columns * width, rows * height), "grey")
    for cell, image in zip(cells, rasterise_faces(cells.values(), (width, height)), strict=True):
        sheet.paste(image, (cell % columns * width, cell // columns * height))
    return encode_png(sheet)
