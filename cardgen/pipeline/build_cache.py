"""The location of each output directory's cache, and the size limit that all caches share."""

import math
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

import cardgen
import cardgen_engine
from cardgen.core import bundled, limits
from cardgen.core.artifacts.artifact_index import INDEX_FILE_NAME
from cardgen.core.cache import Cache, compute_key_digest, get_stat_signature

_BLOCK_BYTES = 4096  # an entry occupies whole file system blocks


@contextmanager
def open_build_cache(site_directory: Path, fresh: bool) -> Iterator[Cache]:
    """The cache is cleared if `fresh` is set or the output was deleted, as users expect."""
    cache_root = Path(
        os.environ.get("CARDGEN_CACHE") or platformdirs.user_cache_dir("cardgen", False)
    )
    output_directory = os.path.realpath(site_directory)
    cache = Cache(
        cache_root.absolute() / "builds" / compute_key_digest(output_directory)[:16],
        _compute_installation_digest(),
    )
    if fresh or not get_stat_signature(Path(output_directory, INDEX_FILE_NAME)):
        shutil.rmtree(cache.directory, ignore_errors=True)
    with suppress(OSError):  # the cache is optional
        cache.directory.mkdir(0o700, parents=True, exist_ok=True)
    entries_before = get_stat_signature(cache.directory)
    try:
        with cache.activate():
            yield cache
    finally:
        # Worker processes add entries that `cache.written` does not count.
        if cache.bytes_written or get_stat_signature(cache.directory) != entries_before:
            with suppress(OSError):
                _evict_entries(cache.directory.parent)


def _compute_installation_digest() -> str:
    """Based on files and not on the version, as a checkout changes without a version bump."""
    package_directories = (*cardgen.__path__, *cardgen_engine.__path__, str(bundled.TEMPLATES))
    files = sorted(
        file for directory in package_directories for file in _iter_program_files(directory)
    )
    libraries = [sorted(Path(entry).glob("*.dist-info")) for entry in sys.path]
    return compute_key_digest(
        (
            sys.version,
            [(file, get_stat_signature(file)) for file in files],
            [*filter(None, libraries)],
        )
    )


def _iter_program_files(root: str) -> Iterator[Path]:
    for directory, subdirectories, names in os.walk(root):
        subdirectories[:] = (
            name for name in subdirectories if name not in ("__pycache__", "card_data")
        )
        yield from (Path(directory, name) for name in names)


def _evict_entries(builds_directory: Path) -> None:
    """Delete the least recently used entries of all caches until `limits.CACHE_BYTES` holds."""
    entries = []
    for directory in builds_directory.iterdir():
        with suppress(OSError), os.scandir(directory) as files:  # another build may delete it
            for file in files:
                with suppress(FileNotFoundError):
                    status = file.stat()
                    size = math.ceil(status.st_size / _BLOCK_BYTES) * _BLOCK_BYTES
                    entries.append((status.st_mtime_ns, size, file.path))
    total_bytes = 0
    for _, size, name in sorted(entries, reverse=True):
        total_bytes += size
        if total_bytes > limits.MAX_CACHE_BYTES:
            with suppress(OSError):
                Path(name).unlink()
                Path(name).parent.rmdir()  # succeeds after the cache's last entry
