"""Parse a project's files into entries, before cross-references are resolved."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from cardgen.catalog.defaults import id_to_title
from cardgen.catalog.files.discovery import DATA_DIRECTORY, find_data_files
from cardgen.catalog.files.entries import YamlEntry, read_entry, validate_entry
from cardgen.catalog.files.nodes import YamlList, YamlMap
from cardgen.catalog.files.paths import is_inside_directory, slugify
from cardgen.catalog.files.values import parse_id
from cardgen.catalog.files.yaml_reader import read_yaml
from cardgen.catalog.formats.project_files import GlossaryFile, PackFile, ProjectFile, TermEntry
from cardgen.catalog.linked.import_status import warn_if_import_stale
from cardgen.catalog.linked.linked_packs import SpreadsheetLink, populate_pack, read_link
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.spreadsheets.options import ALL_SHEETS, ImportOptions
from cardgen.spreadsheets.reader import ParsedSpreadsheet

_TOP_LEVEL_FILES = ("game", "glossary", "printer")
_SPREADSHEET_KEYS = ("sheets", "columns", "hide", "header", "encoding")


class SpreadsheetArgument(NamedTuple):
    """A spreadsheet given to a command instead of a deck. It acts as a pack for that run."""

    file: Path
    options: ImportOptions
    is_standalone: bool  # there is no project, only the spreadsheet's directory


@dataclass(frozen=True)
class ProjectSources:
    directory: Path
    game: ProjectFile
    is_game_unreadable: bool
    packs: dict[str, PackFile]  # in the game's order
    unreadable_packs: dict[str, Path]
    terms: tuple[TermEntry, ...]
    has_all_terms: bool
    spreadsheets: dict[str, ParsedSpreadsheet]  # by pack id
    # By pack id, for a spreadsheet whose images are outside the project.
    image_roots: dict[str, Path]
    argument_pack_id: str = ""


def read_sources(
    directory: Path, diagnostics: list[Diagnostic], argument: SpreadsheetArgument | None = None
) -> ProjectSources:
    is_standalone = argument is not None and argument.is_standalone
    files = {} if is_standalone else _find_top_level_files(directory, diagnostics)

    def read_optional_file[E: YamlEntry](name: str, model: type[E]) -> tuple[E, bool]:
        """The file's entry, which is empty if the file is absent or unreadable, and whether it is
        unreadable.
        """
        entry = read_entry(files[name], model, diagnostics) if name in files else None
        empty = YamlMap(files.get(name, directory / DATA_DIRECTORY / f"{name}.yaml"))
        return entry or model.model_validate(empty), entry is None and name in files

    game, is_game_unreadable = read_optional_file("game", ProjectFile)
    glossary, is_glossary_unreadable = read_optional_file("glossary", GlossaryFile)
    has_dropped_terms = (
        find_dropped_ids(game, "glossary") != set() or find_dropped_ids(glossary, "terms") != set()
    )
    pack_files = {} if is_standalone else _find_pack_files(directory, diagnostics, argument is None)
    order = [k for k in dict.fromkeys((*game.pack_order, *sorted(pack_files))) if k in pack_files]
    parsed_packs = {
        pack_id: _read_pack(pack_files[pack_id], directory, diagnostics) for pack_id in order
    }
    argument_pack_id = _add_argument_pack(argument, directory, parsed_packs) if argument else ""
    packs = {pack_id: pack for pack_id, pack in parsed_packs.items() if isinstance(pack, PackFile)}
    diagnostics += (
        p for pack_id, pack in packs.items() for p in warn_if_import_stale(pack_id, pack, directory)
    )
    links = {
        pack_id: link for pack_id, link in parsed_packs.items() if isinstance(link, SpreadsheetLink)
    }
    spreadsheets = {}
    for pack_id, link in links.items():
        if populated := populate_pack(pack_id, link, directory, game, packs.values(), diagnostics):
            packs[pack_id], spreadsheets[pack_id] = populated
    if argument:
        pack_files.setdefault(argument_pack_id, argument.file)
    return ProjectSources(
        directory=directory,
        game=game,
        is_game_unreadable=is_game_unreadable,
        packs={pack_id: packs[pack_id] for pack_id in parsed_packs if pack_id in packs},
        unreadable_packs={
            pack_id: pack_files[pack_id] for pack_id in parsed_packs if pack_id not in packs
        },
        terms=game.glossary + glossary.terms,
        has_all_terms=not (is_game_unreadable or is_glossary_unreadable or has_dropped_terms),
        spreadsheets=spreadsheets,
        image_roots={
            pack_id: link.image_root for pack_id, link in links.items() if link.image_root
        },
        argument_pack_id=argument_pack_id,
    )


def _read_pack(
    path: Path, directory: Path, diagnostics: list[Diagnostic]
) -> PackFile | SpreadsheetLink | None:
    data = read_yaml(path, diagnostics)
    if data is None:
        return None
    if data.get("spreadsheet"):
        return read_link(data, directory, diagnostics)
    for key in (key for key in _SPREADSHEET_KEYS if key in data):
        message = f"'{key}' is for a pack that has a `spreadsheet`; remove it"
        diagnostics.append(
            data.create_diagnostic(message + ", and use `show`" * (key == "hide"), key)
        )
    return validate_entry(PackFile, data, diagnostics)


def _add_argument_pack(
    argument: SpreadsheetArgument,
    directory: Path,
    packs: dict[str, PackFile | SpreadsheetLink | None],
) -> str:
    """Return the id of the spreadsheet's pack.

    A pack that is linked to the same file is reused, with its overrides, if possible.
    """
    file = Path(os.path.realpath(argument.file))
    for pack_id, link in packs.items():
        is_same_file = (
            isinstance(link, SpreadsheetLink) and Path(os.path.realpath(link.file)) == file
        )
        if (
            is_same_file
            and isinstance(link, SpreadsheetLink)
            and not link.pack.sheets
            and argument.options == ImportOptions()
        ):
            return pack_id
    pack_id = slugify(file.stem) or "cards"
    while pack_id in packs or pack_id == "site":  # "site" is the website's output directory
        pack_id += "-sheet"
    data = YamlMap(argument.file, 0)
    data.set_value("name", id_to_title(argument.file.stem) or "Cards", 0)
    # If the command runs in an ancestor directory, images may be in a sibling of the spreadsheet's
    # directory.
    image_root = Path.cwd() if is_inside_directory(file, Path.cwd()) else file.parent
    packs[pack_id] = SpreadsheetLink(
        PackFile.model_validate(data),
        argument.file,
        replace(argument.options, sheets=argument.options.sheets or (ALL_SHEETS,)),
        image_root=image_root
        if argument.is_standalone or not is_inside_directory(file, directory)
        else None,
    )
    return pack_id


def _find_top_level_files(directory: Path, diagnostics: list[Diagnostic]) -> dict[str, Path]:
    files = {
        name.lower(): path for name, path in find_data_files(directory, "", diagnostics).items()
    }
    for name in (name for name in files if name not in _TOP_LEVEL_FILES):
        message = (
            "this file is ignored; in this directory only "
            f"{'.yaml, '.join(_TOP_LEVEL_FILES)}.yaml are read, so rename it, or move it into "
            "packs, decks or examples"
        )
        diagnostics.append(Diagnostic(message, SourceLocation(files[name]), level="warning"))
    return files


def _find_pack_files(
    directory: Path, diagnostics: list[Diagnostic], is_required: bool
) -> dict[str, Path]:
    files = {}
    for name, path in find_data_files(directory, "packs", diagnostics).items():
        try:
            files[parse_id(name)] = path
        except ValueError:
            message = (
                "a pack's file name is its id, which takes only letters, digits, - and _; rename it"
            )
            diagnostics.append(
                Diagnostic(
                    f"{message}, as in {slugify(name) or 'cards'}.yaml", SourceLocation(path)
                )
            )
    if is_required and not files:
        message = "there are no packs; add a pack file here, or import one with 'cardgen import'"
        diagnostics.append(
            Diagnostic(message, SourceLocation(directory / DATA_DIRECTORY / "packs"))
        )
    return files


def find_dropped_ids(entry: YamlEntry, key: str) -> set[str] | None:
    """The ids of the invalid items dropped from the list at `key`, or None if some cannot be
    determined.
    """
    source = entry.source
    if any(name == key or (name not in source.known_keys and v) for name, v in source.dropped):
        return None
    items = source.get(key)
    dropped_items = [item for _, item in items.dropped] if isinstance(items, YamlList) else []
    ids = [isinstance(item, dict) and item.get("id") for item in dropped_items]
    return {parse_id(item_id) for item_id in ids} if all(ids) else None
