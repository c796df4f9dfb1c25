"""The fonts of the book and the site, subset to the characters in use."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from typing import Any

import uharfbuzz as hb
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph as Bitmap
from fontTools.ttLib.tables.sbixStrike import Strike
lazy from fontTools import subset
lazy from fontTools.fontBuilder import FontBuilder

from cardgen.catalog.model import Project
from cardgen.core.cache import get_or_compute
from cardgen.core.diagnostics import Diagnostic
from cardgen.faces.artwork.colour_glyphs import render_colr_glyph
from cardgen.faces.bundled_fonts import ICON_FONT
from cardgen.faces.colours import BLACK
from cardgen.faces.icons import SYMBOL_ICONS, get_glyph_name
from cardgen.faces.marks import Box
from cardgen.faces.text import font_suggestions, typefaces
from cardgen.faces.text.fonts import load_font_library
from cardgen.rulebook.assets.embedding import to_data_url

TEXT_FAMILY, TITLE_FAMILY = "Rulebook Text", "Rulebook Title"
_BUNDLED_STYLES = {
    "regular": (TEXT_FAMILY, False, False),
    "bold": (TEXT_FAMILY, True, False),
    "italic": (TEXT_FAMILY, False, True),
    "bold-italic": (TEXT_FAMILY, True, True),
    "title": (TITLE_FAMILY, True, False),
}
# Characters that a browser may insert during line layout.
_ALWAYS_INCLUDED = " -\u00a0\u2010\u200c\u200d\u25cc\u0130"
_BITMAP_SIZE = 160  # pixels
# A font with at most this many is not subset, as a reader may type any of them.
_MAX_UNSUBSET_CHARACTERS = 2000


@dataclass(frozen=True)
class WebFont:
    family: str
    content: bytes = field(repr=False)
    bold: bool = False
    italic: bool = False
    source: typefaces.Typeface | None = None  # the font that this is a subset of


def select_fonts(project: Project, text: str) -> tuple[list[WebFont], list[Diagnostic]]:
    """The bundled fonts, then the fallbacks that `text` needs; and a warning for characters that no
    font has.
    """
    # A stylesheet may apply text-transform: uppercase.
    text_with_uppercase = f"{text} {text.upper()}"
    codepoints = frozenset(map(ord, text_with_uppercase + _ALWAYS_INCLUDED))
    bundled_fonts = [
        WebFont(
            family,
            _subset_font(typefaces.BUNDLED_TYPEFACES[name], codepoints),
            bold,
            italic,
            typefaces.BUNDLED_TYPEFACES[name],
        )
        for name, (family, bold, italic) in _BUNDLED_STYLES.items()
    ]
    fallbacks, missing = select_fallback_fonts(project, text_with_uppercase)
    missing = [letter for letter in missing if letter in text]
    if not missing:
        return [*bundled_fonts, *fallbacks], []
    message = (
        f"no font of the project has {font_suggestions.describe_missing(missing)}, so the "
        "rulebook relies on this computer's fonts and may show boxes; "
        + font_suggestions.format_font_hint(missing, project.language.code)
    )
    return [*bundled_fonts, *fallbacks], [Diagnostic(message, level="warning")]


def select_fallback_fonts(project: Project, text: str) -> tuple[list[WebFont], list[str]]:
    """The fonts that a card would use for characters that the bundled fonts lack, and the
    characters that no font has.
    """
    book = load_font_library(project)
    chain, used = book.get_chain("regular"), dict[typefaces.Typeface | None, list[str]]()
    non_ascii_text = " ".join(word for word in dict.fromkeys(text.split()) if not word.isascii())
    for letter in dict.fromkeys(chain.split_clusters(non_ascii_text)):
        used.setdefault(chain.choose_typeface(letter), []).append(letter)
    faces = []
    families = sorted(book.families.values(), key=lambda family: family[0].has_colour)
    for number, (regular, bold, *_) in enumerate(families, 1):
        if covered := "".join(used.pop(regular, ())):
            # Shaping may decompose a character, such as Thai "am".
            codepoints = set(
                map(ord, covered + unicodedata.normalize("NFKD", covered) + _ALWAYS_INCLUDED)
            )
            font_codepoints = typefaces.load_font(regular).font.face.unicodes
            if len(font_codepoints) <= _MAX_UNSUBSET_CHARACTERS and not regular.has_colour:
                codepoints.update(font_codepoints)
            for face in (regular,) if bold.thickened else (regular, bold):
                content = _subset_font(face, frozenset(codepoints))
                faces.append(
                    WebFont(f"Rulebook Fallback {number}", content, face is bold, source=face)
                )
    if symbols := {ord(letter[0]) for letter in used.get(typefaces.SYMBOL_TYPEFACE, ())}:
        content = _build_symbol_font({code: SYMBOL_ICONS[code] for code in sorted(symbols)})
        faces.append(WebFont("Rulebook Symbols", content))
    return faces, [letter for letter in used.get(None, ()) if letter[0].isprintable()]


def render_font_css(faces: Iterable[WebFont], get_url: Callable[[WebFont], str]) -> str:
    faces = list(faces)
    fallbacks = f"{format_fallback_families(faces)}sans-serif"
    fonts = (
        f':root {{ --text-font: "{TEXT_FAMILY}", {fallbacks}; --title-font: "{TITLE_FAMILY}", '
        f"{fallbacks} }}"
    )
    return render_font_face_rules(faces, get_url) + fonts


def format_fallback_families(faces: Iterable[WebFont]) -> str:
    """A prefix for a CSS font-family list: each family is followed by a comma."""
    fallbacks = dict.fromkeys(
        face.family for face in faces if face.family not in (TEXT_FAMILY, TITLE_FAMILY)
    )
    return "".join(f'"{family}", ' for family in fallbacks)


def render_font_face_rules(faces: Iterable[WebFont], get_url: Callable[[WebFont], str]) -> str:
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {700 if face.bold else 400}; '
        f'font-style: {"italic" if face.italic else "normal"}; src: url("{get_url(face)}") }}\n'
        for face in faces
    )


def font_to_data_url(face: WebFont) -> str:
    return to_data_url("font/woff", to_woff(face.content))


@lru_cache(maxsize=32)
def to_woff(content: bytes) -> bytes:
    return get_or_compute(("woff", sha256(content).digest()), lambda: _encode_woff(content))


def _encode_woff(content: bytes) -> bytes:
    buffer = BytesIO()
    with TTFont(BytesIO(content), recalcTimestamp=False, recalcBBoxes=False) as font:
        font.flavor = "woff"
        font.save(buffer, reorderTables=None)  # or it compresses each table twice
    return buffer.getvalue()


def _subset_font(typeface: typefaces.Typeface, codepoints: frozenset[int]) -> bytes:
    """The subset for `codepoints`, which retains kerning, ligatures, colour glyphs and licence
    notices.
    """
    font = typefaces.load_font(typeface)
    face = font.font.face
    plan: Any = hb.SubsetInput()
    plan.unicode_set.update(codepoints)
    plan.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
    plan.name_id_set.update(range(15))
    if face.axis_infos:
        plan.pin_all_axes_to_default(face)
    if font.has_weight_axis:
        plan.pin_axis_location(face, "wght", typeface.weight)
    return bytes(hb.subset(face, plan).blob.data)


def prepare_for_weasyprint(face: WebFont) -> bytes:
    """The full font where possible, since stylesheets generate text, such as page numbers."""
    font = face.source and typefaces.load_font(face.source)
    if font and not font.has_colour and not font.has_weight_axis:
        return bytes(font.font.face.blob.data)
    return _rasterize_colour_glyphs(face.content)


def _rasterize_colour_glyphs(content: bytes) -> bytes:
    """WeasyPrint leaves COLR glyphs blank unless the system's HarfBuzz is very new."""
    source = hb.Face(content)
    if not (source.has_color_layers or source.has_color_paint):
        return content
    drawing, font = hb.Font(source), TTFont(BytesIO(content), recalcTimestamp=False)
    strike = Strike(ppem=_BITMAP_SIZE)
    for glyph, name in enumerate(font.getGlyphOrder()):
        advance, extents = drawing.get_glyph_h_advance(glyph), drawing.get_glyph_extents(glyph)
        if advance and (
            source.glyph_has_color_paint(glyph) or source.get_glyph_color_layers(glyph)
        ):
            # WeasyPrint draws each bitmap as a square whose side is the glyph's advance.
            square = Box.from_centre(
                advance / 2, -extents.y_bearing - extents.height / 2, advance, advance
            )
            png = BytesIO()
            render_colr_glyph(drawing, glyph, square, (_BITMAP_SIZE, _BITMAP_SIZE), BLACK).save(
                png, "png"
            )
            strike.glyphs[name] = Bitmap(name, graphicType="png ", imageData=png.getvalue())
    for table in {"COLR", "CPAL", "SVG "}.intersection(font.keys()):
        del font[table]
    font["sbix"] = newTable("sbix")
    font["sbix"].strikes = {_BITMAP_SIZE: strike}
    file = BytesIO()
    font.save(file)
    return file.getvalue()


def _build_symbol_font(icons: Mapping[int, str]) -> bytes:
    """A font of suits, stars and similar symbols, with the same icon glyphs as the cards."""
    source = subset.load_font(BytesIO(ICON_FONT.read_bytes()), subset.Options())
    subsetter = subset.Subsetter(subset.Options(layout_features=[], name_IDs=["*"]))
    subsetter.populate(glyphs=map(get_glyph_name, icons.values()))
    subsetter.subset(source)
    FontBuilder(font=source).setupCharacterMap(
        {c: get_glyph_name(name) for c, name in icons.items()}
    )
    buffer = BytesIO()
    source.save(buffer)
    return buffer.getvalue()
