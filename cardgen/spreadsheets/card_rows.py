"""Distinguish card rows from section headings, totals and placeholders."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from cardgen.core.diagnostics import Diagnostic
from cardgen.core.formatting import format_truncated_list
from cardgen.spreadsheets.columns import ColumnMapping
from cardgen.spreadsheets.headings import has_text_keyword, split_words
from cardgen.spreadsheets.options import ART, BACK_ART, BACK_TEXT, COPIES, NAME, TEXT
from cardgen.spreadsheets.sheet import SheetRow

# Three digits after a point or comma may mean thousands, so they are rejected.
_COUNT = re.compile(r"[x\u00d7+']? ?(\d{1,20})(?:[.,](?:0{1,2}|0{4,}))? ?[x\u00d7]?", re.IGNORECASE)
_TOTAL_LABELS = {
    "total",
    "totals",
    "totale",
    "totaal",
    "sum",
    "summe",
    "gesamt",
    "somme",
    "suma",
    "razem",
}
_DECORATED = re.compile(r"([-=*#/_~\u2013\u2014]){2}.*|# .*|.*:")


def parse_row_copies(columns: ColumnMapping, row: SheetRow) -> int | None:
    """None if the cell is not a count.

    Uses the unformatted value, as a format may show 3 as "3 cards" or 0 as blank.
    """
    column = columns.roles.get(COPIES, (-1,))[0]
    cell = columns.sheet.unformatted.get((row.number, column), "")
    match = _COUNT.fullmatch(cell or (row.get_cell(column) if column >= 0 else "") or "1")
    return int(match[1]) if match else None


def select_card_rows(columns: ColumnMapping, diagnostics: list[Diagnostic]) -> list[SheetRow]:
    """Appends one note to `diagnostics` for each reason why rows are skipped."""
    headings, placeholders = (
        set(_find_section_headings(columns)),
        set(_find_placeholder_rows(columns)),
    )
    cards: list[SheetRow] = []
    skipped_rows: dict[str, list[SheetRow]] = defaultdict(list)
    for row in columns.body:
        if reason := _find_skip_reason(row, columns, cards):
            skipped_rows[reason].append(row)
        elif row.number in headings:
            skipped_rows["a section heading"].append(row)
        elif row.number in placeholders:
            skipped_rows["a placeholder with no name, text or image"].append(row)
        else:
            cards.append(row)
    sheet = columns.sheet
    for reason, rows in skipped_rows.items():
        message = (
            f"left out as {reason}: {_format_rows(rows, include_text=rows[0].number in headings)}"
        )
        fix = "; to make such a row a card, fill in another cell" * (rows[0].number in headings)
        diagnostics.append(sheet.create_diagnostic(message + fix, level="note"))
    if hidden := [row for row in cards if row.number in sheet.hidden_rows]:
        message = f"hidden or filtered out, but still in the deck: {_format_rows(hidden)}"
        fix = "to leave a card out, give it 0 copies"
        diagnostics.append(sheet.create_diagnostic(f"{message}; {fix}", level="note"))
    single_cell_rows = [row for row in cards if row.filled_count == 1]
    if (
        single_cell_rows
        and columns.header.filled_count > 2
        and 2 * len(single_cell_rows) < len(cards)
    ):
        message = f"only one cell is filled in {_format_rows(single_cell_rows, include_text=True)}"
        diagnostics.append(
            sheet.create_diagnostic(
                f"{message}; delete any row that is not a card", level="warning"
            )
        )
    return cards


def _format_rows(rows: list[SheetRow], include_text: bool = False) -> str:
    names = [
        f"{row.number} ('{max(row.cells)[:40]}')" if include_text else row.number for row in rows
    ]
    return f"row{'s' * (len(rows) > 1)} {format_truncated_list(names)}"


def _find_skip_reason(
    row: SheetRow, columns: ColumnMapping, preceding_cards: list[SheetRow]
) -> str:
    header_matches = (
        row.get_cell(c).lower() == cell.lower() for c, cell in enumerate(columns.header.cells)
    )
    if all(header_matches) and columns.header.filled_count > 1:
        return "a repeat of the header"
    if all(re.fullmatch(r"|[-=`_]{3,}", cell) for cell in row.cells):
        return "a mere line"
    if row is columns.body[-1] and len(columns.body) > 2 and COPIES in columns.roles:
        texts = (cell for cell in row.cells if not re.fullmatch(r"-?[0-9.,]*", cell))
        words = {word for cell in texts for word in split_words(cell)}
        labelled = bool(words & _TOTAL_LABELS) and words <= _TOTAL_LABELS | {"grand", "cards"}
        total = sum(parse_row_copies(columns, card) or 0 for card in preceding_cards)
        if (labelled or not words) and parse_row_copies(columns, row) == total:
            return "the total of the rows above"
    return ""


def _find_section_headings(columns: ColumnMapping) -> Iterator[int]:
    """A card may have only a name, so a single-cell row needs further evidence to count as a
    heading.
    """
    body, label_column_count = columns.body, _count_label_columns(columns)
    multi_cell_rows = [row for row in body if row.filled_count > 1]
    single_cell_rows = [
        (row, before)
        for before, row, after in zip((columns.header, *body), body, body[1:], strict=False)
        if row.filled_count == 1
        and after.filled_count > 1
        and not any(row.cells[label_column_count:])
    ]
    if not single_cell_rows:
        return
    always_filled = {
        c
        for c in range(len(columns.header.cells))
        if all(row.get_cell(c) for row in multi_cell_rows)
    }
    always_filled -= {*columns.roles.get(NAME, ())}
    lacks_required_cells = len(always_filled) > 1 or bool(
        always_filled.intersection(columns.roles.get(COPIES, ()))
    )
    # Blank rows indicate a heading only if they do not separate all rows.
    has_adjacent_rows = any(b.number == a.number + 1 for a, b in pairwise(body))
    separated_rows = {
        row.number
        for row, before in single_cell_rows
        if before is columns.header or (has_adjacent_rows and row.number > before.number + 1)
    }
    has_sections = len(single_cell_rows) > 1 and (
        len(separated_rows) > 1 or (single_cell_rows[0][0] is body[0] and lacks_required_cells)
    )
    for row, _ in single_cell_rows:
        is_marked = row.number in columns.sheet.spanning_rows or _DECORATED.fullmatch(
            max(row.cells)
        )
        if (
            is_marked
            or (has_sections and lacks_required_cells)
            or (row.number in separated_rows and (lacks_required_cells or has_sections))
        ):
            yield row.number


def _count_label_columns(columns: ColumnMapping) -> int:
    """The number of columns that may contain a section heading: the name column and those to its
    left.
    """
    filled = (
        c for c in range(len(columns.header.cells)) if any(r.get_cell(c) for r in columns.body)
    )
    return 1 + (columns.roles[NAME][0] if NAME in columns.roles else next(filled, 0))


def _find_placeholder_rows(columns: ColumnMapping) -> list[int]:
    roles = (NAME, TEXT, ART, BACK_TEXT, BACK_ART)
    visible_columns = [
        column for key, column in columns.fields.items() if key not in columns.hidden
    ]
    content_columns = [column for role in roles for column in columns.roles.get(role, ())]
    content_columns += [
        column for column in visible_columns if has_text_keyword(columns.header.get_cell(column))
    ]
    contentless_rows = [row for row in columns.body if not any(map(row.get_cell, content_columns))]
    value_columns = [
        *visible_columns,
        *(
            c
            for role, role_columns in columns.roles.items()
            if role != COPIES
            for c in role_columns
        ),
    ]
    # In a sheet without names, a card may have only a suit and a rank.
    value_counts = Counter(tuple(map(row.get_cell, value_columns)) for row in contentless_rows)
    if NAME not in columns.roles:
        min_filled = 1 if len(value_counts) > 2 or not content_columns else 2
        cards = {
            k
            for k, rows in value_counts.items()
            if sum(map(bool, k)) >= min_filled and (min_filled < 2 or rows < 3)
        }
        contentless_rows = [
            row for row in contentless_rows if tuple(map(row.get_cell, value_columns)) not in cards
        ]
    return [row.number for row in contentless_rows]
