"""Options and printing that the commands share."""

import json
import math
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli.spreadsheet import DEFAULT_IMPORT_OPTIONS, describe_spreadsheet
from cardgen.core.artifacts.write_errors import reject_source_directory
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.spreadsheets.options import SPREADSHEET_EXTENSIONS, ImportOptions
lazy from cardgen.catalog import Deck, Project, load_deck, load_project
lazy from cardgen.catalog.spreadsheet_deck import load_spreadsheet_deck

DeckArgument = Annotated[
    str | None,
    typer.Argument(
        metavar="[DECK]",
        help="A name in card_data/decks, a deck file or a spreadsheet. Default: the project's "
        "default deck.",
        show_default=False,
    ),
]
ProjectOption = Annotated[
    Path | None,
    typer.Option(
        "--project",
        metavar="DIR",
        help="The directory that contains card_data. Default: the current directory, or else the "
        "bundled game.",
    ),
]
OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="DIR", help="Where to write. Default: build/DECK."),
]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--language",
        metavar="LANG",
        help="Make the edition in this language, such as de. Its files go in a subdirectory of "
        "the default output directory, named after the language.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print only a JSON document.")]

EXIT_INTERRUPTED = 130  # Typer's exit status after Ctrl-C
_FILE_EXTENSIONS = (".html", ".json", ".pdf", ".png")
_LEVEL_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
PROGRESS_INTERVAL_SECONDS = 5.0
# A job that starts after this idle time, as in `serve`, restarts the timer.
_IDLE_RESET_SECONDS = 2.0


class ProgressPrinter:
    """Prints a progress line to standard error at intervals.

    Whole lines suit logs, and several processes.
    """

    def __init__(self) -> None:
        self._last_print_time, self._last_event_time = time.monotonic(), -math.inf

    def __call__(self, job: str, done: int, total: int | None) -> None:
        now = time.monotonic()
        if done == 1 and now - self._last_event_time > _IDLE_RESET_SECONDS:
            self._last_print_time = now
        self._last_event_time = now
        if now - self._last_print_time >= PROGRESS_INTERVAL_SECONDS:
            self._last_print_time = now
            typer.echo(f"{job}: {done:,}" + (f" of {total:,}" if total else " so far"), err=True)


def show_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    """Diagnostics go to standard error, one a line, so that JSON and pipes stay clean."""
    for diagnostic in dict.fromkeys(diagnostics):
        level = typer.style(f"{diagnostic.level}:", fg=_LEVEL_COLOURS[diagnostic.level], bold=True)
        typer.echo(f"{level} {diagnostic}", err=True)


def show_json(document: object) -> None:
    sys.stdout.write(json.dumps(document, indent=2) + "\n")


def open_project(directory: Path | None, language: str | None = None) -> Project:
    project = load_project(directory, language)
    show_diagnostics(project.diagnostics)
    return project


def open_deck(
    directory: Path | None,
    name: str | None,
    import_options: ImportOptions = DEFAULT_IMPORT_OPTIONS,
    as_json: bool = False,
    language: str | None = None,
    on_load: Callable[[Project, Deck], None] | None = None,
) -> tuple[Project, Deck]:
    """`on_load` runs before any diagnostic of the project or the deck is printed."""
    if is_spreadsheet_argument(name, import_options):
        return _open_spreadsheet(directory, Path(name or ""), import_options, as_json, language)
    project = load_project(directory, language)
    try:
        deck = load_deck(project, name)
        if on_load:
            on_load(project, deck)
    finally:
        show_diagnostics(project.diagnostics)
    show_diagnostics(deck.diagnostics)
    return project, deck


def is_spreadsheet_argument(deck_name: str | None, import_options: ImportOptions) -> bool:
    is_sheet = Path(deck_name or "").suffix.lower() in SPREADSHEET_EXTENSIONS
    if not is_sheet and import_options != DEFAULT_IMPORT_OPTIONS:
        raise InputError(
            "column and sheet options apply only when the deck argument is a spreadsheet; for a "
            "pack, write `show`, `columns` or `sheets` in its file"
        )
    return is_sheet


def _open_spreadsheet(
    directory: Path | None,
    file: Path,
    import_options: ImportOptions,
    as_json: bool,
    language: str | None,
) -> tuple[Project, Deck]:
    project, deck = load_spreadsheet_deck(file, import_options, directory, language)
    (pack,) = deck.packs
    if pack.spreadsheet:
        is_linked = pack.location.file != pack.spreadsheet.file
        advice = f"To change this, edit {pack.location}, which is linked to it." * is_linked
        typer.echo(describe_spreadsheet(pack.spreadsheet, pack, advice), err=as_json)
    show_diagnostics((*project.diagnostics, *deck.diagnostics))
    return project, deck


def resolve_output_directory(requested: Path | None, deck: Deck) -> Path:
    if requested and requested.suffix.lower() in _FILE_EXTENSIONS and not requested.is_dir():
        raise InputError(f"-o names a directory, not a file; try -o {requested.with_suffix('')}")
    if requested:
        reject_source_directory(requested)  # fail before the work, which may be long
    return requested or Path("build", deck.id, deck.edition)
