"""Read a text file in any encoding that editors and spreadsheet programs commonly write."""

import re
import unicodedata
from pathlib import Path

import charset_normalizer

from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, SourceLocation

# Without this restriction, detectors misidentify short French and Spanish files.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def read_bytes(
    path: Path, diagnostics: list[Diagnostic], max_bytes: int = limits.MAX_FILE_BYTES
) -> bytes | None:
    try:
        if not path.is_file():
            message = (
                "this is a directory; name a file" if path.is_dir() else "there is no such file"
            )
        elif path.stat().st_size > max_bytes:
            message = f"the file is over the limit of {max_bytes // 1_000_000} MB; split it"
        else:
            return path.read_bytes()
    except OSError as error:
        message = f"cannot read the file ({error.strerror})"
    diagnostics.append(Diagnostic(message, SourceLocation(path)))
    return None


def read_text(path: Path, diagnostics: list[Diagnostic]) -> str | None:
    """The file's text with LF newlines, or None with an error appended to `diagnostics`."""
    content = read_bytes(path, diagnostics)
    return None if content is None else decode_text(content, path, diagnostics)


def decode_text(
    content: bytes,
    path: Path,
    diagnostics: list[Diagnostic],
    encoding: str = "",
    fix: str = "save it as UTF-8",
) -> str | None:
    """Decode `content`, as `encoding` if the user named one. `fix` ends each diagnostic."""
    # UTF-8 also decodes as nonsense in the other encodings, as "é" does to "Ã©".
    has_utf8_sequence = b"\0" not in content and not content.decode(errors="ignore").isascii()
    candidates = ["utf_8"] if has_utf8_sequence else _ENCODINGS
    match = charset_normalizer.from_bytes(content, cp_isolation=candidates).best()
    try:
        # With no match, strict UTF-8 decoding locates the invalid byte.
        text = str(match) if match and not encoding else content.decode(encoding or "utf-8")
    except UnicodeError as error:
        offset = getattr(error, "start", 0)
        message = (
            f"byte 0x{content[offset]:02X} is not valid {encoding or 'UTF-8'} text, so the file is "
            f"damaged or in another encoding; retype that character, or {fix}"
        )
        diagnostics.append(
            Diagnostic(message, SourceLocation(path, content.count(b"\n", 0, offset) + 1))
        )
        return None
    is_non_ascii_utf8 = match and match.encoding == "utf_8" and not content.isascii()
    if encoding and is_non_ascii_utf8 and str(match) != text.removeprefix("\ufeff"):
        message = f"this looks like UTF-8, not {encoding}; remove the encoding setting"
        diagnostics.append(Diagnostic(message, SourceLocation(path)))
        return None
    if match and not encoding and match.encoding == "cp1252" and not text.isascii():
        line = next(n for n, line_text in enumerate(text.split("\n"), 1) if not line_text.isascii())
        message = f"this is not UTF-8, so it was read as Windows-1252; if letters look wrong, {fix}"
        diagnostics.append(Diagnostic(message, SourceLocation(path, line), level="warning"))
    if "\0" in text:
        diagnostics.append(Diagnostic(f"this is not a text file; {fix}", SourceLocation(path)))
        return None
    return normalise_text(text.lstrip("\ufeff").removesuffix("\x1a"))


def normalise_text(text: str) -> str:
    """Convert newlines to LF, and compose accents (NFC) as fonts expect."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def find_text_error(text: str) -> str:
    """The reason why `text` is not a valid value, or an empty string."""
    if len(text) > limits.MAX_TEXT_LENGTH:
        return f"this text is over the limit of {limits.MAX_TEXT_LENGTH:,} characters"
    match = _CONTROL_CHARACTER.search(text)
    return f"there is a control character (U+{ord(match[0]):04X}) in this text" if match else ""
