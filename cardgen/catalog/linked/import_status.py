"""Detect that the spreadsheet from which a pack was imported has changed."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cardgen.catalog.formats.project_files import ImportEntry, PackFile
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.core.formatting import format_shell_command
from cardgen.spreadsheets.options import COPIES, NAME, TEXT, ImportOptions
from cardgen.spreadsheets.reader import compute_cells_digest, parse_spreadsheet, read_sheets


def merge_previous_options(previous: ImportEntry, options: ImportOptions) -> ImportOptions:
    """Add the `previous` import's selections to `options`, as defaults for importing the same file
    again.
    """
    return replace(
        options,
        previous_columns={role: names for role, names in previous.columns.items() if names},
        previous_sheets=(*previous.sheets, *filter(None, [previous.sheet])),
        previous_fields=previous.fields,
        has_header=options.has_header and previous.header,
    )


def warn_if_import_stale(pack_id: str, pack: PackFile, directory: Path) -> Iterator[Diagnostic]:
    """A missing spreadsheet is not reported, as the imported pack does not depend on it."""
    previous = pack.imported
    if previous is None:
        return
    # The first release stored only the file name.
    search_paths = (
        [directory / previous.path] if previous.path else [directory, directory.parent, Path.cwd()]
    )
    files = (
        search_paths
        if previous.path
        else [search_path / previous.file for search_path in search_paths]
    )
    file = next(filter(os.path.isfile, files), None)
    if file and _has_changed(pack, previous, file):
        display_path = str(SourceLocation(Path(os.path.normpath(file))))
        project_arguments = (
            () if directory == Path.cwd() else ("--project", SourceLocation(directory))
        )
        command = format_shell_command(
            "import", display_path, "--pack", pack_id, *project_arguments
        )
        message = (
            f"{display_path} has changed since this pack was copied from it, so these cards are "
            f"out of date; import it again with: {command}"
        )
        yield pack.create_diagnostic(message, "imported", level="warning")


def _has_changed(pack: PackFile, previous: ImportEntry, file: Path) -> bool:
    options = merge_previous_options(previous, ImportOptions(encoding=previous.encoding))
    try:
        if previous.digest:
            return compute_cells_digest(read_sheets(file, options, [])) != previous.digest
        if file.stat().st_mtime <= pack.source.file.stat().st_mtime:
            return False
        records = parse_spreadsheet(file, options, {}, []).records
    except InputError:
        return True
    cards = {card.row: card for card in reversed(pack.cards) if card.row}
    return cards.keys() != {record.row for record in records} or any(
        (record.get_cell(NAME) or card.name, record.get_cell(TEXT)) != (card.name, card.text)
        or (COPIES in record.columns.roles and record.copies != card.copies.fixed)
        or any(
            (card.fields.get(key) or "") != record.fields.get(key, "")
            for key in record.columns.fields
        )
        for record in records
        for card in [cards[record.row]]
    )
