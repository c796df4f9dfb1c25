"""Load a spreadsheet as a project and a deck, for a command that is given one instead of a deck."""

import os
from dataclasses import replace
from pathlib import Path

from cardgen.catalog.decks.builder import create_deck
from cardgen.catalog.files.discovery import find_enclosing_project, find_project, is_project
from cardgen.catalog.loader import build_localised_project
from cardgen.catalog.model import NO_GAME, Deck, Project
from cardgen.catalog.sources import SpreadsheetArgument, read_sources
from cardgen.core import bundled
from cardgen.core.diagnostics import Diagnostic, SourceLocation, raise_on_errors
from cardgen.spreadsheets.options import ImportOptions


def load_spreadsheet_deck(
    file: Path, options: ImportOptions, directory: Path | None, language: str | None = None
) -> tuple[Project, Deck]:
    """Inside a project, the spreadsheet uses that project's frames, icons, fonts, back and
    shorthand.
    """
    diagnostics: list[Diagnostic] = []
    file = Path(os.path.abspath(file))  # noqa: PTH100 - links stay as typed
    candidates = (find_enclosing_project(file), Path.cwd() if is_project(Path.cwd()) else None)
    directory = directory or next(
        (candidate for candidate in candidates if candidate not in (None, bundled.PROJECT)), None
    )
    root = (
        find_project(directory, diagnostics) if directory else Path(os.path.realpath(file.parent))
    )
    sources = read_sources(
        root, diagnostics, SpreadsheetArgument(file, options, is_standalone=directory is None)
    )
    project = build_localised_project(
        language, sources, diagnostics, is_standalone=directory is None
    )
    raise_on_errors(project.diagnostics)
    pack = project.packs[sources.argument_pack_id]
    # Its output must not overwrite that of a deck with the same name.
    deck_id = f"{pack.id}-sheet" if pack.id in project.deck_files else pack.id
    deck = create_deck(project, [pack.id], id=deck_id, name=pack.name, game=NO_GAME)
    edition = project.language.code if project.source else ""
    return project, replace(deck, location=SourceLocation(file), edition=edition)
