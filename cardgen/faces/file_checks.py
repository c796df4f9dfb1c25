"""Checks on a project's image and font files, made before they are parsed."""

import hashlib
from functools import lru_cache
from pathlib import Path

from cardgen.core.cache import record_dependency

MISSING_FILE_MESSAGE = "there is no such file"


def get_file_error(file: Path, directory: Path, max_bytes: int) -> str:
    """Return why `file` must not or cannot be read, or "" if it can."""
    record_dependency(file)
    try:
        if not file.resolve().is_relative_to(directory.resolve()):
            return "it is outside the project; copy it into the project's directory"
        if not file.is_file():
            return MISSING_FILE_MESSAGE
        if (size := file.stat().st_size) > max_bytes:
            return f"it is {size / 1e6:.0f} MB, and the limit is {max_bytes / 1e6:.0f} MB"
        compute_fingerprint(file)
    except (OSError, RuntimeError, ValueError) as error:  # RuntimeError is a symlink loop
        return f"it cannot be read ({getattr(error, 'strerror', None) or error})"
    return ""


def compute_fingerprint(file: Path) -> str:
    """Return a short hash of the contents of `file`, cached until its timestamps or size change."""
    status = file.stat()
    return _hash_file(file, status.st_mtime_ns, status.st_ctime_ns, status.st_size)


@lru_cache(maxsize=4096)
def _hash_file(file: Path, *_version: int) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]
