"""Write artifacts to a directory atomically, under a lock, without touching files that cardgen does
not own.
"""

import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

lazy from filelock import FileLock

from cardgen.core.artifacts.artifact_index import (
    INDEX_FILE_NAME,
    ArtifactIndex,
    compute_file_digest,
    compute_stream_digest,
    filter_contained_paths,
    read_artifact_index,
    serialise_artifact_index,
)
from cardgen.core.artifacts.backups import SITE_GROUP, back_up_files
from cardgen.core.artifacts.spool import Spool
from cardgen.core.artifacts.write_errors import (
    reject_open_files,
    reject_source_directory,
    wrap_write_errors,
)
from cardgen.core.diagnostics import Diagnostic, OutputError, SourceLocation

LOCK_FILE_NAME = ".cardgen-lock"
STAGING_DIRECTORY_NAME = ".cardgen-staging"


@dataclass(frozen=True)
class ArtifactGroup:
    """The files that one build step produces, before they are written."""

    group: str  # rewriting a group deletes the files that it no longer contains
    files: Mapping[str, bytes]  # by relative POSIX path; a Spool if large
    diagnostics: tuple[Diagnostic, ...] = ()

    def iter_chunks(self, name: str) -> Iterable[bytes]:
        return (
            self.files.iter_chunks(name) if isinstance(self.files, Spool) else (self.files[name],)
        )


def list_owned_files(directory: Path, group: str) -> list[Path]:
    """The files of `group` that cardgen wrote in `directory` and that still exist."""
    paths = (directory / name for name in read_artifact_index(directory).get(group, {}))
    return [path for path in paths if path.is_file()]


def write_files(directory: Path, *artifacts: ArtifactGroup) -> list[Path]:
    """Write every file or, if the disk refuses one, none of them. Edited files are backed up."""
    reject_source_directory(directory)
    groups_by_path = {
        name: artifact_group for artifact_group in artifacts for name in artifact_group.files
    }
    with wrap_write_errors(directory):
        new_entries = {
            p.group: {name: compute_stream_digest(p.iter_chunks(name)) for name in p.files}
            for p in artifacts
        }
        directory.mkdir(parents=True, exist_ok=True)
        with FileLock(directory / LOCK_FILE_NAME, preserve_lock_file=True):
            old_index = read_artifact_index(directory)
            _reject_untracked_files(directory, new_entries, old_index)
            _replace_files(directory, groups_by_path, old_index, old_index | new_entries)
    return [directory / name for name in groups_by_path]


def _reject_untracked_files(
    directory: Path, new_entries: ArtifactIndex, index: ArtifactIndex
) -> None:
    tracked_paths = {name for group in index.values() for name in group}
    contained_paths = filter_contained_paths(
        directory, (name for group in new_entries.values() for name in group)
    )
    diagnostics = []
    for name, digest in (entry for group in new_entries.values() for entry in group.items()):
        path = directory / name
        if name not in contained_paths:
            diagnostics.append(
                Diagnostic(f"'{name}' would lie outside this directory", SourceLocation(directory))
            )
        elif path.is_dir() or (
            name not in tracked_paths and path.exists() and compute_file_digest(path) != digest
        ):
            message = "cardgen did not write this and will not replace it; move it, or use -o"
            diagnostics.append(Diagnostic(message, SourceLocation(path)))
    if diagnostics:
        raise OutputError(diagnostics)


def _replace_files(
    directory: Path,
    groups_by_path: Mapping[str, ArtifactGroup],
    old_index: ArtifactIndex,
    new_index: ArtifactIndex,
) -> None:
    expected = {
        name: new_index[artifacts.group][name] for name, artifacts in groups_by_path.items()
    }
    generated = {entry for group in old_index.values() for entry in group.items()}
    stale = {name for name, _ in generated}.difference(*new_index.values())
    actual = {
        name: compute_file_digest(directory / name)
        for name in (*groups_by_path, *sorted(stale))
        if (directory / name).is_file()
    }
    pending_paths = [
        n for n in groups_by_path if actual.get(n) != expected[n] or (directory / n).is_symlink()
    ]
    edited = {name for name, _ in actual.items() - generated - expected.items()}
    # An edited file that is no longer generated becomes the user's, but must not stay published.
    stale -= edited.difference(old_index.get(SITE_GROUP, ()))
    backups = {
        n: digest
        for n, digest in actual.items()
        if n in edited and (n in groups_by_path or n in stale)
    }
    previous = {
        name: actual[name] for name in pending_paths if name in actual and name not in edited
    }

    staging = directory / STAGING_DIRECTORY_NAME
    shutil.rmtree(staging, ignore_errors=True)  # left by a killed run
    staging.mkdir()
    try:
        # The index lists both old and new files until the end, so that a killed run leaves none
        # untracked.
        combined_index = {group: old_index.get(group, {}) | new_index[group] for group in new_index}
        (staging / "both").write_bytes(serialise_artifact_index(combined_index, previous))
        (staging / "after").write_bytes(serialise_artifact_index(new_index))
        for position, name in enumerate(pending_paths):
            with (staging / str(position)).open("wb") as file:
                file.writelines(groups_by_path[name].iter_chunks(name))
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
        affected_paths = (
            name
            for group in new_index
            if new_index[group] is not old_index.get(group)
            for name in combined_index[group]
        )
        reject_open_files(directory / name for name in affected_paths)
        back_up_files(directory, backups, new_index)
        (staging / "both").replace(directory / INDEX_FILE_NAME)
        for position, name in enumerate(pending_paths):
            (staging / str(position)).replace(directory / name)
        for name in groups_by_path.keys() - pending_paths:
            with suppress(OSError):
                # Far cheaper than replacing a file that is already right.
                (directory / name).touch()
        for name in stale.intersection(actual):
            (directory / name).unlink()
            with suppress(OSError):
                (directory / name).parent.rmdir()
        (staging / "after").replace(directory / INDEX_FILE_NAME)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
