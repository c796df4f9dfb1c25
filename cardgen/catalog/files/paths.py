"""Confine the paths in data files to the project, and derive ids from names."""

import os
import re
import unicodedata
from pathlib import Path, PureWindowsPath

from cardgen.core import limits
from cardgen.core.cache import record_dependency
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.core.formatting import strip_accents

MAX_ID_BYTES = 96
_ID_CATEGORIES = ("Ll", "Lm", "Lo", "Mn", "Mc", "Nd")
_TRANSLITERATIONS = str.maketrans(
    {
        "ß": "ss",
        "æ": "ae",
        "œ": "oe",
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "þ": "th",
        "'": "",
        "\u2019": "",
    }
)


def resolve_project_path(directory: Path, raw_path: str) -> Path:
    """Resolve `raw_path` relative to `directory`, or else to its card_data.

    Raises ValueError if it is outside.
    """
    if not raw_path.strip() or "://" in raw_path or PureWindowsPath(raw_path).anchor:
        raise ValueError(_describe_external_path(raw_path))
    if not is_encodable_path(raw_path):
        raise ValueError(
            f"'{raw_path}' has a character that this locale cannot encode; set PYTHONUTF8=1"
        )
    relative = raw_path.strip().replace("\\", "/")
    path, data_path = (
        Path(os.path.normpath(root / relative)) for root in (directory, directory / "card_data")
    )
    record_dependency(path, data_path)
    if not is_inside_directory(path, directory):
        raise ValueError(_describe_external_path(raw_path))
    try:
        if not path.exists() and is_inside_directory(data_path, directory) and data_path.exists():
            return data_path
    except OSError as error:
        raise ValueError(f"cannot use the path '{raw_path[:60]}' ({error.strerror})") from error
    return path


def is_encodable_path(raw_path: str) -> bool:
    try:
        os.fsencode(raw_path)
    except UnicodeError:
        return False
    return True


def is_inside_directory(path: Path, directory: Path) -> bool:
    """Symbolic links are resolved, so a link cannot escape `directory`."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(directory))


def create_external_link_error(path: Path) -> Diagnostic:
    message = "this links to a file outside the project; copy that file here instead"
    return Diagnostic(message, SourceLocation(path))


def slugify_latin(name: str) -> str:
    """Empty if the name has no Latin letter or digit."""
    transliterated = strip_accents(name.lower().translate(_TRANSLITERATIONS))
    return re.sub(r"[^a-z0-9_]+", "-", transliterated)[: limits.MAX_ID_LENGTH].strip("-_")


def slugify(name: str) -> str:
    """The id closest to `name`. Other scripts are preserved only if `name` has no Latin letter."""
    if re.search("[a-z]", latin := slugify_latin(name)) or name.isascii():
        return latin
    characters = (
        c if is_id_character(c) else "-" for c in unicodedata.normalize("NFC", name.lower())
    )
    full_slug = re.sub("-+", "-", "".join(characters)).strip("-_")
    # File name length is limited in bytes.
    return (
        full_slug[: limits.MAX_ID_LENGTH]
        .encode()[:MAX_ID_BYTES]
        .decode(errors="ignore")
        .strip("-_")
    )


def is_id_character(character: str) -> bool:
    return character in "-_" or unicodedata.category(character) in _ID_CATEGORIES


def _describe_external_path(raw_path: str) -> str:
    return (
        f"'{raw_path}' is not inside the project; copy the file in, and give its path from the "
        "project directory, such as art/dragon.png"
    )
