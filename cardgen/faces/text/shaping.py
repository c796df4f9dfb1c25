"""HarfBuzz shaping of text that has one typeface, script and direction."""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import uharfbuzz as hb

from cardgen.faces.text.characters import (
    EMOJI_SELECTOR,
    LAYOUT_CONTROLS,
    TALL_SCRIPTS,
    TEXT_SELECTOR,
)
from cardgen.faces.text.typefaces import LoadedFont, Typeface, load_font

_NO_LIGATURES = {"liga": False, "clig": False}
_MAX_LIGATURE_TRACKING = 0.025  # ems; with more, a ligature looks cramped


class ShapingOptions(NamedTuple):
    """The inputs to shaping other than the text and the typeface."""

    language: str
    tracking: float = 0  # ems
    rtl: bool = False
    pre_context: str = ""  # adjacent text, which a letter may join
    post_context: str = ""


class Glyph(NamedTuple):
    id: int
    x: int  # in the font's units
    y: int


class Cluster(NamedTuple):
    """One PDF character: its glyphs, and the text that copying it gives."""

    text: str
    glyphs: tuple[Glyph, ...]
    width: float  # in the font's units
    is_image: bool = False  # if so, its glyphs are drawn separately from the text


@dataclass(eq=False, slots=True)
class GlyphRun:
    """Shaped text, from left to right. Lengths are in ems unless stated otherwise."""

    typeface: Typeface
    options: ShapingOptions
    clusters: list[Cluster]
    kerns: list[float]  # after each cluster, in the font's units
    width: float
    signature: str = ""  # a checksum of the glyphs and their positions
    colour_glyphs: tuple[tuple[int, float, float], ...] = ()  # (glyph id, x, y)
    ascent: float = 0  # ink extent from the baseline; set only for tall scripts
    descent: float = 0


@lru_cache(maxsize=20_000)
def shape_run(typeface: Typeface, text: str, options: ShapingOptions) -> GlyphRun:
    font = load_font(typeface)
    if not text.isascii():
        text = LAYOUT_CONTROLS.sub("", text)
        if not typeface.has_colour:
            text = text.replace(EMOJI_SELECTOR, "").replace(TEXT_SELECTOR, "")
    glyph_run = GlyphRun(typeface, options, [], [], 0)
    for characters, glyphs, advance in _shape_clusters(font, text, options) if text else ():
        _append_cluster(glyph_run, font, characters, glyphs, advance)
    hash_input = repr(
        ([c.glyphs for c in glyph_run.clusters], glyph_run.kerns, glyph_run.colour_glyphs)
    )
    glyph_run.signature = f"{zlib.crc32(hash_input.encode()):x}"
    if not text.isascii() and TALL_SCRIPTS.search(text):
        _measure_extents(glyph_run, font)
    return glyph_run


def _shape_clusters(
    font: LoadedFont, text: str, options: ShapingOptions
) -> list[tuple[str, list[Glyph], int]]:
    buffer: Any = hb.Buffer()
    start, end = len(options.pre_context), len(options.pre_context) + len(text)
    full_text = options.pre_context + text + options.post_context
    buffer.add_codepoints(
        [font.substitutions.get(ord(c), ord(c)) for c in full_text], start, len(text)
    )
    buffer.direction, buffer.language = "rtl" if options.rtl else "ltr", options.language
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(
        font.font, buffer, _NO_LIGATURES if options.tracking > _MAX_LIGATURE_TRACKING else None
    )
    infos = buffer.glyph_infos
    ends = dict(pairwise([*sorted({info.cluster for info in infos}), end]))
    clusters = []
    output = zip(infos, buffer.glyph_positions or (), strict=True)
    for cluster_start, group in groupby(output, lambda pair: pair[0].cluster):
        glyphs, advance = [], 0
        for info, position in group:
            glyphs.append(Glyph(info.codepoint, advance + position.x_offset, position.y_offset))
            advance += position.x_advance
        clusters.append((full_text[cluster_start : ends[cluster_start]], glyphs, advance))
    return clusters


def _append_cluster(
    glyph_run: GlyphRun, font: LoadedFont, text: str, glyphs: list[Glyph], advance: int
) -> None:
    # Excludes kerning, so that the PDF stores each letter once.
    base_advance = font.font.get_glyph_h_advance(glyphs[0].id) if len(glyphs) == 1 else advance
    if colour_glyphs := font.has_colour and [
        glyph for glyph in glyphs if font.is_colour_glyph(glyph.id)
    ]:
        glyphs = [glyph for glyph in glyphs if glyph not in colour_glyphs]
        glyph_run.colour_glyphs += tuple(
            (id, glyph_run.width + x * font.ems_per_unit, y * font.ems_per_unit)
            for id, x, y in colour_glyphs
        )
    # PDF readers reverse right-to-left text character by character, even inside a ligature. Each
    # character is therefore its own cluster: the first draws the glyphs, and all share the width.
    parts = list(reversed(text)) if glyph_run.options.rtl and not colour_glyphs else [text]
    for index, part in enumerate(parts):
        drawn_glyphs = () if index else tuple(glyphs)
        glyph_run.clusters.append(
            Cluster(part, drawn_glyphs, base_advance / len(parts), bool(colour_glyphs))
        )
        glyph_run.kerns.append(0)
    glyph_run.kerns[-1] = (
        advance - base_advance - glyph_run.options.tracking * (len(parts) - 1) / font.ems_per_unit
    )
    glyph_run.width += advance * font.ems_per_unit + glyph_run.options.tracking


def _measure_extents(glyph_run: GlyphRun, font: LoadedFont) -> None:
    for glyph in (glyph for cluster in glyph_run.clusters for glyph in cluster.glyphs):
        if extents := font.font.get_glyph_extents(glyph.id):
            top = glyph.y + extents.y_bearing
            glyph_run.ascent = max(glyph_run.ascent, top * font.ems_per_unit)
            glyph_run.descent = max(glyph_run.descent, -(top + extents.height) * font.ems_per_unit)
