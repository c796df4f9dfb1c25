"""Copies of generated files that the user has edited, made before they are replaced."""

import os
import shutil
from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path

from cardgen.core import progress
from cardgen.core.artifacts.artifact_index import compute_file_digest, read_artifact_index
from cardgen.core.diagnostics import Diagnostic, SourceLocation

BACKUPS_NAME = "cardgen-backups"
SITE_GROUP = "site"  # a directory with this group is published whole

_MAX_LISTED_FILES = 5


def back_up_files(directory: Path, digests: Mapping[str, str], groups: Collection[str]) -> None:
    """Copy the files named in `digests`, and report each copy. `groups` are `directory`'s."""
    if not digests:
        return
    backup_directory = _get_backup_directory(directory, groups)
    warnings = []
    for name, sha in digests.items():
        backup = _copy_file(directory / name, backup_directory / name, sha)
        message = (
            f"this generated file was edited; your version is saved as {SourceLocation(backup)}"
        )
        warnings.append(Diagnostic(message, SourceLocation(directory / name), level="warning"))
    if len(warnings) > _MAX_LISTED_FILES:
        message = (
            f"{len(warnings):,} generated files were edited; "
            f"your versions are saved in {SourceLocation(backup_directory)}"
        )
        warnings = [Diagnostic(message, SourceLocation(directory), level="warning")]
    progress.report_diagnostics(warnings)


def _get_backup_directory(directory: Path, groups: Collection[str]) -> Path:
    """Inside `directory`, unless that is a site or part of one: then beside the site's root."""
    path = directory.resolve()
    site_roots = [path] if SITE_GROUP in groups else []
    site_roots += (parent for parent in path.parents if read_artifact_index(parent).get(SITE_GROUP))
    if not site_roots:
        return directory / BACKUPS_NAME
    parent = site_roots[-1].parent
    return parent / BACKUPS_NAME / path.relative_to(parent)


def _copy_file(source: Path, target: Path, sha: str) -> Path:
    """Copy to `target` with the first free number in its name, unless an equal copy exists."""
    target.parent.mkdir(parents=True, exist_ok=True)
    candidates = (target.with_stem(f"{target.stem}.{number}") for number in count(1))
    while os.path.lexists(backup := next(candidates)):
        if backup.is_file() and compute_file_digest(backup) == sha:
            return backup
    partial_copy = target.with_name(".cardgen-partial")
    try:
        shutil.copyfile(source, partial_copy)
        partial_copy.replace(backup)
    finally:
        partial_copy.unlink(missing_ok=True)
    return backup
