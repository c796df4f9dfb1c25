"""Creates a new project from a starter."""

import json
import os
from pathlib import Path

from cardgen.authoring.atomic_save import save_files
from cardgen.authoring.schemas import SCHEMA_DIRECTORY, build_schemas, format_schema_comment
from cardgen.catalog.defaults import id_to_title
from cardgen.catalog.files.discovery import DATA_DIRECTORY, find_data_files
from cardgen.catalog.files.values import parse_choice
from cardgen.catalog.formats.printer import FILE_NAME as PRINTER_FILE
from cardgen.catalog.notes import find_referenced_examples
from cardgen.core import bundled
from cardgen.core.artifacts import write_files
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.pdf.plain_text import get_text_error

SAMPLE_ID = "sample"  # the blank starter's pack and deck
_DEFAULT_NAME_LINE = b"name: My Game\n"
_EXISTS_MESSAGE = "this already exists, and init never overwrites; name another directory"
_MAX_NAME_LENGTH = 40  # a name of this length always fits on the back of a card

_STARTERS_DIRECTORY = bundled.TEMPLATES / "starters"
STARTERS = {
    "blank": _STARTERS_DIRECTORY / "blank",
    "classic": _STARTERS_DIRECTORY / "classic",
    "trick-taking": _STARTERS_DIRECTORY / "trick-taking",
    "drafting": _STARTERS_DIRECTORY / "drafting",
    "deck-builder": _STARTERS_DIRECTORY / "deck-builder",
    "soloverse": bundled.PROJECT,
}


def init_project(directory: Path, starter: str) -> list[Path]:
    """`directory` may exist and contain other files. No file in it is replaced.

    Returns the starter's files.
    """
    try:
        source = STARTERS[parse_choice(starter, "starter", STARTERS)]
    except ValueError as error:
        raise InputError(str(error)) from None
    if os.path.lexists(directory) and not directory.is_dir():
        raise InputError(
            Diagnostic(
                "this is a file; name a directory for the project", SourceLocation(directory)
            )
        )
    if os.path.lexists(directory / DATA_DIRECTORY):
        raise InputError(Diagnostic(_EXISTS_MESSAGE, SourceLocation(directory / DATA_DIRECTORY)))
    files, unused_examples = {}, _find_unused_examples(source)
    # The bundled game shares its directory with the program.
    for path in sorted(
        (source / DATA_DIRECTORY if source == bundled.PROJECT else source).rglob("*")
    ):
        name = path.relative_to(source).as_posix()
        is_ignored = path.name.startswith(".") or path.parent.name == "__pycache__"
        if (
            path.is_file()
            and not is_ignored
            and path != source / PRINTER_FILE
            and path not in unused_examples
        ):
            files[directory / name] = format_schema_comment(name).encode() + path.read_bytes()
    if existing := [path for path in files if os.path.lexists(path)]:
        raise InputError(Diagnostic(_EXISTS_MESSAGE, SourceLocation(existing[0])))
    game = directory / DATA_DIRECTORY / "game.yaml"
    files[game] = files[game].replace(_DEFAULT_NAME_LINE, _format_name_line(directory))
    if not os.path.lexists(directory / ".gitignore"):
        files[directory / ".gitignore"] = b"/build/\n"
    write_files(directory / SCHEMA_DIRECTORY, build_schemas())
    save_files(files)
    return list(files)


def _find_unused_examples(source: Path) -> set[Path]:
    """Scenarios that no chapter shows are the starter's own tests."""
    chapters = find_data_files(source, "rules", [], (".md",)).values()
    shown = find_referenced_examples(path.read_text(encoding="utf-8") for path in chapters)
    examples = find_data_files(source, "examples", [], recursive=True)
    return {path for id, path in examples.items() if id not in shown}


def _format_name_line(directory: Path) -> bytes:
    """The game is named after `directory`, unless that name cannot be printed."""
    name = id_to_title(Path(os.path.realpath(directory)).name)
    if not 0 < len(name) <= _MAX_NAME_LENGTH or not name.isprintable() or get_text_error(name):
        return _DEFAULT_NAME_LINE
    return f"name: {json.dumps(name, ensure_ascii=False)}\n".encode()
