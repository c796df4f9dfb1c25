"""Remove generated files, and the directories that this leaves empty."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path

from cardgen.core.artifacts.artifact_index import INDEX_FILE_NAME, read_artifact_index
from cardgen.core.artifacts.writer import LOCK_FILE_NAME, ArtifactGroup, write_files


def remove_groups(directory: Path, should_remove: Callable[[str, Collection[str]], bool]) -> None:
    """Delete the unedited files of each index group that `should_remove(group, names)` accepts."""
    index = read_artifact_index(directory)
    groups = {group: names for group, names in index.items() if should_remove(group, names)}
    if not groups:
        return
    write_files(directory, *(ArtifactGroup(group, {}) for group in groups))
    remove_empty_parents(directory, (name for names in groups.values() for name in names))
    if not any(read_artifact_index(directory).values()):
        with suppress(OSError):
            (directory / INDEX_FILE_NAME).unlink()
            (directory / LOCK_FILE_NAME).unlink()
            directory.rmdir()


def remove_empty_parents(directory: Path, names: Iterable[str]) -> None:
    """Remove the empty directories below `directory` that held the files `names`."""
    parents = {parent for name in names for parent in Path(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            (directory / parent).rmdir()
