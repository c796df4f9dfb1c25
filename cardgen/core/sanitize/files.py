"""Sanitize a file that is published under its own name."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from cardgen.core.sanitize.comments import strip_comments, strip_css_comments, strip_html_comments
from cardgen.core.sanitize.images import strip_embedded_images, strip_metadata

_COMMENT_STRIPPERS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys((".html", ".htm", ".xhtml"), strip_html_comments),
    ".css": strip_css_comments,
    ".md": partial(strip_comments, markdown=True),
}


def sanitize_file(path: PurePath, content: bytes) -> bytes:
    """Remove comments and image metadata. Raises ValueError for an image that is damaged."""
    suffix = path.suffix.lower()
    if strip := _COMMENT_STRIPPERS.get(suffix):
        # Latin-1 maps bytes to characters one to one, so any ASCII-compatible encoding survives.
        return strip_embedded_images(strip(content.decode("latin-1"))).encode("latin-1")
    return strip_metadata(content, is_svg=suffix == ".svg")
