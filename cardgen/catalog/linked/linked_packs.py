"""Populate a pack that has a `spreadsheet` key with that file's cards, as if they were written in
the pack.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.catalog import defaults
from cardgen.catalog.cards.field_display import format_field_label
from cardgen.catalog.files.entries import validate_entry
from cardgen.catalog.files.nodes import NodeKey, YamlList, YamlMap, YamlNode
from cardgen.catalog.files.paths import resolve_project_path, slugify
from cardgen.catalog.formats.project_files import PackFile, ProjectFile
from cardgen.catalog.linked.card_data import (
    CardIdAllocator,
    EntryData,
    choose_colour_by_field,
    convert_records,
)
from cardgen.catalog.linked.images import ImageResolver
from cardgen.catalog.linked.palette import match_colours, to_palette_entry
from cardgen.catalog.linked.resolvers import build_cell_resolvers
from cardgen.catalog.model import Colour
from cardgen.core.diagnostics import (
    Diagnostic,
    InputError,
    SourceLocation,
    describe_unknown,
    has_errors,
)
from cardgen.core.formatting import format_list
from cardgen.spreadsheets.options import ALL_SHEETS, COLOUR, NAME, NO_COLUMN, ImportOptions
from cardgen.spreadsheets.private_columns import REASON_EMPTY, REASON_REQUESTED
from cardgen.spreadsheets.reader import ParsedSpreadsheet, parse_spreadsheet
from cardgen.spreadsheets.records import Record

_MERGED_KEYS = ("fields", "back")


class SpreadsheetLink(NamedTuple):
    """A pack's own keys, and the spreadsheet from which its cards are yet to be read."""

    pack: PackFile
    file: Path
    options: ImportOptions
    overrides: tuple[Any, ...] = ()  # the pack's `cards`, which are partial entries
    image_root: Path | None = None  # the directory of its images, if outside the project


def read_link(
    data: YamlMap, directory: Path, diagnostics: list[Diagnostic]
) -> SpreadsheetLink | None:
    raw_cards = data.pop("cards", None) or []
    pack = validate_entry(PackFile, data, diagnostics)
    if pack is None or not pack.spreadsheet:
        return None
    try:
        file = resolve_project_path(directory, pack.spreadsheet)
        if not os.path.isfile(file):  # noqa: PTH113 - never raises
            raise ValueError(
                f"there is no '{pack.spreadsheet}'; give its path from {directory.name}"
            )
    except ValueError as error:
        message = str(error).replace("art/dragon.png", "cards.xlsx")
        diagnostics.append(pack.create_diagnostic(f"spreadsheet: {message}", "spreadsheet"))
        return None
    options = ImportOptions(
        columns={role: names for role, names in pack.columns.items() if names},
        sheets=pack.sheets or (ALL_SHEETS,),
        encoding=pack.encoding,
        has_header=pack.header,
        hide=pack.hide,
        in_pack=True,
    )
    return SpreadsheetLink(
        pack, file, options, tuple(raw_cards if isinstance(raw_cards, list) else [raw_cards])
    )


def populate_pack(
    pack_id: str,
    link: SpreadsheetLink,
    directory: Path,
    game: ProjectFile,
    other_packs: Iterable[PackFile],
    diagnostics: list[Diagnostic],
) -> tuple[PackFile, ParsedSpreadsheet] | None:
    """None if the spreadsheet has any error, as a pack with a missing card must not be printed."""
    other_packs, data = list(other_packs), link.pack.source
    resolvers = build_cell_resolvers(
        directory, {entry.id: entry.name or entry.id for entry in game.classes}
    )
    initial_count = len(diagnostics)
    try:
        spreadsheet = parse_spreadsheet(link.file, link.options, resolvers, diagnostics)
    except InputError as error:
        diagnostics += error.diagnostics
        return None
    if has_errors(diagnostics[initial_count:]):
        return None

    declared = (*game.colours, *(c for pack in (*other_packs, link.pack) for c in pack.palette))
    known = {
        c.id: Colour(id=c.id, name=c.name or defaults.id_to_title(c.id), hex=c.hex)
        for c in declared
    }
    cells = (record.get_cell(COLOUR) for record in spreadsheet.records)
    colours, new_colours, _ = match_colours(cells, known, (c.hex for c in link.pack.palette))
    images = ImageResolver(
        link.image_root or directory, Path(os.path.realpath(link.file.parent)), pack_id
    )
    id_allocator = CardIdAllocator(pack_id, _collect_card_ids(game, other_packs))
    cards = YamlList(data.file, data.lines.get("cards", 1), data, "cards")
    keys = convert_records(spreadsheet, resolvers, colours, images, diagnostics)
    for position, (record, card_data) in enumerate(zip(spreadsheet.records, keys, strict=True), 1):
        cards.append_value(
            _build_card_node(
                {"id": id_allocator.allocate_id(record, position), **card_data}, record, cards
            ),
            record.row,
        )
    _apply_overrides(link, cards, spreadsheet.records, diagnostics)
    data.set_value("cards", cards, cards.line)
    if new_colours:
        palette = [*(c.source for c in link.pack.palette), *map(to_palette_entry, new_colours)]
        data.set_value("palette", palette, data.lines.get("palette", 1))
    for key, value in _merge_display_keys(link, spreadsheet).items():
        data.set_value(key, value, data.lines.get(key, 1))
    if link.options.in_pack and link.pack.show is None:
        diagnostics += _report_hidden_columns(link, spreadsheet)
    pack = validate_entry(PackFile, data, diagnostics)
    return (pack, spreadsheet) if pack else None


def build_display_keys(
    spreadsheet: ParsedSpreadsheet, columns: Mapping[str, tuple[str, ...]]
) -> EntryData:
    """The pack keys that control how the spreadsheet's fields are displayed.

    `columns` is the user's role mapping.
    """
    is_colour_disabled = [name.lower() for name in columns.get(COLOUR, ())] == [NO_COLUMN]
    has_colours = any(record.get_cell(COLOUR) for record in spreadsheet.records)
    return {
        "show": spreadsheet.visible_fields,
        "labels": {
            key: format_field_label(label) if label else ""
            for key, label in spreadsheet.labels.items()
        },
        "colour_by": ""
        if is_colour_disabled or has_colours
        else choose_colour_by_field(spreadsheet),
    }


def _merge_display_keys(link: SpreadsheetLink, spreadsheet: ParsedSpreadsheet) -> EntryData:
    display_keys, pack = build_display_keys(spreadsheet, link.options.columns), link.pack
    explicit_keys = pack.model_fields_set - {"labels"}
    return {k: v for k, v in display_keys.items() if k not in explicit_keys} | {
        "labels": display_keys["labels"] | pack.labels
    }


def _report_hidden_columns(
    link: SpreadsheetLink, spreadsheet: ParsedSpreadsheet
) -> list[Diagnostic]:
    hidden = [
        f"'{spreadsheet.get_label(key)}' ({reason})"
        for key, reason in spreadsheet.hidden.items()
        if reason not in (REASON_REQUESTED, REASON_EMPTY)
        and any(key in columns.fields for columns in spreadsheet.tables)
    ]
    message = (
        f"not shown: {format_list(hidden)}; list them under `hide` to confirm, or list every "
        "column to print under `show`"
    )
    return [link.pack.create_diagnostic(message, "spreadsheet", level="note")] if hidden else []


def _collect_card_ids(game: ProjectFile, packs: list[PackFile]) -> set[str]:
    entries = [*game.colour_set, *(entry for pack in packs for entry in pack.cards)]
    families = [*game.colour_set, *(entry for entry in entries if entry.each_colour)]
    colours = {colour.id for colour in game.colours}
    colours.update(c for pack in packs for c in (*pack.colours, *(c.id for c in pack.palette)))
    members = {f"{colour}-{entry.id}" for colour in colours for entry in families}
    return {entry.id for entry in entries} | members


def _build_card_node(keys: EntryData, record: Record, cards: YamlList) -> YamlMap:
    """Each value records its cell, so that diagnostics can name it."""

    def build_node(values: EntryData, parent: YamlNode, key: NodeKey) -> YamlMap:
        mapping = YamlMap(record.columns.sheet.file, record.row, parent, key)
        mapping.locations[None] = record.get_location(str(key))
        for name, value in values.items():
            mapping.set_value(
                name,
                build_node(value, mapping, name) if isinstance(value, dict) else value,
                record.row,
            )
            role = f"back_{name}" if key == "back" else name
            mapping.locations[name] = (
                record.get_location(field=name) if key == "fields" else record.get_location(role)
            )
        return mapping

    return build_node(keys, cards, len(cards))


def _apply_overrides(
    link: SpreadsheetLink, cards: YamlList, records: Iterable[Record], diagnostics: list[Diagnostic]
) -> None:
    by_id: dict[str, list[YamlMap]] = defaultdict(list)
    by_name: dict[str, list[YamlMap]] = defaultdict(list)
    by_spreadsheet_id: dict[str, list[YamlMap]] = defaultdict(list)
    for card, record in zip(cards, records, strict=True):
        by_id[card["id"]].append(card)
        by_name[_normalise_name(card[NAME])].append(card)
        by_spreadsheet_id[slugify(record.fields.get(record.columns.id_field, ""))].append(card)
    for entry in link.overrides:
        card_id, name = (entry.get(k) if isinstance(entry, YamlMap) else None for k in ("id", NAME))
        card_id, name = (
            identifier if isinstance(identifier, str) else "" for identifier in (card_id, name)
        )
        if not (card_id or name):
            message = "cards: each entry needs the `name` or `id` of the row that it adds keys to"
            owner = entry if isinstance(entry, YamlMap) else link.pack.source
            diagnostics.append(owner.create_diagnostic(message))
            continue
        name_matches = by_name.get(_normalise_name(name)) if name else None
        id_matches = slugify(card_id) and (
            by_id.get(slugify(card_id)) or by_spreadsheet_id.get(slugify(card_id))
        )
        matches = (
            name_matches
            if name_matches and not (id_matches and len(name_matches) > 1)
            else id_matches
        )
        if not matches:
            noun, identifier, known = ("name", name, by_name) if name else ("id", card_id, by_id)
            message = (
                f"no row of {link.file.name} has this: "
                f"{describe_unknown(noun, identifier, filter(None, known))} (a card that is not "
                "in the sheet goes in another pack)"
            )
            diagnostics.append(entry.create_diagnostic(message))
        for card in matches or ():
            # If the name identifies the row, the entry may assign it another id.
            skipped = {NAME, *(["id"] if id_matches else [])} if name_matches else {"id"}
            _merge_entry(card, entry, skipped, diagnostics)


def _merge_entry(
    card: YamlMap, entry: YamlMap, skipped: set[str], diagnostics: list[Diagnostic]
) -> None:
    for raw_key, value in entry.items():
        key = COLOUR if raw_key == "color" else raw_key
        if key in skipped or value is None:
            continue
        if (
            key in _MERGED_KEYS
            and isinstance(value, YamlMap)
            and isinstance(card.get(key), YamlMap)
        ):
            _merge_entry(card[key], value, set(), diagnostics)
            continue
        if key != "id" and card.get(key) not in (None, "", value):
            cell: SourceLocation = card.get_location(key)
            message = f"'{key}' here replaces the sheet's ({cell.cell}); remove one of the two"
            diagnostics.append(entry.create_diagnostic(message, raw_key, level="warning"))
        card.set_value(key, value, entry.lines[raw_key])
        card.locations[key] = entry.get_location(raw_key)


def _normalise_name(name: str) -> str:
    return " ".join(name.casefold().split())
