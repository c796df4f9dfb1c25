"""Writes a project's source files atomically: all of them, or none."""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.core.diagnostics import Diagnostic, OutputError, SourceLocation


def save_files(
    new_files: Mapping[Path, bytes | Path], replacement: tuple[Path, bytes] | None = None
) -> None:
    """Create `new_files`, never overwriting a file, and only then write `replacement`.

    A Path value means a copy of that file.
    """
    created: list[Path] = []
    path = Path()
    try:
        for path, content in new_files.items():
            if os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
            _write_atomically(path, content, created)
            created.append(path)
        if replacement:
            _write_atomically(path := replacement[0], replacement[1], created)
    except BaseException as error:  # Ctrl-C too
        for created_path in reversed(created):
            with suppress(OSError):
                created_path.rmdir() if created_path.is_dir() else created_path.unlink()
        if not isinstance(error, OSError):
            raise
        message = (
            f"cannot write this file ({error.strerror}), so nothing was changed; fix that first"
        )
        raise OutputError(Diagnostic(message, SourceLocation(path))) from error


def _write_atomically(path: Path, content: bytes | Path, created: list[Path]) -> None:
    """Write a temporary file and rename it, so that a killed process leaves no partial file."""
    for directory in reversed(path.parents):
        if not directory.is_dir():
            directory.mkdir()
            created.append(directory)
    temporary_file = path.with_name(f".cardgen-draft-{os.getpid()}")
    created.append(temporary_file)
    if isinstance(content, Path):
        shutil.copyfile(content, temporary_file)
    else:
        temporary_file.write_bytes(content)
    temporary_file.replace(path)
