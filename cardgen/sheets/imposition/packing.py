"""Packing of pieces of mixed sizes onto the fewest sheets, all in one orientation.

Each size has its own rows, and smaller sizes fill the space that larger ones leave, so that
guillotine cuts separate them all.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

from cardgen.catalog.formats.printer import PAPERS, format_paper_name
from cardgen.core.diagnostics import InputError
from cardgen.core.formatting import format_list
from cardgen.sheets.geometry import EPSILON, Axis, Paper, Rect
from cardgen.sheets.imposition.grid import Grid, Piece
from cardgen.sheets.imposition.margins import FOOTER_MARGIN

GUTTER = 4.0  # from a gutterfold's fold to the nearest printed area
GAP_BETWEEN_SIZES = 4.0  # for the cut marks of both


class Sheet(NamedTuple):
    slots: tuple[tuple[Piece, Rect], ...]  # each with its cut
    block: Rect  # its bounds when full; on a gutterfold, those of the fronts


class Packing(NamedTuple):
    paper: Paper
    fold: Axis | None
    sheets: tuple[Sheet, ...]


def pack_pieces(paper: str, counts: Mapping[Piece, int], folded: bool = False) -> Packing:
    """Among the arrangements that need the fewest sheets, choose the best for the most common
    piece.
    """
    most_common = max(counts, key=lambda piece: (not piece.outlined, counts[piece]))
    is_plain = len(counts) == 1 and not most_common.outlined
    margins = _list_margin_options(is_plain)
    arrangements = sorted(
        _list_arrangements(paper, folded),
        key=lambda arrangement: -arrangement.compute_capacity(most_common),
    )
    candidates = [
        (arrangement, partial_sheets)
        for backfill in (False, True)[: len(counts)]
        for arrangement in arrangements
        for margin in margins
        if (partial_sheets := _fill_sheets(arrangement.get_area(*margin), counts, backfill))
        is not None
    ]
    if not candidates:
        raise InputError(_format_no_fit_error(paper, list(counts), folded))
    arrangement, partial_sheets = min(candidates, key=lambda candidate: len(candidate[1]))
    return Packing(
        arrangement.paper, arrangement.fold, tuple(map(arrangement.position_sheet, partial_sheets))
    )


def pack_full_sheets(paper: str, piece: Piece) -> dict[Paper, Sheet]:
    """Return a full sheet of `piece` for each orientation of `paper` that it fits."""
    sheets = {}
    for arrangement in _list_arrangements(paper, folded=False):
        grids = (
            Grid.create_densest(piece, arrangement.get_area(*margin))
            for margin in _list_margin_options(not piece.outlined)
        )
        if (grid := max(grids, key=lambda grid: grid.capacity)).capacity:
            sheets[arrangement.paper] = arrangement.position_sheet(
                _PartialSheet([], [(grid, grid.capacity)])
            )
    return sheets


def _list_margin_options(is_plain: bool) -> list[tuple[float, float]]:
    """Return margins in order of preference: space is reserved for the footer, and sheet edges left
    blank, if that adds no sheet.
    """
    return [(0, 0)] if is_plain else [(0, FOOTER_MARGIN), (FOOTER_MARGIN, 0), (0, 0)]


@dataclass
class _PartialSheet:
    """A sheet while it is being filled."""

    free_areas: list[Rect]
    groups: list[tuple[Grid, int]] = field(default_factory=list)

    def place_pieces(self, piece: Piece, requested_count: int) -> int:
        """Place up to `requested_count` pieces, and return the number placed."""
        remaining = requested_count
        free_areas: list[Rect] = []
        for area in self.free_areas:
            if (
                remaining
                and piece.width <= area.width + EPSILON
                and piece.height <= area.height + EPSILON
            ):
                grid = Grid.create_densest(piece, area)
                count = min(remaining, grid.capacity)
                self.groups.append((grid, count))
                free_areas += _iter_free_areas(area, grid.compute_row_rects(count))
                remaining -= count
            else:
                free_areas.append(area)
        self.free_areas = free_areas
        return requested_count - remaining


class _Arrangement(NamedTuple):
    paper: Paper
    fold: Axis | None

    def get_area(self, margin_x: float = 0, margin_y: float = 0) -> Rect:
        """Return the area for fronts, with `margin_x` and `margin_y` removed from both sides."""
        printable = self.paper.printable_area
        width, height = printable.width - 2 * margin_x, printable.height - 2 * margin_y
        width = width / 2 - GUTTER if self.fold == "vertical" else width
        return Rect(0, 0, width, height / 2 - GUTTER if self.fold == "horizontal" else height)

    def compute_capacity(self, piece: Piece) -> int:
        return Grid.create_densest(piece, self.get_area()).capacity

    def position_sheet(self, partial_sheet: _PartialSheet) -> Sheet:
        """Centre the pieces on the page, or align them with the fold."""
        first = partial_sheet.groups[0][0]
        rows = [
            row
            for grid, n in (*partial_sheet.groups, (first, first.capacity))
            for row in grid.compute_row_rects(n)
        ]
        covered = reduce(Rect.union, rows)
        block = self.paper.centre_rect(covered.width, covered.height)
        if self.fold == "vertical":
            block = block.move_by(-block.width / 2 - GUTTER, 0)
        elif self.fold == "horizontal":
            block = block.move_by(0, -block.height / 2 - GUTTER)
        slots = (
            (grid.piece, cut.move_by(block.x, block.y))
            for grid, count in partial_sheet.groups
            for cut in grid.compute_cut_rects(count)
        )
        return Sheet(tuple(slots), block)


def _list_arrangements(paper: str, folded: bool) -> list[_Arrangement]:
    folds: tuple[Axis | None, ...] = ("horizontal", "vertical") if folded else (None,)
    return [
        _Arrangement(orientation, fold)
        for fold in folds
        for orientation in Paper.get_orientations(paper)
    ]


def _fill_sheets(
    area: Rect, counts: Mapping[Piece, int], backfill: bool
) -> list[_PartialSheet] | None:
    """With `backfill`, a size may use any previous sheet, not only the last."""
    partial_sheets: list[_PartialSheet] = []
    for piece in sorted(counts, key=lambda piece: -piece.width * piece.height):
        if not Grid.create_densest(piece, area).capacity:
            return None
        remaining = counts[piece]
        for partial_sheet in partial_sheets if backfill else partial_sheets[-1:]:
            remaining -= partial_sheet.place_pieces(piece, remaining) if remaining else 0
        while remaining:
            partial_sheets.append(_PartialSheet([area]))
            remaining -= partial_sheets[-1].place_pieces(piece, remaining)
    return partial_sheets


def _iter_free_areas(area: Rect, rows: list[Rect]) -> Iterator[Rect]:
    """Yield the free areas beside the rows, beside a short last row, and below all the rows."""
    covered, last = reduce(Rect.union, rows), rows[-1]
    free_left, free_top = covered.right + GAP_BETWEEN_SIZES, covered.bottom + GAP_BETWEEN_SIZES
    if len(rows) > 1 and last.right < covered.right - EPSILON:
        last_row_top = rows[-2].bottom
        yield Rect.from_edges(free_left, area.y, area.right, last_row_top)
        yield Rect.from_edges(
            last.right + GAP_BETWEEN_SIZES,
            last_row_top + GAP_BETWEEN_SIZES,
            area.right,
            last.bottom,
        )
    else:
        yield Rect.from_edges(free_left, area.y, area.right, covered.bottom)
    yield Rect.from_edges(area.x, free_top, area.right, area.bottom)


def _format_no_fit_error(paper: str, pieces: list[Piece], folded: bool) -> str:
    def can_fit(name: str, pieces: list[Piece]) -> bool:
        return any(
            all(map(arrangement.compute_capacity, pieces))
            for arrangement in _list_arrangements(name, folded)
        )

    def describe_piece(piece: Piece) -> str:
        description = f"a {piece.size.display_name} card"
        description += f" with {piece.bleed:g} mm of bleed" if piece.bleed else ""
        return description + " and its back" * folded

    description = format_list(
        (describe_piece(piece) for piece in pieces if not can_fit(paper, [piece])), "or"
    )
    if not description:
        widest = max(pieces, key=lambda piece: piece.width)
        tallest = max(pieces, key=lambda piece: piece.height)
        description = (
            f"both {describe_piece(widest)} and {describe_piece(tallest)} with its pages one way "
            "round"
        )
    larger = [name for name in PAPERS if can_fit(name, pieces)]
    hint = f"--paper {' or '.join(larger)}" if larger else "a smaller size, or --layout single"
    hint += ", or print the sizes apart with --only" * (len(pieces) > 1)
    return f"{format_paper_name(paper)} paper has no room for {description}; use {hint}"
