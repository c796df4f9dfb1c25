"""Cached validation of an image file: it must be inside the project, intact and within the size
limits.
"""

import os
from functools import lru_cache
from pathlib import Path

from cardgen.core.cache import record_dependency
from cardgen.faces.artwork import bitmaps
from cardgen.faces.file_checks import MISSING_FILE_MESSAGE, compute_fingerprint, get_file_error
from cardgen.faces.marks import Source

MAX_BYTES = 100_000_000
MAX_SVG_BYTES = 20_000_000
_SVG_NOMINAL_SIDE = 10_000  # pixels on the longer side of an SVG
_TEST_RENDER_SIDE = 48


class ImageFileError(Exception):
    """An image file cannot be used. The message gives the reason."""


class MissingImageError(ImageFileError):
    """An image file does not exist. The card can be printed without it."""


def validate_image(file: Path, directory: Path) -> Source:
    if error_message := get_file_error(
        file, directory, MAX_SVG_BYTES if _is_svg(file) else MAX_BYTES
    ):
        raise (MissingImageError if error_message == MISSING_FILE_MESSAGE else ImageFileError)(
            error_message
        )
    if isinstance(source := _inspect_image(file, compute_fingerprint(file)), str):
        raise ImageFileError(source)
    return source


def _is_svg(file: Path) -> bool:
    return file.suffix.lower() == ".svg"


@lru_cache(maxsize=4096)
def _inspect_image(file: Path, content_hash: str) -> Source | str:
    """Return the image's `Source` or an error message.

    Errors are cached too, as every card may use `file`.
    """
    try:
        if not _is_svg(file):
            return Source(content_hash, file, *bitmaps.read_bitmap_size(file))
        from cardgen.faces.artwork import svg

        drawing = svg.read_svg(file)
        drawing.render_image((_TEST_RENDER_SIDE, _TEST_RENDER_SIDE))
    except ValueError as error:
        return _get_extension_error(file) or str(error)
    scale = _SVG_NOMINAL_SIDE / max(drawing.width, drawing.height)
    width, height = (max(1, round(side * scale)) for side in (drawing.width, drawing.height))
    return Source(content_hash, file, width, height, is_vector=True, warning=drawing.warning)


def _get_extension_error(file: Path) -> str:
    with file.open("rb") as stream:
        header = stream.read(500)
    if _is_svg(file) and header.startswith((b"\x89PNG", b"\xff\xd8", b"RIFF")):
        return "it is made of pixels, and is no SVG; give it its own ending, such as .png"
    is_markup = header.lstrip().startswith(b"<") and b"<svg" in header
    return "it is an SVG; end its name in .svg" if is_markup and not _is_svg(file) else ""


def resolve_ignoring_case(file: Path) -> Path:
    """Match the file name case-insensitively on every platform, so that a field value "Fire" finds
    fire.png.
    """
    record_dependency(file)
    if os.path.lexists(file):
        return file
    record_dependency(file.parent)
    matches = [other for other in file.parent.glob("*") if other.name.lower() == file.name.lower()]
    return matches[0] if len(matches) == 1 else file
