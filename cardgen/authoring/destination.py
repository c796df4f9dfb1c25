"""The project, pack and deck that an import writes to."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from cardgen.authoring.atomic_save import save_files
from cardgen.authoring.schemas import SCHEMA_DIRECTORY, format_schema_comment
from cardgen.catalog import NO_GAME, Project
from cardgen.catalog.defaults import id_to_title
from cardgen.catalog.files.discovery import DATA_DIRECTORY, find_enclosing_project, is_project
from cardgen.catalog.files.entries import read_entry, validate_entry
from cardgen.catalog.files.nodes import YamlMap
from cardgen.catalog.files.paths import is_inside_directory
from cardgen.catalog.files.values import parse_id, to_british_spelling
from cardgen.catalog.files.yaml_reader import parse_yaml, read_yaml
from cardgen.catalog.formats.project_files import DeckFile, PackFile
from cardgen.catalog.loader import read_project
from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.core.text_files import read_text

BACKUPS_DIRECTORY = "backups"

_COPY_NOTE = """\
# Importing again updates what the sheet has columns for. Whatever else you add here is kept:
# effects, rules, classes, comments, and cards that have no `row`.
"""
_LINK_NOTE = (
    "# The cards are read from the spreadsheet on every run. cardgen never rewrites this file.\n"
)


@dataclass(frozen=True)
class ImportDestination:
    project: Project  # errors in its other files do not stop an import
    pack: str
    file: Path
    text: str  # the current text, or the header of a new pack
    entry: PackFile

    @property
    def new_deck_file(self) -> Path | None:
        if self.pack in self.project.deck_files:
            return None
        return self.project.directory / DATA_DIRECTORY / "decks" / f"{self.pack}.yaml"

    def write_pack(
        self,
        text: str,
        images: Mapping[Path, Path],
        expected_cards: Sequence[Mapping[str, Any]] = (),
        make_backup: bool = False,
    ) -> Path | None:
        """Save the pack's new `text`, a deck if there is none, and copies of `images`.

        `text` must parse to `expected_cards`. Returns the path of the backup, if one is made.
        """
        entry = _parse_pack(
            text, self.file, "the imported pack would have this error, so nothing was written"
        )
        if _normalize_for_comparison(
            [card.source for card in entry.cards]
        ) != _normalize_for_comparison(expected_cards):
            message = (
                "this pack's YAML cannot be updated safely, so nothing was written; write each "
                "card out under `cards`, one key to a line, and import again"
            )
            raise InputError(Diagnostic(message, SourceLocation(self.file)))
        new_files: dict[Path, bytes | Path] = dict(images)
        if self.new_deck_file:
            deck = f"game: {NO_GAME}  # print without a playtest\npacks: ['{self.pack}']\n"
            new_files[self.new_deck_file] = (
                _format_file_header(self.project, "decks", self.pack) + deck
            ).encode()
        changed = bool(self.entry.imported) and text != self.text
        backup = self._find_free_backup_path() if changed and make_backup else None
        if backup:
            new_files[backup] = self.file
        for path in (self.file, *new_files):
            if not is_inside_directory(path, self.project.directory):
                raise InputError(
                    Diagnostic(
                        "a symbolic link points this path outside the project; remove the link",
                        SourceLocation(path),
                    )
                )
        if not self.entry.imported:
            save_files(new_files | {self.file: text.encode()})
        else:
            line_ending = "\r\n" if b"\r\n" in self.file.read_bytes() else "\n"
            save_files(
                new_files,
                (self.file, text.replace("\n", line_ending).encode()) if changed else None,
            )
        return backup

    def _find_free_backup_path(self) -> Path:
        paths = (
            self.project.directory / BACKUPS_DIRECTORY / f"{self.pack}-{n}.yaml" for n in count(1)
        )
        return next(path for path in paths if not os.path.lexists(path))


def _normalize_for_comparison(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {
            to_british_spelling(k): _normalize_for_comparison(v)
            for k, v in value.items()
            if v is not None
        }
    return (
        list(map(_normalize_for_comparison, value))
        if isinstance(value, list | tuple)
        else str(value).strip()
    )


def open_destination(directory: Path | None, pack: str, is_link: bool = False) -> ImportDestination:
    # Unlike other commands, this never falls back on the bundled game.
    if directory is None and not is_project(Path.cwd()) and not find_enclosing_project(Path.cwd()):
        raise InputError(
            "this directory is not a project; make one with 'cardgen init my-game', then import "
            "from inside it or with --project my-game"
        )
    project = read_project(directory or Path.cwd())
    try:
        pack = parse_id(pack)
    except ValueError as error:
        raise InputError(f"--pack: {error}") from None
    if pack in project.packs:
        path, diagnostics = project.packs[pack].location.file, list[Diagnostic]()
        if (read_yaml(path, []) or YamlMap(path)).get("spreadsheet"):
            message = "this pack reads its spreadsheet on every run, so there is nothing to import"
            raise InputError(
                Diagnostic(f"{message}; edit it, or choose another --pack", SourceLocation(path))
            )
        if is_link:
            message = (
                "this pack has cards of its own, so it cannot be linked; choose another --pack"
            )
            raise InputError(Diagnostic(f"{message}, or delete it first", SourceLocation(path)))
        if (text := read_text(path, diagnostics)) is None:
            raise InputError(diagnostics)
    else:
        path = project.directory / DATA_DIRECTORY / "packs" / f"{pack}.yaml"
        text = _format_file_header(project, "packs", pack, _LINK_NOTE if is_link else _COPY_NOTE)
    entry = _parse_pack(text, path, "fix this pack before importing into it")
    if not entry.imported:
        _reject_existing_id(project, pack)
    return ImportDestination(project, pack, path, text, entry)


def _reject_existing_id(project: Project, pack: str) -> None:
    if pack in project.packs:
        message = "this pack was not imported, so it will not be overwritten; choose another --pack"
        raise InputError(Diagnostic(message, project.packs[pack].location))
    if pack in project.deck_files:
        deck = read_entry(project.deck_files[pack], DeckFile, [])
        # The deck lists the pack if only the pack file was deleted.
        if deck is None or pack not in deck.packs:
            message = (
                f"there is already a deck '{pack}', which uses other packs; choose another --pack"
            )
            raise InputError(Diagnostic(message, SourceLocation(project.deck_files[pack])))


def _parse_pack(text: str, path: Path, failure_note: str) -> PackFile:
    diagnostics: list[Diagnostic] = []
    if len(text.encode()) > limits.MAX_FILE_BYTES:
        message = (
            f"this is over the limit of {limits.MAX_FILE_BYTES // 1_000_000} MB; split the sheet"
        )
        diagnostics.append(Diagnostic(message, SourceLocation(path)))
    data = parse_yaml(text, path, diagnostics)
    entry = None if data is None else validate_entry(PackFile, data, diagnostics)
    errors = [diagnostic for diagnostic in diagnostics if diagnostic.level == "error"]
    if entry is None or errors:
        raise InputError([*errors, Diagnostic(failure_note, SourceLocation(path), level="note")])
    return entry


def _format_file_header(project: Project, directory: str, pack: str, note: str = "") -> str:
    has_schemas = (project.directory / SCHEMA_DIRECTORY).is_dir()
    schema = (
        format_schema_comment(f"{DATA_DIRECTORY}/{directory}/{pack}.yaml") if has_schemas else ""
    )
    return f"{schema}{note}format: {limits.FORMAT_VERSION}\nname: '{id_to_title(pack)}'\n"
