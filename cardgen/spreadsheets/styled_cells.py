"""Choose the cells whose bold and italic belong on the card, not to the sheet's own layout."""

import re
from dataclasses import replace

from cardgen.spreadsheets.emphasis import StyledCell, strip_tags
from cardgen.spreadsheets.header_row import find_header
from cardgen.spreadsheets.headings import (
    classify_role,
    has_text_keyword,
    normalise_heading,
    split_language_tag,
)
from cardgen.spreadsheets.options import BACK, BACK_TEXT, TEXT, ImportOptions
from cardgen.spreadsheets.sheet import Worksheet

_SENTENCE = re.compile(r"\w[.!?\u3002]['\"\u2019\u201d\u00bb)]?$|(\S\s+\S+){4}")
_LETTER = re.compile(r"[^\W\d_]")


def select_styled_cells(sheet: Worksheet, choices: ImportOptions) -> Worksheet:
    """A style on part of a cell is kept. One on a whole cell is kept only for prose."""
    if not sheet.styled:
        return sheet
    header = find_header(sheet.rows, choices).row
    named_text_columns = {normalise_heading(name) for name in choices.columns.get(TEXT, ())}
    named_text_columns.update(
        normalise_heading(name) for name in choices.previous_columns.get(TEXT, ())
    )

    def is_printed(column: int, cell: StyledCell) -> bool:
        heading, text = header.get_cell(column), strip_tags(cell.text)
        role = classify_role(split_language_tag(heading)[0])[0]
        if role in (TEXT, BACK_TEXT) or normalise_heading(heading) in named_text_columns:
            return True
        if role not in ("", BACK):
            return False
        is_prose = has_text_keyword(heading) or _SENTENCE.search(text[-200:])
        return not cell.is_uniform or bool(is_prose and _LETTER.search(text))

    styled = {
        (row, column): cell
        for (row, column), cell in sheet.styled.items()
        if row > header.number and is_printed(column, cell)
    }
    return replace(sheet, styled=styled)
