"""Reject unsafe output locations, and convert file system errors to diagnostics."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cardgen.core.diagnostics import Diagnostic, OutputError, SourceLocation

_FIXES_BY_ERRNO = {
    errno.ENOSPC: "free some space",
    errno.EDQUOT: "free some space",
    errno.EACCES: "make the directory writable and close any program that has the file open",
}


def reject_source_directory(directory: Path) -> None:
    """Output in card_data or templates would be read back as project input, and so never be
    regenerated.
    """
    real_path = Path(os.path.realpath(directory))
    for ancestor in (real_path, *real_path.parents):
        if os.path.isdir(ancestor / "card_data"):  # noqa: PTH112 - Path.is_dir raises if it may not look
            first_component = real_path.relative_to(ancestor).parts[:1]
            if first_component and first_component[0].lower() in ("card_data", "templates"):
                message = (
                    f"cardgen reads the project's {first_component[0]} directory, so it writes "
                    "nothing there; name another directory, such as -o build/mine"
                )
                raise OutputError(Diagnostic(message, SourceLocation(directory)))
            return


def reject_open_files(paths: Iterable[Path]) -> None:
    """Windows refuses to rename a file that another program has open, even to its current name."""
    for path in paths:
        try:
            path.replace(path)
        except FileNotFoundError:
            continue
        except PermissionError as error:
            message = (
                f"cannot replace this file ({error.strerror}), so nothing in its directory was "
                "changed; close any program that has it open, and run the command again"
            )
            raise OutputError(Diagnostic(message, SourceLocation(path))) from error


@contextmanager
def wrap_write_errors(directory: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix = _FIXES_BY_ERRNO.get(error.errno or 0, "fix that")
        message = (
            f"cannot write here ({error.strerror}); existing files are intact. To continue, "
            f"{fix}, or name another directory with -o"
        )
        raise OutputError(Diagnostic(message, SourceLocation(directory))) from error
