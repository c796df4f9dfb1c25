"""Locate a project and its data files."""

import os
from pathlib import Path

from cardgen.catalog.files.paths import is_inside_directory
from cardgen.core import bundled
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation

DATA_DIRECTORY = "card_data"
YAML_EXTENSIONS = (".yaml", ".yml")


def is_project(directory: Path) -> bool:
    return os.path.isdir(directory / DATA_DIRECTORY)  # noqa: PTH112 - Path.is_dir raises if it may not look


def find_project(directory: Path | None, diagnostics: list[Diagnostic]) -> Path:
    """`directory` if given, else the working directory if it is a project, else
    the bundled game.
    """
    if directory is None and not is_project(Path.cwd()):
        if (ancestor := find_enclosing_project(Path.cwd())) not in (None, bundled.PROJECT):
            message = (
                f"this is the bundled game; for your own, go up to {ancestor} or use --project"
            )
            diagnostics.append(Diagnostic(message, level="warning"))
        return bundled.PROJECT
    directory = Path(os.path.realpath(directory or Path.cwd()))
    if is_project(directory):
        return directory
    if ancestor := find_enclosing_project(directory):
        message = (
            f"this is inside a project; name the directory that contains {DATA_DIRECTORY}: "
            f"{ancestor}"
        )
    else:
        message = (
            f"this is not a project, as it has no {DATA_DIRECTORY} directory; make one with "
            "'cardgen init'"
        )
    raise InputError(Diagnostic(message, SourceLocation(directory)))


def find_enclosing_project(directory: Path) -> Path | None:
    return next((ancestor for ancestor in directory.parents if is_project(ancestor)), None)


def find_data_files(
    project: Path,
    subdirectory: str,
    diagnostics: list[Diagnostic],
    extensions: tuple[str, ...] = YAML_EXTENSIONS,
    recursive: bool = False,
) -> dict[str, Path]:
    """The files in card_data/`subdirectory`, by relative path without the extension."""
    root = project / DATA_DIRECTORY / subdirectory
    files: dict[str, Path] = {}
    by_lower_case: dict[str, Path] = {}
    for path in _list_directory(root, project, recursive, diagnostics):
        name = path.relative_to(root).with_suffix("").as_posix()
        if path.suffix.lower() not in extensions:
            if reason := _explain_ignored_file(path, extensions) if subdirectory else "":
                diagnostics.append(
                    Diagnostic(
                        f"this path is ignored: {reason}", SourceLocation(path), level="warning"
                    )
                )
        elif (duplicate := by_lower_case.setdefault(name.lower(), path)) is not path:
            diagnostics.append(
                Diagnostic(f"{duplicate.name} has the same name; rename one", SourceLocation(path))
            )
        else:
            files[name] = path
    return files


def _list_directory(
    root: Path, project: Path, recursive: bool, diagnostics: list[Diagnostic]
) -> list[Path]:
    try:
        paths = sorted(root.iterdir()) if root.exists() else []
    except OSError as error:
        diagnostics.append(
            Diagnostic(f"cannot read this directory ({error.strerror})", SourceLocation(root))
        )
        return []
    entries = []
    for path in paths:
        if path.name.startswith((".", "~", "#")):  # created by editors and file managers
            continue
        if (path.is_symlink() or root.is_symlink()) and not is_inside_directory(path, project):
            message = "this is a link to somewhere outside the project; copy it in"
            diagnostics.append(Diagnostic(message, SourceLocation(path)))
        elif recursive and path.is_dir() and not path.is_symlink():
            entries += _list_directory(path, project, recursive, diagnostics)
        else:
            entries.append(path)
    return entries


def _explain_ignored_file(path: Path, extensions: tuple[str, ...]) -> str:
    """The reason why `path` is ignored, if it looks like intended data.

    Empty for backups and notes.
    """
    if path.is_dir():
        has_data_files = any(any(path.glob(f"*{extension}")) for extension in extensions)
        return f"move its files up into {path.parent.name}" if has_data_files else ""
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".ods"):
        return "move it out of card_data, and import it with 'cardgen import'"
    if not path.suffix or (path.suffix == ".txt" and Path(path.stem).suffix in extensions):
        return f"its name must end in {extensions[0]}"
    return ""
