"""The keys that an import writes above `cards`: the cards' source and their appearance."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardgen.authoring.destination import ImportDestination
from cardgen.authoring.yaml_edits import Patch, apply_patches, to_plain_data
from cardgen.catalog import Colour
from cardgen.catalog.cards.field_display import format_field_label
from cardgen.catalog.cards.inks import resolve_inks
from cardgen.catalog.linked.linked_packs import build_display_keys
from cardgen.catalog.linked.palette import to_palette_entry
from cardgen.spreadsheets.headings import to_field_key
from cardgen.spreadsheets.options import CLASS, COPIES, FRAME, NO_COLUMN, SIZE, ImportOptions
from cardgen.spreadsheets.private_columns import REASON_EMPTY, REASON_REQUESTED
from cardgen.spreadsheets.reader import ParsedSpreadsheet

_EXTRA_KEYS_COMMENT = """\
# To give a row more keys, such as an effect, name it here:
# cards:
#   - name: The name in the sheet
#     effect: [skip]
"""


def build_header_patch(
    destination: ImportDestination,
    spreadsheet: ParsedSpreadsheet,
    options: ImportOptions,
    new_colours: Sequence[Colour],
) -> Patch:
    """On a repeated import, only what the sheet has gained or lost is changed."""
    pack, old, appearance = (
        destination.entry,
        to_plain_data(destination.entry.source),
        build_display_keys(spreadsheet, options.columns),
    )
    keys = Patch()
    if not pack.imported or pack.show is not None or options.hide or options.show:
        keys["show"] = _list_shown_fields(destination, spreadsheet, options)
        labels = {
            key: appearance["labels"][key] for key in keys["show"] if key in spreadsheet.labels
        }
        keys["labels"] = Patch(
            {k: v for k, v in labels.items() if v != format_field_label(k) and k not in pack.labels}
        )
    colour_by = pack.colour_by if pack.imported else appearance["colour_by"]
    keys |= {
        "colour_by": colour_by or None,
        "inks": _assign_new_inks(destination, spreadsheet, colour_by),
    }
    if new_colours:
        keys["palette"] = [
            *(to_plain_data(c.source) for c in pack.palette),
            *map(to_palette_entry, new_colours),
        ]
    keys["imported"] = _build_import_record(destination, spreadsheet, options)
    return Patch({k: v for k, v in keys.items() if v != {} and _to_parsed_form(v) != old.get(k)})


def render_linked_pack(
    destination: ImportDestination,
    spreadsheet: ParsedSpreadsheet,
    options: ImportOptions,
    new_colours: Sequence[Colour],
) -> str:
    """The text stores the user's options, and the inferred settings that later edits of the sheet
    must not change.
    """
    columns = dict(options.columns)
    for sheet in spreadsheet.tables:
        for role in sheet.roles.keys() & {COPIES, CLASS, FRAME, SIZE}:
            columns.setdefault(role, (sheet.get_heading(sheet.roles[role][0]),))
    colour_by = build_display_keys(spreadsheet, options.columns)["colour_by"]
    auto_hidden = [
        key
        for key, reason in spreadsheet.hidden.items()
        if reason not in (REASON_EMPTY, REASON_REQUESTED)
    ]
    keys = {
        "spreadsheet": _format_spreadsheet_path(destination, spreadsheet),
        "sheets": list(options.sheets),
        "encoding": options.encoding,
        "columns": {role: _unwrap_single(names) for role, names in sorted(columns.items())},
        "hide": [*options.hide, *map(spreadsheet.get_label, auto_hidden)],
        "show": spreadsheet.visible_fields if options.show else [],
        "colour_by": colour_by,
        "inks": dict(_assign_new_inks(destination, spreadsheet, colour_by)),
        "palette": [to_palette_entry(colour) for colour in new_colours],
    }
    patch = Patch({key: value for key, value in keys.items() if value})
    patch |= {} if options.has_header else {"header": False}
    return apply_patches(destination.text, {}, {(): patch}, before_key="") + _EXTRA_KEYS_COMMENT


def list_withheld_columns(
    destination: ImportDestination, spreadsheet: ParsedSpreadsheet, options: ImportOptions
) -> list[str]:
    """The new columns, if a hidden column was removed: one of them may be that column renamed."""
    pack, requested = destination.entry, {to_field_key(name) for name in options.show}
    if not pack.imported or pack.show is None:
        return []
    removed_hidden = (
        {*pack.imported.fields} - spreadsheet.labels.keys() - {*map(to_field_key, pack.show)}
    )
    return [
        key
        for key in spreadsheet.visible_fields
        if removed_hidden and key not in (*pack.imported.fields, *requested)
    ]


def _list_shown_fields(
    destination: ImportDestination, spreadsheet: ParsedSpreadsheet, options: ImportOptions
) -> list[str]:
    pack = destination.entry
    if not pack.imported or pack.show is None:
        return spreadsheet.visible_fields
    known, requested = {*pack.imported.fields}, {to_field_key(name) for name in options.show}
    dropped = known - spreadsheet.labels.keys() | {
        k for k, v in spreadsheet.hidden.items() if v == REASON_REQUESTED
    }
    retained = [name for name in pack.show if to_field_key(name) not in dropped]
    withheld = list_withheld_columns(destination, spreadsheet, options)
    added = (
        key
        for key in spreadsheet.visible_fields
        if (key not in known and key not in withheld) or key in requested
    )
    return retained + [key for key in added if key not in map(to_field_key, retained)]


def _assign_new_inks(
    destination: ImportDestination, spreadsheet: ParsedSpreadsheet, colour_by: str
) -> Patch:
    key = to_field_key(colour_by)
    values = [record.fields[key] for record in spreadsheet.records if key in record.fields]
    in_use = {v: ink for pack in destination.project.packs.values() for v, ink in pack.inks.items()}
    inks = resolve_inks(values, destination.entry.inks, in_use)
    names = {value.casefold(): value for value in reversed(values)}
    existing_inks = {value.casefold() for value in destination.entry.inks}
    return Patch({names[value]: ink for value, ink in inks.items() if value not in existing_inks})


def _build_import_record(
    destination: ImportDestination, spreadsheet: ParsedSpreadsheet, options: ImportOptions
) -> dict[str, Any]:
    specified = {**options.previous_columns, **options.columns}
    columns: dict[str, Any] = {
        role: NO_COLUMN for role, names in specified.items() if names[0].lower() == NO_COLUMN
    }
    for sheet in reversed(spreadsheet.tables):
        for role, role_columns in sheet.roles.items():
            columns[role] = _unwrap_single(
                [_replace_unprintable(sheet.get_heading(column)) for column in role_columns]
            )
    sheets = list(map(_replace_unprintable, spreadsheet.sheet_names))
    previous_fields = destination.entry.imported.fields if destination.entry.imported else ()
    source = {
        "file": _replace_unprintable(spreadsheet.file.name),
        "path": _format_spreadsheet_path(destination, spreadsheet),
        "digest": spreadsheet.digest,
        "sheets" if len(sheets) > 1 else "sheet": _unwrap_single(sheets),
        "encoding": options.encoding,
        "columns": columns,
        # A column that is still empty is new when it is first filled, and is shown from then on.
        "fields": [
            k
            for k in spreadsheet.labels
            if spreadsheet.hidden.get(k) != REASON_EMPTY or k in previous_fields
        ],
    }
    return {k: v for k, v in source.items() if v} | (
        {} if options.has_header else {"header": False}
    )


def _format_spreadsheet_path(destination: ImportDestination, spreadsheet: ParsedSpreadsheet) -> str:
    file = Path(os.path.realpath(spreadsheet.file))
    same_drive = file.anchor == destination.project.directory.anchor
    return _replace_unprintable(
        Path(
            os.path.relpath(file, destination.project.directory) if same_drive else file
        ).as_posix()
    )


def _unwrap_single(names: Sequence[str]) -> str | list[str]:
    return names[0] if len(names) == 1 else list(names)


def _to_parsed_form(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _to_parsed_form(item) for key, item in value.items()}
    return "false" if value is False else value


def _replace_unprintable(name: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in name)
