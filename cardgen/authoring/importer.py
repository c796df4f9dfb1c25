"""Converts a spreadsheet into a pack and a deck, or updates them from it."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.authoring.card_references import find_card_references
from cardgen.authoring.destination import ImportDestination, open_destination
from cardgen.authoring.pack_editor import ImportChanges, PackEditor
from cardgen.authoring.pack_header import (
    build_header_patch,
    list_withheld_columns,
    render_linked_pack,
)
from cardgen.authoring.starters import SAMPLE_ID
from cardgen.catalog import Project
from cardgen.catalog.files.paths import is_inside_directory
from cardgen.catalog.linked.card_data import convert_records
from cardgen.catalog.linked.images import ImageResolver
from cardgen.catalog.linked.import_status import merge_previous_options
from cardgen.catalog.linked.palette import match_colours
from cardgen.catalog.linked.resolvers import build_cell_resolvers
from cardgen.catalog.loader import read_project
from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation, raise_on_errors
from cardgen.core.formatting import format_list
from cardgen.faces.field_visibility import collect_visible_fields
from cardgen.faces.layout import lay_out_cards
from cardgen.spreadsheets.options import ALL_SHEETS, COLOUR, CellResolvers, ImportOptions
from cardgen.spreadsheets.reader import ParsedSpreadsheet, parse_spreadsheet


@dataclass(frozen=True)
class ImportResult:
    pack: str
    pack_file: Path
    deck_file: Path | None  # None if the deck already existed
    spreadsheet: ParsedSpreadsheet
    project: Project  # reloaded after the import, if it can be read
    sample_files: tuple[Path, ...]  # the blank starter's deck and pack, if they still exist
    diagnostics: tuple[Diagnostic, ...]
    changes: ImportChanges | None = None  # None at the first import
    backup: Path | None = None
    copied_image_count: int = 0

    @property
    def total(self) -> int:
        return sum(record.copies for record in self.spreadsheet.records)


def import_sheet(
    directory: Path | None, file: Path, pack: str, options: ImportOptions
) -> ImportResult:
    """Nothing is written unless the whole sheet can be read."""
    destination, diagnostics = open_destination(directory, pack), list[Diagnostic]()
    if previous_import := destination.entry.imported:
        header, options = options.has_header, merge_previous_options(previous_import, options)
        if previous_import.file != file.name:
            options = replace(options, previous_sheets=(), has_header=header)
            message = (
                f"this pack was copied from {previous_import.file}, and now takes {file.name}'s "
                "cards"
            )
            fix = "to have both, give this one another --pack"
            diagnostics.append(
                Diagnostic(f"{message}; {fix}", SourceLocation(destination.file), level="warning")
            )
    known_names = _collect_known_names(destination.project)
    spreadsheet = _read_spreadsheet(destination, file, options, known_names, diagnostics)

    existing_pack = destination.project.packs.get(destination.pack)
    existing_art = (
        card.art.file for card in (existing_pack.cards if existing_pack else ()) if card.art
    )
    sheet_directory = Path(os.path.realpath(spreadsheet.file.parent))
    images = ImageResolver(
        destination.project.directory,
        sheet_directory,
        destination.pack,
        True,
        frozenset(filter(os.path.isfile, existing_art)),
    )
    cells = (record.get_cell(COLOUR) for record in spreadsheet.records)
    colours, palette, generated_colours = match_colours(
        cells, destination.project.colours, (colour.hex for colour in destination.entry.palette)
    )
    references = (
        find_card_references(destination.project, destination.file) if previous_import else {}
    )
    editor = PackEditor(destination.project, destination.pack, destination.entry, spreadsheet)
    editor.update_cards(
        convert_records(spreadsheet, known_names, colours, images, diagnostics), references
    )
    text = editor.render_text(
        destination.text, build_header_patch(destination, spreadsheet, options, palette)
    )
    make_backup = editor.changes.is_lossy or text.count("#") < destination.text.count("#")
    backup = destination.write_pack(
        text, images.pending_copies, editor.get_expected_cards(), make_backup
    )

    if generated_colours:
        message = (
            f"inks were chosen for {', '.join(generated_colours)}; change them under 'palette'"
        )
        diagnostics.append(Diagnostic(message, SourceLocation(destination.file), level="note"))
    if withheld := [
        spreadsheet.get_label(key)
        for key in list_withheld_columns(destination, spreadsheet, options)
    ]:
        message = (
            f"{format_list(map(repr, withheld))} may be a hidden column renamed, and is not shown"
        )
        fix = f"to show it, import again with --show '{withheld[0]}'"
        diagnostics.append(
            Diagnostic(f"{message}; {fix}", SourceLocation(destination.file), level="warning")
        )
    diagnostics += _report_cards_without_rows(destination, editor.changes, references)
    return replace(
        _build_import_result(destination, spreadsheet, diagnostics),
        changes=editor.changes if previous_import else None,
        backup=backup,
        copied_image_count=len(images.pending_copies),
    )


def link_sheet(
    directory: Path | None, file: Path, pack: str, options: ImportOptions
) -> ImportResult:
    destination = open_destination(directory, pack, is_link=True)
    if file.exists() and not is_inside_directory(file, destination.project.directory):
        message = (
            "a linked spreadsheet must be inside the project, so that the project is "
            f"self-contained; move it into {SourceLocation(destination.project.directory)}, or "
            "leave out --link"
        )
        raise InputError(Diagnostic(message, SourceLocation(file.absolute())))
    all_sheets_options = replace(options, sheets=options.sheets or (ALL_SHEETS,))
    # Loading the pack reports the same diagnostics.
    spreadsheet = _read_spreadsheet(
        destination, file, all_sheets_options, _collect_known_names(destination.project), []
    )
    cells = (record.get_cell(COLOUR) for record in spreadsheet.records)
    _, palette, _ = match_colours(cells, destination.project.colours, ())
    destination.write_pack(render_linked_pack(destination, spreadsheet, options, palette), {})
    return _build_import_result(destination, spreadsheet, [])


def _collect_known_names(project: Project) -> CellResolvers:
    return build_cell_resolvers(
        project.directory, {k: kind.name for k, kind in project.classes.items()}
    )


def _read_spreadsheet(
    destination: ImportDestination,
    file: Path,
    options: ImportOptions,
    known_names: CellResolvers,
    diagnostics: list[Diagnostic],
) -> ParsedSpreadsheet:
    try:
        spreadsheet = parse_spreadsheet(file.absolute(), options, known_names, diagnostics)
    except InputError as error:
        raise InputError([*diagnostics, *error.diagnostics]) from None
    other_card_count = sum(
        card.pack != destination.pack for card in destination.project.cards.values()
    )
    if other_card_count + len(spreadsheet.records) > limits.MAX_DESIGNS:
        message = f"this takes the project over the limit of {limits.MAX_DESIGNS:,} designs"
        diagnostics.append(
            Diagnostic(
                f"{message}; import it into another project", SourceLocation(spreadsheet.file)
            )
        )
    raise_on_errors(diagnostics)
    return spreadsheet


def _report_cards_without_rows(
    destination: ImportDestination, changes: ImportChanges, references: dict[str, SourceLocation]
) -> Iterator[Diagnostic]:
    for card_id, name in changes.retained.items():
        reason = (
            f"{references[card_id]} names '{card_id}'"
            if card_id in references
            else "you added keys to it"
        )
        message = f"'{name}' is not in the sheet, but {reason}; it stays with 0 copies"
        fix = " in the pack, and a deck's own count still prints it" * (card_id in references)
        yield Diagnostic(
            message + (fix or " until you delete it"),
            SourceLocation(destination.file),
            level="warning",
        )
    for name in changes.duplicated:
        message = (
            f"'{name}' had the `row` of another card; it is kept as your own card, without `row`"
        )
        yield Diagnostic(message, SourceLocation(destination.file), level="note")


def _build_import_result(
    destination: ImportDestination, spreadsheet: ParsedSpreadsheet, diagnostics: list[Diagnostic]
) -> ImportResult:
    """The files are already written, so errors found here are downgraded to warnings."""
    project = destination.project
    try:
        project = read_project(destination.project.directory)
        files = {destination.file, Path(os.path.realpath(spreadsheet.file))}
        pack_diagnostics = [
            p for p in project.diagnostics if p.location and p.location.file in files
        ]
        pack_diagnostics += (
            *_report_hidden_columns(project, destination, spreadsheet),
            *_report_unprintable_cards(project, destination, spreadsheet),
        )
    except InputError as error:
        pack_diagnostics = list(error.diagnostics)
    diagnostics += (
        replace(p, level="warning") if p.level == "error" else p for p in pack_diagnostics
    )
    deck, sample = (
        destination.project.deck_files.get(SAMPLE_ID),
        destination.project.packs.get(SAMPLE_ID),
    )
    samples = (
        (deck, sample.location.file) if deck and sample and destination.pack != SAMPLE_ID else ()
    )
    return ImportResult(
        destination.pack,
        destination.file,
        destination.new_deck_file,
        spreadsheet,
        project,
        samples,
        tuple(diagnostics),
    )


def _report_hidden_columns(
    project: Project, destination: ImportDestination, spreadsheet: ParsedSpreadsheet
) -> Iterator[Diagnostic]:
    """For a pack that predates the `show` key, or from which it was removed."""
    cards = project.packs[destination.pack].cards
    if cards and cards[0].displayed_fields is None:
        visible = {
            item.field
            for items in collect_visible_fields(project, cards).values()
            for item in items
        }
        if keys := [key for key in spreadsheet.visible_fields if key not in visible]:
            message = (
                f"{format_list(repr(spreadsheet.get_label(key)) for key in keys)} will not appear "
                "on the cards; to show every column, add this line: show: "
                f"[{', '.join(spreadsheet.visible_fields)}]"
            )
            yield Diagnostic(message, SourceLocation(destination.file), level="note")


def _report_unprintable_cards(
    project: Project, destination: ImportDestination, spreadsheet: ParsedSpreadsheet
) -> Iterator[Diagnostic]:
    """The layout errors that will prevent printing, located at the cells that cause them."""
    cards = project.packs[destination.pack].cards
    if len(cards) >= len(spreadsheet.records):
        rows = zip(cards, spreadsheet.records, strict=False)
        cards = tuple(
            replace(card, location=row.get_location(), cells=row.list_cell_locations())
            for card, row in rows
        )
    try:
        lay_out_cards(project, (card for card in cards if card.copies))
    except InputError as error:
        for diagnostic in error.diagnostics:
            if diagnostic.level == "error":
                message = f"this cannot be printed yet: {diagnostic.message}"
                yield replace(diagnostic, message=message, subject="")
