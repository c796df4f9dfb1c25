"""Assign each column of a sheet to a role or a field."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.core.formatting import format_list, format_truncated_list
from cardgen.spreadsheets import private_columns
from cardgen.spreadsheets.field_names import get_canonical_name, get_category_rank
from cardgen.spreadsheets.header_row import find_header
from cardgen.spreadsheets.headings import (
    ID,
    NUMBER,
    classify_role,
    find_translated_columns,
    has_text_keyword,
    normalise_heading,
    split_language_tag,
    split_words,
    to_field_key,
)
from cardgen.spreadsheets.options import (
    ART,
    BACK,
    BACK_ICON,
    BACK_TEXT,
    COLOUR,
    COPIES,
    ICON,
    MAIN_ROLES,
    NAME,
    NO_COLUMN,
    ROLES,
    TEXT,
    CellResolvers,
    ImportOptions,
)
from cardgen.spreadsheets.private_columns import IMAGE_FILE_PATTERN, matches_majority
from cardgen.spreadsheets.sheet import SheetRow, Worksheet, to_column_index, to_column_letters

_NUMBER = re.compile(r"[-+]?[0-9][0-9.,]*%?")
_ICON_NAME = re.compile(r"[A-Za-z0-9_ -]{3,}")
_NO_HEADING = "no heading"
_ROLELESS_REASONS = ("notes", "unused", private_columns.PRIVATE)
_IDENTIFIER = re.compile("[a-z][a-z0-9_]+")
_MAX_NAME_LENGTH = 40  # mean length in characters


class ColumnMapping(NamedTuple):
    sheet: Worksheet
    header: SheetRow  # empty cells and row number 0 if there is no header
    body: tuple[SheetRow, ...]
    roles: Mapping[str, tuple[int, ...]]  # only the text role has several columns
    fields: Mapping[str, int]  # by the key that frames use
    hidden: Mapping[str, str]  # private fields, each with the reason
    id_field: str = ""

    def get_heading(self, column: int) -> str:
        return _format_heading(self.header, column)

    def get_location(self, row: int, column: int) -> SourceLocation:
        letters = to_column_letters(column)
        heading = self.get_heading(column)
        return self.sheet.get_location(
            row, letters if heading == letters else f"{letters} ({heading})"
        )


def map_columns(
    sheet: Worksheet,
    options: ImportOptions,
    resolvers: CellResolvers,
    diagnostics: list[Diagnostic],
) -> ColumnMapping:
    if not sheet.rows:
        raise InputError(sheet.create_diagnostic("this sheet is empty; add a header row and cards"))
    return _ColumnMapper(sheet, options, resolvers).build_mapping(diagnostics)


def find_column(header: SheetRow, name: str, by_position: bool = True) -> int | None:
    for normalise in (str.strip, normalise_heading):
        for column, cell in enumerate(header.cells):
            if cell and normalise(cell) == normalise(name):
                return column
    if by_position and re.fullmatch("[A-Za-z]{1,2}|[1-9][0-9]{0,2}", name):
        column = int(name) - 1 if name.isdigit() else to_column_index(name)
        return column if column < len(header.cells) else None
    return None


def format_column_list(header: SheetRow, columns: Iterable[int], conjunction: str = "and") -> str:
    return format_list(
        [f"'{_format_heading(header, column)}'" for column in columns][:30], conjunction
    )


def _format_heading(header: SheetRow, column: int) -> str:
    return " ".join(header.get_cell(column).split())[:80] or to_column_letters(column)


class _ColumnMapper:
    def __init__(self, sheet: Worksheet, options: ImportOptions, resolvers: CellResolvers) -> None:
        self.sheet, self.options, self.resolvers = sheet, options, resolvers
        self.header = header = find_header(sheet.rows, options).row
        self.body = tuple(row for row in sheet.rows if row.number > header.number)
        cards = [row for row in self.body if row.cells != header.cells]
        values_by_column = {
            c: [row.get_cell(c) for row in cards if row.get_cell(c)]
            for c in range(len(header.cells))
        }
        self.values = {
            c: column_values
            for c, column_values in values_by_column.items()
            if column_values or header.cells[c]
        }
        stems, self.translated = find_translated_columns(header.cells)
        self.classifications = {
            column: _classify_column(stems.get(column, header.cells[column]), values)
            for column, values in self.values.items()
        }
        self.roles = self._get_explicit_roles()  # a role that the user disabled has no columns
        self.hide = self._find_columns(options.hide)
        self.show = self._find_columns(options.show)

    def build_mapping(self, diagnostics: list[Diagnostic]) -> ColumnMapping:
        self._check_header(diagnostics)
        for role in (role for role in ROLES if role not in self.roles):
            if matches := self._match_role_by_heading(role):
                self.roles[role] = matches
        self._infer_roles_from_values()
        fields: dict[str, int] = {}
        for column in self._get_unassigned_columns():
            key, letters = self._derive_field_key(column), to_column_letters(column).lower()
            fields[f"{key or 'column'}_{letters}" if not key or key in fields else key] = column
        hidden = {
            key: reason
            for key, column in fields.items()
            if (reason := self._find_hide_reason(column))
        }
        has_content = any(self.roles.get(role) for role in (NAME, TEXT, ART))
        if not has_content and not (fields.keys() - hidden and self._is_header_certain()):
            raise InputError(self._create_ambiguity_error())
        return ColumnMapping(
            self.sheet,
            self.header,
            self.body,
            {role: self.roles[role] for role in ROLES if self.roles.get(role)},
            fields,
            hidden,
            next((key for key, c in fields.items() if self.classifications[c][0] == ID), ""),
        )

    def _derive_field_key(self, column: int) -> str:
        """A translation's key uses its source column's role, if the heading does not indicate that
        role.
        """
        cells = self.header.cells
        stem, language = split_language_tag(cells[column])
        if (
            column in self.translated
            and to_field_key(cells[column]) not in self.options.previous_fields
        ):
            for role in (role for role in (NAME, TEXT, COLOUR) if classify_role(stem)[0] != role):
                if stem in (split_language_tag(cells[c])[0] for c in self.roles.get(role, ())[:1]):
                    return to_field_key(f"{role} {language}")
        return to_field_key(cells[column])

    def _get_unassigned_columns(self) -> list[int]:
        assigned = {column for columns in self.roles.values() for column in columns}
        return [column for column in self.values if column not in assigned]

    def _get_role_candidates(self) -> list[int]:
        """A field from a previous import remains a field, as a frame may reference it."""
        previous_fields, cells = self.options.previous_fields, self.header.cells
        excluded = {*self.hide, *self.translated}
        return [
            c
            for c in self._get_unassigned_columns()
            if c not in excluded and to_field_key(cells[c]) not in previous_fields
        ]

    def _find_columns(self, names: Iterable[str], by_position: bool = True) -> tuple[int, ...]:
        matches = (find_column(self.header, name, by_position) for name in names)
        return tuple(dict.fromkeys(column for column in matches if column is not None))

    def _get_explicit_roles(self) -> dict[str, tuple[int, ...]]:
        """The columns by role that the options specify, or that the previous import used."""
        explicit_roles: dict[str, tuple[int, ...]] = {}
        for role, names in self.options.columns.items():
            if (matches := self._find_columns(names)) or names[0].lower() == NO_COLUMN:
                explicit_roles[role] = matches
        assigned = {column for columns in explicit_roles.values() for column in columns}
        for role, names in self.options.previous_columns.items():
            matches = self._find_columns(names, by_position=all(map(str.isupper, names)))
            if names == (NO_COLUMN,) or (matches and not assigned.intersection(matches)):
                explicit_roles.setdefault(role, matches)
        return explicit_roles

    def _match_role_by_heading(self, role: str) -> tuple[int, ...]:
        ranked = sorted(
            (not self.values[column], self.classifications[column][1], column)
            for column in self._get_role_candidates()
            if self.classifications[column][0] == role
            and private_columns.classify_heading(self.header.cells[column]) not in _ROLELESS_REASONS
            and not (role in (TEXT, BACK_TEXT) and column in self.sheet.hidden_columns)
            and self._has_values_for_role(column, ICON if role == BACK_ICON else role)
        )
        columns = [column for *_, column in ranked]
        if role == COPIES:
            self._reject_ambiguous_copies(columns)
        if role == TEXT and columns:  # such as "Effect 1" and "Effect 2"
            stems = {
                c: normalise_heading(self.header.cells[c]).rstrip("0123456789") for c in columns
            }
            return tuple(sorted(c for c in columns if stems[c] == stems[columns[0]]))
        return tuple(columns[:1])

    def _has_values_for_role(self, column: int, role: str) -> bool:
        """A game may have its own classes and icons; a column of those is an ordinary field."""
        if role not in self.resolvers:
            return role in MAIN_ROLES or (role.startswith(BACK) and bool(self.values[column]))
        values = {value.casefold() for value in self.values[column]}
        recognised = sum(bool(self.resolvers[role](value)) for value in values)
        return 0 < len(values) <= recognised * (2 if role == ICON else 1)  # a card can lack an icon

    def _infer_roles_from_values(self) -> None:
        """Infer from cell values the roles that no heading determines."""
        candidates = [
            column
            for column in self._get_role_candidates()
            if self.values[column]
            and not private_columns.classify_heading(self.header.cells[column])
        ]
        image_columns = [
            column
            for column in self._get_role_candidates()
            if matches_majority(IMAGE_FILE_PATTERN, self.values[column])
            and "://" not in self.values[column][0]
            and private_columns.classify_heading(self.header.cells[column]) in ("", "a path")
        ]
        if image_columns and ART not in self.roles:
            self.roles[ART] = (image_columns[0],)
        text_columns = [
            column
            for column in candidates
            if self._find_hide_reason(column) in ("", _NO_HEADING * (column == min(self.values)))
            and not matches_majority(_NUMBER, self.values[column])
        ]
        if NAME not in self.roles and text_columns and self._is_header_certain():
            heading, names = self.header.cells[text_columns[0]], self.values[text_columns[0]]
            is_unclassified = not (
                self.classifications[text_columns[0]][0] or get_canonical_name(heading)
            )
            is_unclassified = (
                is_unclassified
                and get_category_rank(heading) is None
                and not has_text_keyword(heading)
            )
            is_distinct = len(set(names)) >= max(0.8 * len(names), 0.5 * len(self.body))
            if (
                is_unclassified
                and is_distinct
                and self._compute_mean_length(text_columns[0]) <= _MAX_NAME_LENGTH
            ):
                self.roles[NAME] = (text_columns.pop(0),)
        if TEXT not in self.roles and not self.options.has_header and text_columns:
            longest = max(text_columns, key=self._compute_mean_length)
            if matches_majority(re.compile(r"(?s).*\s.*\s.*"), self.values[longest]):
                self.roles[TEXT] = (longest,)

    def _compute_mean_length(self, column: int) -> float:
        return sum(map(len, self.values[column])) / len(self.values[column])

    def _is_header_certain(self) -> bool:
        """Whether the presumed header row is certainly a header, or certainly not one."""
        is_name_disabled = self.roles.get(NAME) == ()
        return (
            not self.options.has_header
            or is_name_disabled
            or any(map(self._is_heading, self.values))
        )

    def _is_heading(self, column: int) -> bool:
        heading = self.header.cells[column]
        has_numeric_values = matches_majority(
            _NUMBER, self.values[column]
        ) and not _NUMBER.fullmatch(heading)
        recognised = (
            self.classifications[column][0]
            or get_canonical_name(heading)
            or has_text_keyword(heading)
        )
        uses_identifiers = all(map(_IDENTIFIER.fullmatch, filter(None, self.header.cells)))
        recognised = recognised or (
            uses_identifiers and not any(map(_IDENTIFIER.fullmatch, self.values[column]))
        )
        is_short = 0 < len(heading) <= _MAX_NAME_LENGTH and not heading.endswith(".")
        return is_short and bool(
            has_numeric_values or recognised or get_category_rank(heading) is not None
        )

    def _check_header(self, diagnostics: list[Diagnostic]) -> None:
        """A first row that is a card would be lost if it were read as the header."""
        if not self.options.has_header:
            return
        preceding_rows = [row for row in self.sheet.rows if row.number < self.header.number]
        if wide_rows := [
            row for row in preceding_rows if row.filled_count >= max(self.header.filled_count, 2)
        ]:
            rows = (
                f"row{'s' * (len(wide_rows) > 1)} "
                f"{format_truncated_list([row.number for row in wide_rows])}"
            )
            message = (
                f"left out as above the header: {rows}; if there is no header, specify that with "
            )
            diagnostics.append(
                self.sheet.create_diagnostic(
                    message + self.options.no_header_option, self.header.number, "note"
                )
            )
        explicit_names = (name for names in self.options.columns.values() for name in names)
        if any(map(self._is_heading, self.values)) or self._find_columns(
            explicit_names, by_position=False
        ):
            return
        fix = f"if it is a card, specify that with {self.options.no_header_option}"
        if any(
            _NUMBER.fullmatch(self.header.cells[column]) and matches_majority(_NUMBER, values)
            for column, values in self.values.items()
        ):
            message = f"this row looks like a card, not a header; {fix}, or add a header row"
            raise InputError(
                self.sheet.create_diagnostic(f"{message} such as Name, Text", self.header.number)
            )
        if self.options.columns and not self.options.previous_columns:
            message = f"this row was read as the header; {fix}"
            diagnostics.append(self.sheet.create_diagnostic(message, self.header.number, "warning"))

    def _create_ambiguity_error(self) -> Diagnostic:
        options = self.options
        message = (
            "cannot tell which column has the names or the text among "
            f"{format_column_list(self.header, self.values)}; specify it with "
            f"{options.format_column_option(NAME)} and {options.format_column_option(TEXT)}"
        )
        if options.has_header:
            message += f", or with {options.no_header_option} if this row is a card"
        return self.sheet.create_diagnostic(message, self.header.number or None)

    def _reject_ambiguous_copies(self, copies_columns: Sequence[int]) -> None:
        """A wrong count wastes a print run, so any ambiguity is an error."""
        filled_columns = [column for column in copies_columns if self.values[column]]
        number_columns = [
            c for c in self._get_role_candidates() if self.classifications[c][0] == NUMBER
        ]
        if len(filled_columns) != 1 and (ambiguous := filled_columns or number_columns):
            first = f"'{_format_heading(self.header, ambiguous[0])}'"
            message = (
                f"cannot tell whether {format_column_list(self.header, ambiguous, 'or')} is the "
                "number of copies; specify it with "
                f"{self.options.format_column_option(COPIES, first)}, or "
                f"{self.options.format_column_option(COPIES, NO_COLUMN)} for one of each"
            )
            raise InputError(self.sheet.create_diagnostic(message, self.header.number))

    def _find_hide_reason(self, column: int) -> str:
        heading, values, kind = (
            self.header.cells[column],
            self.values[column],
            self.classifications[column][0],
        )
        if not values:
            return private_columns.REASON_EMPTY
        if column in self.hide or column in self.show:
            return private_columns.REASON_REQUESTED if column in self.hide else ""
        if column in self.sheet.hidden_columns:
            return "hidden in the sheet"
        if not heading and self.options.has_header:
            return _NO_HEADING
        if any(values == self.values[c] for c in self.roles.get(NAME, ()) if c != column):
            return "the name again"
        if kind == ID:
            return "an id"
        if kind == ART:
            return "a path"
        if column in self.translated:
            return "another language"
        if (
            kind in (ICON, BACK_ICON)
            and matches_majority(_ICON_NAME, values)
            and _is_mostly_distinct(values)
        ):
            return "names of icons that the project's icons directory lacks"
        return private_columns.classify_heading(heading) or private_columns.classify_values(
            heading, values
        )


def _is_mostly_distinct(values: Sequence[str]) -> bool:
    """A few symbols shared by many cards matter in play, and are printed as text if necessary."""
    return 2 * len(set(values)) > len(values)


def _classify_column(heading: str, values: list[str]) -> tuple[str, int]:
    """Classify `heading`, using `values` to resolve ambiguous cases."""
    kind, rank = classify_role(heading)
    numbers = [
        int(match[1]) for v in values if (match := re.fullmatch(r"([0-9]{1,9})([.,]0+)?", v))
    ]
    is_numeric = len(numbers) * 2 > len(values)
    words = split_words(heading)
    if "nombre" in words and kind in (NAME, COPIES):  # French for a count, Spanish for a name
        return (COPIES if is_numeric else NAME), 0
    if is_numeric and (kind, rank) == (NAME, 2):  # Card, or Cards
        kind = NUMBER
    if kind == NUMBER:
        is_consecutive = len(numbers) > 1 and numbers == list(
            range(numbers[0], numbers[0] + len(numbers))
        )
        is_serial = is_consecutive or len(set(numbers)) == len(numbers) > 7
        if is_serial and not {"amount", "amt", "total"} & {*words} and len(words) < 3:
            return ("" if words == ["number"] else ID), 0  # a plain Number may be a rank
        return (NUMBER if is_numeric else ""), 0
    if words == ["copy"] and not is_numeric:  # "copy" in the sense of card text
        return TEXT, 3
    # Such as a Back column with 2, meaning a move backwards.
    if is_numeric and kind not in (*MAIN_ROLES, ID):
        return "", 0
    return kind, rank
