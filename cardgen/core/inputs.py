"""Content digests of input files, which tell whether a stored result is still current."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from cardgen.core.cache import StatSignature, get_stat_signature, record_dependency

InputDigests = Mapping[str, str]  # by path from the project directory

MISSING = "missing"
_CONFLICTING = "conflicting"  # the file changed between two reads, so no content matches
_GENERATED_NAMES = ("build", "__pycache__")


def compute_digest(path: Path) -> str:
    """The digest of a file's content, or of a directory's entry names."""
    return _compute_digest(path, get_stat_signature(path))


@lru_cache(maxsize=4096)
def _compute_digest(path: Path, _stat_signature: StatSignature) -> str:
    try:
        if path.is_dir():
            names = sorted(entry.name for entry in path.iterdir())
            tracked_names = [
                name for name in names if name[0] != "." and name not in _GENERATED_NAMES
            ]
            return hashlib.sha256(ascii(tracked_names).encode()).hexdigest()
        # SQLite creates an empty write-ahead log for as long as a reader is connected.
        if path.is_file() and (path.stat().st_size or not path.name.endswith("-wal")):
            with path.open("rb") as stream:
                return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError, ValueError:
        pass
    return MISSING


def compute_digests(names: Iterable[str], project_directory: Path) -> InputDigests:
    """Inside a build, this also makes the files dependencies of that build."""
    paths = {name: project_directory / name for name in names}
    record_dependency(*paths.values())
    return {name: compute_digest(path) for name, path in paths.items()}


def are_inputs_current(digests: InputDigests, project_directory: Path) -> bool:
    return digests == compute_digests(digests, project_directory)


def merge_digests(*groups: InputDigests) -> InputDigests:
    merged: dict[str, str] = {}
    for group in groups:
        for name, digest in group.items():
            merged[name] = digest if merged.get(name, digest) == digest else _CONFLICTING
    return dict(sorted(merged.items()))
