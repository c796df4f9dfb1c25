"""Convert each spreadsheet record to the keys of a card entry."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from cardgen.catalog.cards.inks import MAX_INK_GROUPS
from cardgen.catalog.defaults import PLAIN_FRAME
from cardgen.catalog.files.paths import slugify
from cardgen.catalog.linked.images import ImageResolver
from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic
from cardgen.core.formatting import format_truncated_list
from cardgen.spreadsheets.field_names import get_canonical_name, get_category_rank
from cardgen.spreadsheets.headings import has_text_keyword
from cardgen.spreadsheets.options import (
    ART,
    BACK,
    BACK_ART,
    BACK_ICON,
    BACK_NAME,
    BACK_TEXT,
    CLASS,
    COLOUR,
    COPIES,
    FRAME,
    ICON,
    NAME,
    SIZE,
    TEXT,
    CellResolvers,
)
from cardgen.spreadsheets.private_columns import IMAGE_FILE_PATTERN
from cardgen.spreadsheets.reader import SHEET_FIELD, ParsedSpreadsheet
from cardgen.spreadsheets.records import Record

EntryData = dict[str, Any]  # as in a pack file, with every value a string

_MAX_CATEGORY_LENGTH = 24  # characters in the name of a card category
_MAX_INFERRED_GROUPS = 8
_MAX_SIMILAR_WARNINGS = 3


def convert_records(
    spreadsheet: ParsedSpreadsheet,
    resolvers: CellResolvers,
    colours: Mapping[str, str],
    images: ImageResolver,
    diagnostics: list[Diagnostic],
) -> list[EntryData]:
    """`colours` maps cell text to colour ids. The results have no `id` key."""
    backs = [record.get_cell(BACK) for record in spreadsheet.records if record.get_cell(BACK)]
    backs_are_categories = 2 * len(set(backs)) <= len(backs) and all(
        len(b) <= _MAX_CATEGORY_LENGTH for b in backs
    )
    converter = _RecordConverter(resolvers, colours, images, backs_are_categories)
    cards = [converter.convert_record(record) for record in spreadsheet.records]
    for first, *rest in converter.warnings_by_fix.values():
        if len(rest) < _MAX_SIMILAR_WARNINGS:
            diagnostics += (first, *rest)
        else:
            rows = format_truncated_list(
                [diagnostic.location.line for diagnostic in rest if diagnostic.location]
            )
            suffix = f" (and likewise in rows {rows})"
            diagnostics.append(replace(first, message=first.message + suffix))
    return cards


@dataclass
class _RecordConverter:
    resolvers: CellResolvers
    colours: Mapping[str, str]
    images: ImageResolver
    backs_are_categories: bool
    warnings_by_fix: dict[str, list[Diagnostic]] = field(default_factory=dict)

    def convert_record(self, record: Record) -> EntryData:
        keys = {
            CLASS: self.resolvers[CLASS](record.get_cell(CLASS)) or record.get_cell(CLASS),
            COPIES: str(record.copies) if COPIES in record.columns.roles else "",
            COLOUR: self.colours.get(record.get_cell(COLOUR), ""),
            FRAME: self.resolvers[FRAME](record.get_cell(FRAME)) or record.get_cell(FRAME),
            SIZE: record.get_cell(SIZE),
            ICON: self._resolve_icon(record, ICON),
            ART: self._resolve_image(record, ART),
            TEXT: record.styled_cells.get(TEXT, ""),
            BACK: self._convert_back(record),
            "fields": {**record.fields, **record.styled_fields},
        }
        return {NAME: record.get_cell(NAME)} | {key: value for key, value in keys.items() if value}

    def _convert_back(self, record: Record) -> EntryData | str:
        cell, back = record.get_cell(BACK), {}
        if cell.lower() == "same":
            return "same"
        if IMAGE_FILE_PATTERN.fullmatch(cell):
            back[ART] = self._resolve_image(record, BACK)
        elif frame := self.resolvers[FRAME](cell):
            back[FRAME] = frame
        elif self.backs_are_categories:
            back[NAME] = cell
        else:
            back[TEXT] = record.styled_cells.get(BACK, "")
        explicit_keys = {
            NAME: record.get_cell(BACK_NAME),
            TEXT: "\n".join(filter(None, (back.get(TEXT), record.styled_cells.get(BACK_TEXT)))),
            ICON: self._resolve_icon(record, BACK_ICON),
            ART: self._resolve_image(record, BACK_ART),
        }
        back = {key: value for key, value in (*back.items(), *explicit_keys.items()) if value}
        return {FRAME: PLAIN_FRAME, "two_sided": "true", **back} if TEXT in back else back

    def _resolve_icon(self, record: Record, role: str) -> str:
        cell = record.get_cell(role)
        if cell and not (icon := self.resolvers[ICON](cell)):
            fix = "add it to the project's icons directory, or use a Material Design name"
            self._add_warning(
                record, role, f"there is no icon '{cell[:60]}', so the card has none; {fix}"
            )
        return cell and icon

    def _resolve_image(self, record: Record, role: str) -> str:
        path, warning = (
            self.images.resolve_image(record.get_cell(role)) if record.get_cell(role) else ("", "")
        )
        if warning:
            self._add_warning(record, role, warning)
        return path

    def _add_warning(self, record: Record, role: str, message: str) -> None:
        diagnostic = Diagnostic(message, record.get_location(role), level="warning")
        self.warnings_by_fix.setdefault(message.rpartition(";")[2], []).append(diagnostic)


class CardIdAllocator:
    """Allocates card ids that are unique in the project."""

    def __init__(
        self, pack: str, external_ids: Collection[str], pack_card_ids: Iterable[str] = ()
    ) -> None:
        self._pack, self._external_ids = pack, external_ids
        self._used_ids = {"", *external_ids, *pack_card_ids}
        self._suffix_counters: dict[str, Iterator[int]] = {}

    def allocate_id(self, record: Record, position: int) -> str:
        spreadsheet_id = slugify(record.fields.get(record.columns.id_field, ""))
        stem = slugify(record.get_cell(NAME)) or (
            spreadsheet_id if spreadsheet_id[:1].isalpha() else f"card-{spreadsheet_id or position}"
        )
        stem = stem[: limits.MAX_ID_LENGTH // 2 + 8].strip("-_")
        if stem in self._external_ids:
            stem = f"{self._pack[:16]}-{stem}"
        candidate, numbers = stem, self._suffix_counters.setdefault(stem, count(2))
        while candidate in self._used_ids:
            candidate = f"{stem}-{next(numbers)}"
        self._used_ids.add(candidate)
        return candidate


def choose_colour_by_field(spreadsheet: ParsedSpreadsheet) -> str:
    """The low-cardinality field that best separates card categories, or an empty string."""
    ranked = []
    for position, key in enumerate(spreadsheet.labels):
        values = [record.fields[key] for record in spreadsheet.records if key in record.fields]
        rank = _rank_grouping_field(key, values, len(spreadsheet.records))
        if rank is not None and (key == SHEET_FIELD or key not in spreadsheet.hidden):
            ranked.append((rank, position, key))
    return min(ranked)[2] if ranked else ""


def _rank_grouping_field(
    key: str, values: Sequence[str], card_count: int
) -> tuple[int, int] | None:
    """Lower is better: a column with a category heading, the sheet name, any other column, then a
    single-valued or sparse category column.
    """
    groups = Counter(value.casefold() for value in values)
    if (
        not groups
        or len(groups) > MAX_INK_GROUPS
        or max(map(len, groups)) > 2 * _MAX_CATEGORY_LENGTH
    ):
        return None
    if (rank := get_category_rank(key)) is not None:
        return (0 if len(groups) > 1 and 2 * len(values) > card_count else 3), rank
    if key == SHEET_FIELD:
        return 1, 0
    is_textual = all(
        2 < len(group) <= _MAX_CATEGORY_LENGTH and group[0].isalpha() for group in groups
    )
    is_textual &= not ({"true", "false", "yes"} & groups.keys() or get_canonical_name(key))
    has_repeats = (
        1 < len(groups) <= min(_MAX_INFERRED_GROUPS, len(values) * 2 / 3)
        and len(values) > 0.8 * card_count
    )
    return (2, 0) if is_textual and has_repeats and not has_text_keyword(key) else None
