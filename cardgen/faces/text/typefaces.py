"""A typeface (one font file in one style), and its HarfBuzz font."""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

import uharfbuzz as hb
lazy from fontTools.ttLib import TTFont

from cardgen.faces.bundled_fonts import FONT_FILES, ICON_FONT
from cardgen.faces.icons import SYMBOL_ICONS, get_icon_codepoint

_RESTRICTED_LICENCE = 0x2
_LICENCE_BYTE_OFFSET = 9  # the low byte of fsType in the OS/2 table
_SYMBOL_SCALE = 0.92


@dataclass(frozen=True)
class Typeface:
    name: str  # identifies the contents, so that moving a project does not change its digests
    file: Path = field(repr=False, compare=False)
    weight: int = 400  # for a variable font
    thickened: bool = False  # synthetic bold
    slanted: bool = False  # synthetic italic
    has_colour: bool = field(default=False, repr=False, compare=False)


BUNDLED_TYPEFACES = {name: Typeface(name, file) for name, file in FONT_FILES.items()}
SYMBOL_TYPEFACE = Typeface("symbols", ICON_FONT)


class LoadedFont:
    """A HarfBuzz font, used both to measure and to draw a typeface.

    Raises ValueError if the file is unusable.
    """

    def __init__(self, name: str, file: Path, weight: int) -> None:
        face = open_font_face(name, file)
        self.font: Any = hb.Font(face)
        self.has_weight_axis = any(axis.tag == "wght" for axis in face.axis_infos)
        if self.has_weight_axis:
            self.font.set_variations({"wght": weight})
        self.has_colour = bool(face.has_color_paint or face.has_color_layers or face.has_color_png)
        postscript_name = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        self.name = re.sub(r"[^A-Za-z0-9-]", "", postscript_name)
        self.ems_per_unit: float = 1 / face.upem
        self.substitutions: dict[int, int] = {}  # text code point -> font code point
        if name == SYMBOL_TYPEFACE.name:
            self.ems_per_unit *= _SYMBOL_SCALE
            self.substitutions = {
                code: get_icon_codepoint(icon) for code, icon in SYMBOL_ICONS.items()
            }

    def get_glyph_id(self, character: str) -> int:
        """Return the glyph id for `character`, or 0 if the font lacks it."""
        code = self.substitutions.get(ord(character), 0) if self.substitutions else ord(character)
        return (code and self.font.get_nominal_glyph(code)) or 0

    def is_colour_glyph(self, glyph: int) -> bool:
        face = self.font.face
        return self.has_colour and bool(
            face.glyph_has_color_paint(glyph)
            or face.get_glyph_color_layers(glyph)
            or len(self.font.get_glyph_color_png(glyph))
        )


def load_font(typeface: Typeface) -> LoadedFont:
    return _load_cached_font(typeface.name, typeface.file, typeface.weight)


_load_cached_font = cache(LoadedFont)


@lru_cache(maxsize=32)
def open_font_face(_content_hash: str, file: Path) -> Any:
    """Open the first font in `file`. Raises ValueError if it is unusable."""
    content = file.read_bytes()
    if content.startswith(b"wOF"):
        content = _decompress_woff(content)
    face = hb.Face(content)
    tables = set(face.table_tags)
    if not face.glyph_count or not tables >= {"cmap", "hmtx"}:
        raise ValueError("it is damaged, or another kind of file")
    if not tables & {"glyf", "CFF ", "CFF2", "CBDT", "sbix"}:
        raise ValueError("it has no shapes for its characters")
    if "SVG " in tables and not tables & {"COLR", "CBDT", "sbix"}:
        raise ValueError("its colours are SVG; use its COLR or CBDT version")
    licence = face.reference_table("OS/2").data[_LICENCE_BYTE_OFFSET : _LICENCE_BYTE_OFFSET + 1]
    if licence and licence[0] & 0xF == _RESTRICTED_LICENCE:
        raise ValueError("its licence forbids embedding it in a PDF")
    return face


def _decompress_woff(woff: bytes) -> bytes:
    file = BytesIO()
    try:
        font = TTFont(BytesIO(woff), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(file)
    except Exception as error:  # fontTools has no common exception class for a corrupt file
        raise ValueError(error) from None
    return file.getvalue()
