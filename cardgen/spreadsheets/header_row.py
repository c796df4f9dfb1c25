"""Detect a sheet's header row."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from cardgen.spreadsheets.headings import classify_role, normalise_heading
from cardgen.spreadsheets.options import MAIN_ROLES, NO_COLUMN, ImportOptions
from cardgen.spreadsheets.sheet import HEADER_SEARCH_ROWS, SheetRow, Worksheet


class HeaderRow(NamedTuple):
    row: SheetRow
    role_count: int


def find_header(rows: Sequence[SheetRow], options: ImportOptions) -> HeaderRow:
    """The row that names the most roles. Title rows above it are narrower, or name fewer."""
    first_rows = rows[:HEADER_SEARCH_ROWS]
    if not options.has_header:
        return HeaderRow(SheetRow(0, ("",) * max(len(row.cells) for row in rows)), 0)
    explicit_columns = {**options.previous_columns, **options.columns}
    roles_by_heading = {
        normalise_heading(name): role for role, names in explicit_columns.items() for name in names
    }
    roles_by_heading.pop(NO_COLUMN, None)
    max_width = max(row.filled_count for row in first_rows)
    best = HeaderRow(
        next(
            row for row in first_rows if row.filled_count >= min(max_width, max(2, max_width / 2))
        ),
        0,
    )
    for previous_row, row in zip((None, *first_rows), first_rows, strict=False):
        role_count = _count_roles(row, roles_by_heading)
        if (
            role_count == 1
            and previous_row
            and previous_row.number + 1 == row.number
            and previous_row.filled_count >= row.filled_count
        ):
            continue  # a single word such as Effect among similar rows belongs to a card
        # In a two-row header, merged cells repeat the upper row's headings in the lower row.
        is_lower_row = (
            row.number == best.row.number + 1 and row.filled_count > best.row.filled_count
        )
        is_wider = row.filled_count >= 2 * best.row.filled_count or is_lower_row
        if best.role_count > 1 and not is_lower_row:
            break
        if role_count > best.role_count or (is_wider and role_count == best.role_count > 0):
            best = HeaderRow(row, role_count)
    return best


def split_tables(sheet: Worksheet, options: ImportOptions) -> list[Worksheet]:
    """Split `sheet` wherever a header with different columns starts a new table."""
    header = find_header(sheet.rows, options) if sheet.rows else None
    if not header or not header.role_count:
        return [sheet]
    known = {
        normalise_heading(cell) for cell in header.row.cells if classify_role(cell)[0] in MAIN_ROLES
    }
    starts, current, max_length = [0], header.row, max(map(len, header.row.cells))
    for index, row in enumerate(sheet.rows):
        short_cells = (cell for cell in row.cells if 0 < len(cell) <= max_length)
        if row.number <= header.row.number or not known.intersection(
            map(normalise_heading, short_cells)
        ):
            continue
        differs = list(map(normalise_heading, row.cells)) != list(
            map(normalise_heading, current.cells)
        )
        if differs and row.filled_count > 1 and _count_roles(row, {}) >= min(2, header.role_count):
            starts, current = [*starts, index], row
    parts = [
        replace(sheet, rows=sheet.rows[start:end], last_row=sheet.rows[end].number - 1)
        for start, end in pairwise(starts)
    ]
    return [*parts, replace(sheet, rows=sheet.rows[starts[-1] :])]


def _count_roles(row: SheetRow, roles_by_heading: Mapping[str, str]) -> int:
    return len(
        {
            roles_by_heading.get(normalise_heading(cell)) or classify_role(cell)[0]
            for cell in row.cells
        }
        & {*MAIN_ROLES}
    )
