"""Skips a build whose inputs and outputs are unchanged since the previous build."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.catalog.files.assets import ICONS_DIRECTORY
from cardgen.catalog.files.discovery import DATA_DIRECTORY
from cardgen.catalog.files.paths import is_inside_directory
from cardgen.core.artifacts import ArtifactGroup
from cardgen.core.artifacts.artifact_index import read_artifact_index
from cardgen.core.cache import (
    Cache,
    StatSignature,
    compute_key_digest,
    get_stat_signature,
    load_entry,
    record_dependency,
    store_entry,
)

_CACHE_KEY = "the last build"
# A file elsewhere is read only if it is referenced.
_TRACKED_DIRECTORIES = (DATA_DIRECTORY, "templates", ICONS_DIRECTORY)


def build_if_changed[T](
    cache: Cache,
    request: object,
    project_directory: Path,
    outputs: Iterable[Path],
    build: Callable[[], T],
    is_reusable: Callable[[T], bool],
) -> tuple[T, bool]:
    """The result of `build`, and whether it was reused from the previous build.

    `build` reads and writes `outputs`.
    """
    request_digest = compute_key_digest(request)
    previous: tuple[str, Mapping[Path, StatSignature], T] | None = load_entry(_CACHE_KEY)
    if (
        previous
        and previous[0] == request_digest
        and all(
            get_stat_signature(path) == previous_stamp
            for path, previous_stamp in previous[1].items()
        )
    ):
        return previous[2], True
    for name in _TRACKED_DIRECTORIES:
        _record_tree_dependencies(project_directory / name, project_directory, cache)
    result = build()
    written = {
        path: get_stat_signature(path)
        for directory in outputs
        for path in _iter_output_paths(directory)
    }
    # An input that the build itself has overwritten, such as an image, must count as changed.
    store_entry(
        _CACHE_KEY,
        (request_digest, written | cache.dependencies, result) if is_reusable(result) else None,
    )
    return result, False


def _record_tree_dependencies(path: Path, project_directory: Path, cache: Cache) -> None:
    record_dependency(path)
    match cache.dependencies[path]:
        case ("directory", *names) if is_inside_directory(
            path, project_directory
        ) and not _is_symlink_loop(path):
            for name in names:
                _record_tree_dependencies(path / str(name), project_directory, cache)


def _is_symlink_loop(directory: Path) -> bool:
    return directory.is_symlink() and any(
        is_inside_directory(ancestor, directory) for ancestor in directory.parents
    )


def _iter_output_paths(directory: Path) -> Iterator[Path]:
    """Not recursive: with `-o .` the subdirectories may contain anything."""
    yield directory
    yield from (path for path in directory.glob("*") if not path.is_dir())
    yield from (
        directory / name for group in read_artifact_index(directory).values() for name in group
    )


@dataclass(frozen=True)
class _DiskBackedFiles(Mapping[str, bytes]):
    directory: Path
    names: tuple[str, ...]

    def __getitem__(self, name: str) -> bytes:
        if name not in self.names:
            raise KeyError(name)
        return (self.directory / name).read_bytes()

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)


def as_disk_backed(artifacts: ArtifactGroup, directory: Path) -> ArtifactGroup:
    """A copy of `artifacts` that is small enough to cache, as it reads its files
    from `directory`.
    """
    return replace(artifacts, files=_DiskBackedFiles(directory, tuple(artifacts.files)))
