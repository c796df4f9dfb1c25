"""The games available to a project's decks: bundled ones and its scripts, which are not executed
here.
"""

from collections.abc import Collection, Iterator
from pathlib import Path

from cardgen.catalog.defaults import id_to_title
from cardgen.catalog.files.discovery import find_data_files
from cardgen.catalog.files.entries import YamlEntry
from cardgen.catalog.files.nodes import NodeKey
from cardgen.catalog.files.paths import slugify
from cardgen.catalog.files.values import parse_id
from cardgen.catalog.formats.project_files import GameEntry, ProjectFile
from cardgen.catalog.model import NO_GAME, ProjectGame
from cardgen.catalog.settings import read_settings
from cardgen.core.diagnostics import Diagnostic, SourceLocation, describe_unknown
from cardgen.core.text_files import read_text
from cardgen_engine.kernel.language import Language
from cardgen_engine.kernel.ruleset import ScriptLoadError
from cardgen_engine.rulesets import (
    BUNDLED_RULESETS,
    DEFAULT_RULESET,
    binds_name,
    collect_imported_sources,
    create_scripted_ruleset,
    parse_module,
)


def read_games(
    file: ProjectFile, directory: Path | None, language: Language, diagnostics: list[Diagnostic]
) -> dict[str, ProjectGame]:
    rulesets, paths = dict(BUNDLED_RULESETS), {}
    if directory:
        for id, sources in _read_scripts(directory, diagnostics).items():
            rulesets[id] = create_scripted_ruleset(id, id_to_title(id), sources, directory)
            paths[id] = directory / next(iter(sources))
    for id in file.games:
        diagnostics += validate_game_id(id, rulesets.keys(), file, "games", id)
    listed_ids = [id for id in file.games if id in rulesets]
    games = {}
    for id in dict.fromkeys((*listed_ids, *rulesets)):
        entry, ruleset = file.games.get(id) or GameEntry(), rulesets[id]
        rules = read_settings(
            ruleset.rules, "rule", entry.rules, entry, ("rules",), diagnostics, ruleset.reads_fields
        )
        games[id] = ProjectGame(
            id=id,
            name=entry.name
            or (language.translate(ruleset.name) if id in BUNDLED_RULESETS else ruleset.name),
            summary=entry.summary,
            ruleset=ruleset,
            rules={**ruleset.default_rules, **rules},
            file=paths.get(id),
            is_listed=id in (listed_ids or paths or (DEFAULT_RULESET.id,)),
        )
    return games


def validate_game_id(
    id: str, known: Collection[str], entry: YamlEntry, *path: NodeKey
) -> Iterator[Diagnostic]:
    if id not in known:
        message = describe_unknown("game", id, known)
        hint = (
            ""
            if message.endswith("?")
            else f". A game of your own is the file card_data/games/{id}.py"
        )
        yield entry.create_diagnostic(message + hint, *path)


def _read_scripts(
    project_directory: Path, diagnostics: list[Diagnostic]
) -> dict[str, dict[str, str]]:
    """Script sources by game id. A module that is only imported by another is not a game."""
    listing_diagnostics: list[Diagnostic] = []
    paths = find_data_files(
        project_directory, "games", listing_diagnostics, extensions=(".py",), recursive=True
    )
    files = {name: path.relative_to(project_directory).as_posix() for name, path in paths.items()}
    sources = {files[name]: read_text(path, diagnostics) or "" for name, path in paths.items()}
    diagnostics += (  # no warning for a data file that a script mentions
        diagnostic
        for diagnostic in listing_diagnostics
        if diagnostic.level == "error"
        or not any(
            diagnostic.location and diagnostic.location.file.name in text
            for text in sources.values()
        )
    )
    imports = {
        name: collect_imported_sources(file, sources)
        for name, file in files.items()
        if "/" not in name
    }
    imported_files = {file for modules in imports.values() for file in list(modules)[1:]}
    scripts = {}
    for name, file in files.items():
        is_imported, has_play = file in imported_files, _defines_play(file, sources[file])
        if "/" in name:
            error = "move it up into card_data/games" if has_play and not is_imported else ""
        elif (is_imported or name.startswith("_")) and not has_play:
            continue
        elif not (error := _find_id_error(name)):
            scripts[parse_id(name)] = imports[name]
        if error:
            diagnostics.append(
                Diagnostic(
                    f"this file is ignored: {error}", SourceLocation(paths[name]), "", "warning"
                )
            )
    return scripts


def _defines_play(file: str, source: str) -> bool:
    try:
        return binds_name(parse_module(file, source), "play")
    except ScriptLoadError:
        return False


def _find_id_error(name: str) -> str:
    try:
        id = parse_id(name)
    except ValueError:
        rule = "a game's file name is its id, which takes only letters, digits, - and _"
        return f"{rule}; rename it, as in {slugify(name) or 'game'}.py"
    return (
        f"'game: {id}' is reserved; rename the file" if id in (*BUNDLED_RULESETS, NO_GAME) else ""
    )
