"""Embeds a project's images and fonts as data URLs. Nothing else is ever read or fetched."""

import base64
import os
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

from PIL import Image

from cardgen.catalog.files.paths import is_inside_directory
from cardgen.core.cache import record_dependency
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.core.sanitize.images import strip_data_url, strip_metadata

_MEDIA_TYPES = {
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".otf": "font/otf",
    ".ttf": "font/ttf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_EXTENSION = re.compile(
    "|".join(rf"{re.escape(extension)}\b" for extension in _MEDIA_TYPES), re.IGNORECASE
)
_URL_PREFIX = re.compile(r"""^|[\s(<"'=]""")  # what may precede a URL
_MAX_URL_LENGTH = 300
_CSS_URL = re.compile(
    r"""(?is)/\*.*?\*/|@import\b|url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)"""
)


def to_data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def embed_file(
    url: str, base_directory: Path, project_directory: Path, location: SourceLocation
) -> str:
    """A data URL of the file at `url`, which is relative to `base_directory`, card_data or the
    project.
    """
    if url.startswith("#"):
        return url
    if url.startswith("data:"):
        try:
            return strip_data_url(url)
        except ValueError as error:
            message = f"this data: URL cannot be read ({error}); embed the image again"
            raise InputError(Diagnostic(message, location)) from None
    name = _decode_file_name(url)
    candidates = _list_candidate_paths(name, base_directory, project_directory)
    file = next(filter(os.path.isfile, candidates), None)  # Path.is_file raises on a long name
    if not candidates:
        fault = "is outside the project, and building fetches nothing; copy it into card_data"
    elif file is None:
        fault = (
            "is not beside this file, in card_data or in the project's folder; "
            "check its name and letter case"
        )
    elif file.suffix.lower() not in _MEDIA_TYPES:
        fault = f"is not a picture or a font; use one of {', '.join(_MEDIA_TYPES)}"
    else:
        try:
            media_type, content = _MEDIA_TYPES[file.suffix.lower()], file.read_bytes()
            if media_type.startswith("image/") and "svg" not in media_type:
                Image.open(BytesIO(content)).load()
            return to_data_url(media_type, strip_metadata(content, is_svg="svg" in media_type))
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
            reason = getattr(error, "strerror", None) or "it is damaged, or too large"
            fault = f"cannot be read ({reason}); save it again"
    raise InputError(Diagnostic(f"'{name}' {fault}", location))


def embed_in_css(css: str, file: Path, project_directory: Path) -> str:
    def embed_match(match: re.Match[str]) -> str:
        location = SourceLocation(file, css.count("\n", 0, match.start()) + 1)
        if match[0].startswith("/*"):
            return "\n" * match[0].count("\n")  # preserves the line numbers of later errors
        if match[0].startswith("@"):
            raise InputError(
                Diagnostic("@import is not followed; paste those rules in here", location)
            )
        url = match[1] or match[2] or match[3] or ""
        embedded = embed_file(url, file.parent, project_directory, location)
        return match[0] if embedded == url else f'url("{embedded}")'

    return _CSS_URL.sub(embed_match, css).replace("</", r"<\/")


def find_referenced_files(
    text: str, base_directory: Path, project_directory: Path
) -> Iterator[Path]:
    """The images and fonts that Markdown, HTML or CSS `text` may embed, found
    without rendering it.
    """
    for extension in _EXTENSION.finditer(text):
        preceding_text = text[
            max(0, extension.end() - _MAX_URL_LENGTH) : extension.end()
        ].rpartition("\n")[2]
        for prefix in _URL_PREFIX.finditer(preceding_text):
            name = _decode_file_name(preceding_text[prefix.end() :])
            yield from filter(
                os.path.isfile, _list_candidate_paths(name, base_directory, project_directory)
            )


def _decode_file_name(url: str) -> str:
    return unquote(url).replace("\\", "/")


def _list_candidate_paths(name: str, base_directory: Path, project_directory: Path) -> list[Path]:
    if re.match(r"\w+:|/|.*\0", name):
        return []
    directories = (base_directory, project_directory / "card_data", project_directory)
    record_dependency(*(directory / name for directory in directories))
    paths = (Path(os.path.realpath(directory / name)) for directory in directories)
    return [path for path in paths if is_inside_directory(path, project_directory)]
