"""A disk cache of results across builds.

Any layer may use it; outside a build, results are computed every time.

Entries are pickles, so they are stored in the user's cache directory and never in a project.
"""

import hashlib
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from stat import S_ISDIR
from typing import Any

from cardgen.core import limits

StatSignature = tuple[object, ...]

_CHECKSUM_SIZE = hashlib.sha256().digest_size


def get_stat_signature(path: Path) -> StatSignature:
    """A value that changes when the file, or a directory's entry names, change.

    Empty if `path` is unreadable.
    """
    try:
        status = path.stat()
        if S_ISDIR(status.st_mode):
            return "directory", *sorted(entry.name for entry in path.iterdir())
    except OSError, ValueError:
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


@dataclass
class Cache:
    directory: Path
    installation_key: str  # part of every key, so entries from another version are never used
    dependencies: dict[Path, StatSignature] = field(default_factory=dict)
    bytes_written: int = 0

    def get_entry_path(self, key: object) -> Path:
        return self.directory / compute_key_digest((self.installation_key, key))

    @contextmanager
    def activate(self) -> Iterator[None]:
        token = _active_cache.set(self)
        try:
            yield
        finally:
            _active_cache.reset(token)


_active_cache: ContextVar[Cache | None] = ContextVar("cache", default=None)


def is_active() -> bool:
    return _active_cache.get() is not None


def compute_key_digest(key: object) -> str:
    """The SHA-256 of `repr(key)`, which must include everything that affects the result."""
    return hashlib.sha256(ascii(key).encode()).hexdigest()


def load_entry(key: object) -> Any:
    """The cached result for `key`, or None if the entry is missing or corrupt."""
    if cache := _active_cache.get():
        file = cache.get_entry_path(key)
        with suppress(OSError):
            content = file.read_bytes()
            if content[:_CHECKSUM_SIZE] == _compute_checksum(file, content[_CHECKSUM_SIZE:]):
                file.touch()  # eviction is least recently used first
                return pickle.loads(content[_CHECKSUM_SIZE:])
    return None


def store_entry(key: object, result: object) -> None:
    cache = _active_cache.get()
    if cache and cache.bytes_written < limits.MAX_CACHE_BYTES:
        file, content = cache.get_entry_path(key), pickle.dumps(result)
        with suppress(OSError):  # caching is optional, and the checksum detects a partial write
            cache.bytes_written += file.write_bytes(_compute_checksum(file, content) + content)


def get_or_compute[T](key: object, compute: Callable[[], T]) -> T:
    """`key` must cover everything that the result depends on, apart from cardgen and
    its libraries.
    """
    result: T | None = load_entry(key)
    if result is None:
        store_entry(key, result := compute())
    return result


def record_dependency(*paths: Path) -> None:
    """Record `paths` as dependencies of the build, even if they do not exist.

    A project may reference any file inside it.
    """
    if cache := _active_cache.get():
        for path in paths:
            if path not in cache.dependencies:
                cache.dependencies[path] = get_stat_signature(path)


def _compute_checksum(file: Path, content: bytes) -> bytes:
    return hashlib.sha256(file.name.encode() + content).digest()
