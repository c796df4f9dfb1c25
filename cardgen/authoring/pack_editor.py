"""Writes a sheet's cards into a pack file, preserving manual edits."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cardgen.authoring.row_matching import RowSignature, match_rows
from cardgen.authoring.yaml_edits import (
    KeyPath,
    Patch,
    apply_patches,
    convert_to_block_list,
    reorder_list,
    to_plain_data,
)
from cardgen.catalog import Project
from cardgen.catalog.cards.placeholders import escape_unknown_placeholders, fill_placeholders
from cardgen.catalog.cards.shorthand import Shorthand
from cardgen.catalog.formats.project_files import CardEntry, ImportEntry, PackFile
from cardgen.catalog.linked.card_data import CardIdAllocator, EntryData
from cardgen.spreadsheets.emphasis import strip_tags
from cardgen.spreadsheets.options import ART, BACK, COPIES, FRAME, NAME, NO_COLUMN, TEXT
from cardgen.spreadsheets.reader import SHEET_FIELD, ParsedSpreadsheet

_REMOVED_ROW = 0  # the row of a card that the sheet no longer has
_BACK_COLUMN_KEYS = (NAME, TEXT, ART, FRAME)  # the keys that a column headed Back may set


@dataclass
class ImportChanges:
    added: int = 0
    changed: dict[str, list[str]] = field(default_factory=dict)  # by card: its old values
    removed: list[str] = field(default_factory=list)
    # By id: removed from the sheet, but still in the pack.
    retained: dict[str, str] = field(default_factory=dict)
    # Copied manually, with another card's `row`.
    duplicated: list[str] = field(default_factory=list)

    @property
    def is_lossy(self) -> bool:
        return bool(self.removed or self.retained or any(self.changed.values()))


class PackEditor:
    def __init__(
        self, project: Project, pack_id: str, entry: PackFile, spreadsheet: ParsedSpreadsheet
    ) -> None:
        self._project, self._entry, self._spreadsheet = project, entry, spreadsheet
        previous_import = entry.imported or ImportEntry()
        self._previous_roles = {
            r for r, names in previous_import.columns.items() if names != (NO_COLUMN,)
        }
        self._previous_fields = previous_import.fields
        others = (card for card in project.cards.values() if card.pack != pack_id)
        taken = {
            *project.gaps.missing_cards,
            *(i for card in others for i in (card.id, card.family)),
        }
        self._ids = CardIdAllocator(pack_id, taken - {""}, (card.id for card in entry.cards))
        self.changes = ImportChanges()
        self._patches: dict[KeyPath, Patch] = {}
        self._order: list[int | EntryData] = []

    def update_cards(self, cards: Sequence[EntryData], referenced_ids: Collection[str]) -> None:
        """The sheet's cards come first, in its order, and then the manually written ones."""
        entries, records = self._entry.cards, self._spreadsheet.records
        imported = [index for index, entry in enumerate(entries) if entry.row is not None]
        pairs = match_rows(
            [
                RowSignature(r.row, keys[NAME], r.get_cell(TEXT), keys.get(ART, ""), r.fields)
                for r, keys in zip(records, cards, strict=True)
            ],
            [self._build_signature(entries[index]) for index in imported],
            self._spreadsheet.tables[0].id_field,
        )
        for position, (record, keys) in enumerate(zip(records, cards, strict=True)):
            if position in pairs:
                self._update_card(imported[pairs[position]], keys, record.row)
            else:
                new = {"id": self._ids.allocate_id(record, position + 1), **keys, "row": record.row}
                self._order.append(new | ({COPIES: record.copies} if COPIES in keys else {}))
                self.changes.added += 1
        matched = {imported[index] for index in pairs.values()}
        rows = Counter(_get_row_key(entries[index]) for index in matched)
        manual_indices = [index for index, entry in enumerate(entries) if entry.row is None]
        for index in (index for index in imported if index not in matched):
            entry = entries[index]
            if entry.row != _REMOVED_ROW and rows[_get_row_key(entry)]:
                self._patches["cards", index] = Patch(row=None)
                self.changes.duplicated.append(self._get_card_name(entry))
                manual_indices.append(index)
            elif self._is_all_from_sheet(entry) and entry.id not in referenced_ids:
                self.changes.removed.append(self._get_card_name(entry))
            else:
                if entry.row != _REMOVED_ROW:
                    self._patches["cards", index] = Patch({COPIES: 0, "row": _REMOVED_ROW})
                self.changes.retained[entry.id] = self._get_card_name(entry)
                self._order.append(index)
            rows[_get_row_key(entry)] += 1
        self._order += sorted(manual_indices)

    def render_text(self, old_text: str, header_patch: Patch) -> str:
        """`header_patch` changes the pack's keys above `cards`."""
        data = to_plain_data(self._entry.source)
        if isinstance(data.get("cards"), dict):
            data["cards"] = [data["cards"]]
        text = apply_patches(
            convert_to_block_list(old_text, "cards"), data, self._patches, before_key="row"
        )
        text = apply_patches(text, data, {(): header_patch}, before_key="cards")
        is_same_order = self._order == list(range(len(self._entry.cards)))
        return text if is_same_order else reorder_list(text, "cards", self._order)

    def get_expected_cards(self) -> list[EntryData]:
        """The cards that the new text must parse to."""
        return [
            self._patches.get(("cards", item), Patch()).apply_to(self._entry.cards[item].source)
            if isinstance(item, int)
            else item
            for item in self._order
        ]

    def _is_all_from_sheet(self, entry: CardEntry) -> bool:
        keys = {
            "id",
            "row",
            "fields",
            NAME,
            *(role.partition("_")[0] for role in self._previous_roles),
        }
        return entry.source.keys() <= keys and entry.fields.keys() <= {*self._previous_fields}

    def _get_card_name(self, entry: CardEntry) -> str:
        return self._fill_placeholders(entry, entry.name) or entry.id

    def _fill_placeholders(self, entry: CardEntry, text: str) -> str:
        if (card := self._project.cards.get(entry.id)) and card.spec.effect:
            with suppress(ValueError):
                return fill_placeholders(text, dict(card.values))
        return text

    def _build_signature(self, entry: CardEntry) -> RowSignature:
        is_numbered = entry.name.removeprefix("Card ").isdecimal() and "-card-" in f"-{entry.id}"
        return RowSignature(
            entry.row or 0,
            "" if is_numbered else self._fill_placeholders(entry, entry.name),
            strip_tags(self._fill_placeholders(entry, entry.text)),
            entry.art.file if entry.art else "",
            {key: strip_tags(value) for key, value in entry.fields.items() if value},
        )

    def _update_card(self, index: int, keys: EntryData, row: int) -> None:
        """Set the keys that the sheet provides now or provided at the previous import."""
        entry = self._entry.cards[index]
        roles = {
            *self._spreadsheet.roles,
            *self._previous_roles,
            *([COPIES] * (entry.row == _REMOVED_ROW)),
        }
        patch = Patch()
        for key in (key for key in (NAME, TEXT) if key in roles):
            new, old = keys.get(key, ""), getattr(entry, key)
            if (new or key == TEXT) and new not in (old, self._fill_placeholders(entry, old)):
                patch[key] = self._escape_braces(entry, new) or None
        if COPIES in roles and (copies := int(keys.get(COPIES, 1))) != entry.copies.fixed:
            patch[COPIES] = copies
        simple = [key for key in roles if key not in (NAME, TEXT, COPIES) and BACK not in key]
        patch |= _diff_keys(entry.source, keys, sorted(simple))
        fields = dict.fromkeys((*self._spreadsheet.labels, *self._previous_fields))
        patch["fields"] = _diff_keys(entry.fields, keys.get("fields", {}), fields)
        patch[BACK] = _diff_back(entry.source.get(BACK), keys.get(BACK), roles)
        patch = Patch({k: v for k, v in patch.items() if v != {} and v != entry.source.get(k, ...)})
        if patch:
            name = self._get_card_name(entry)
            name += f" ({entry.id})" * (name in self.changes.changed)
            self.changes.changed[name] = _describe_old_values(entry.source, patch)
        if row != entry.row:
            patch["row"] = row
        if patch:
            self._patches["cards", index] = patch
        self._order.append(index)

    def _escape_braces(self, entry: CardEntry, text: str) -> str:
        """On a card with an effect, unescaped braces would be parsed as placeholders."""
        card = self._project.cards.get(entry.id)
        if not (entry.effect or (card and card.spec.effect)):
            return text
        values = card.values if card else {}
        return Shorthand(self._project.shorthand).transform_literal_text(
            text, lambda s: escape_unknown_placeholders(s, values)
        )


def _get_row_key(entry: CardEntry) -> tuple[str | None, int | None]:
    return entry.fields.get(SHEET_FIELD), entry.row


def _diff_keys(old: Mapping[str, Any], new: Mapping[str, Any], keys: Collection[str]) -> Patch:
    patch = Patch()
    for key in keys:
        old_value, value = old.get(key), new.get(key)
        if key == ART and value and isinstance(old_value, dict):  # preserve the user's custom fit
            patch |= {ART: Patch(file=value)} if old_value.get("file") != value else {}
        elif ((old_value.strip() if isinstance(old_value, str) else old_value) or None) != value:
            patch[key] = value
    return patch


def _diff_back(old: Any, new: Any, roles: Collection[str]) -> Any:
    imported_keys = [role.partition("_")[2] for role in roles if role.startswith(f"{BACK}_")]
    imported_keys += _BACK_COLUMN_KEYS if BACK in roles else ()
    if isinstance(new, str) or (isinstance(old, str) and (new or BACK in roles)):
        return new
    if not imported_keys or isinstance(old, str):
        return Patch()
    old, new = old or {}, new or {}
    patch = _diff_keys(old, new, sorted(imported_keys))
    if TEXT in patch and not old.get(TEXT):
        patch |= {key: value for key, value in new.items() if key not in old}
    elif TEXT in patch and not new.get(TEXT):  # removing its text removes the second face
        patch |= {key: None for key in (FRAME, "two_sided") if key in old and key not in new}
    return patch


def _describe_old_values(old: Mapping[str, Any], patch: Patch) -> list[str]:
    descriptions = []
    for key, value in patch.items():
        if isinstance(value, Patch):
            descriptions += _describe_old_values(old.get(key) or {}, value)
        elif old.get(key):
            text = " ".join(str(to_plain_data(old[key])).split())
            descriptions.append(f"{key} was '{text[:50]}{'...' * (len(text) > 50)}'")
    return descriptions
