"""Diagnostics and exceptions that the command line can print without a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class SourceLocation:
    """A file and, if known, a 1-based line or spreadsheet row."""

    file: Path
    line: int | None = None
    cell: str = ""  # in a spreadsheet: a description of the sheet, row and column

    def __str__(self) -> str:
        working_directory = Path.cwd()
        file = (
            self.file.relative_to(working_directory)
            if self.file.is_relative_to(working_directory)
            else self.file
        )
        line = f"{file}:{self.line}" if self.line else str(file)
        return f"{line}: {self.cell}" if self.cell else line


@dataclass(frozen=True)
class Diagnostic:
    """An error, warning or note. `message` states what is wrong and how to fix it."""

    message: str
    location: SourceLocation | None = None
    subject: str = ""  # such as "card 'big-draw'"
    level: Severity = "error"

    def __str__(self) -> str:
        return ": ".join(str(part) for part in (self.location, self.subject, self.message) if part)


class CardgenError(Exception):
    """An error that the user can fix.

    The command line prints its diagnostics and exits with status 2.
    """

    def __init__(self, diagnostics: str | Diagnostic | Iterable[Diagnostic]) -> None:
        if isinstance(diagnostics, str):
            diagnostics = Diagnostic(diagnostics)
        self.diagnostics = (
            (diagnostics,) if isinstance(diagnostics, Diagnostic) else tuple(diagnostics)
        )
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class InputError(CardgenError):
    """Data, options or templates that cannot be used."""


class OutputError(CardgenError):
    """Files that cannot be written."""


class MissingLibraryError(CardgenError):
    """A system library that is not installed."""


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.level == "error" for diagnostic in diagnostics)


def raise_on_errors(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Raise InputError with all diagnostics if any is an error; otherwise return them,
    deduplicated.
    """
    distinct = tuple(dict.fromkeys(diagnostics))
    if has_errors(distinct):
        raise InputError(distinct)
    return distinct


def describe_unknown(noun: str, name: str, known: Iterable[str]) -> str:
    """The message for an unknown `name`, with the closest match in `known` or a
    short list of them.
    """
    names = sorted(known)
    if close_matches := get_close_matches(name.lower(), names, n=1):
        return f"unknown {noun} '{name}'; did you mean '{close_matches[0]}'?"
    if not names:
        return f"unknown {noun} '{name}'; there are none"
    ellipsis = ", ..." if len(names) > 20 else ""
    return f"unknown {noun} '{name}'; choose from {', '.join(names[:20])}{ellipsis}"
