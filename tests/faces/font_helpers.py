"""Test fonts for non-Latin scripts and emoji: Debian's Noto, and small generated COLR fonts."""

import shutil
import subprocess
from pathlib import Path

import pypdfium2
import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib.tables.otTables import PaintFormat

NOTO_DIRECTORY = Path("/usr/share/fonts/truetype/noto")
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)

needs_noto = pytest.mark.skipif(
    not (
        (NOTO_DIRECTORY / "NotoSansArabic-Regular.ttf").exists()
        and (NOTO_DIRECTORY / "NotoColorEmoji.ttf").exists()
    ),
    reason="needs Debian's fonts-noto-core and fonts-noto-color-emoji",
)
needs_pdftotext = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")


def copy_noto_fonts(directory, *scripts):
    """Copy the Noto fonts for `scripts` into `directory` and return their game.yaml entries."""
    entries = []
    for script in scripts:
        files = {style: f"NotoSans{script}-{style.title()}.ttf" for style in ("regular", "bold")}
        files = {"regular": "NotoColorEmoji.ttf"} if script == "Emoji" else files
        for name in files.values():
            shutil.copy(NOTO_DIRECTORY / name, directory)
        entries.append({"id": script.lower(), **files})
    return entries


def build_colr_font(directory, version):
    """Build a font in which 🔥 is red over blue and 👩‍🚀 is green.

    As in Twemoji, its digit glyph is blank.
    """
    shapes = {"top": "M0 400V800H1000V400Z", "low": "M0 0V400H1000V0Z"}
    characters = {"🔥": "fire", "👩": "woman", "🚀": "rocket", "\u200d": "joiner", "2": "two"}
    names = [".notdef", *characters.values(), "pilot", *shapes]
    builder, glyphs = FontBuilder(1000), {}
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(character): name for character, name in characters.items()})
    for name in names:
        parse_path(shapes.get(name, ""), pen := TTGlyphPen(None))
        glyphs[name] = pen.glyph()
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (1000 * (name != "joiner"), 0) for name in names})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bands", "styleName": "Regular", "psName": "Bands"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    addOpenTypeFeaturesFromString(
        builder.font, "feature ccmp { sub woman joiner rocket by pilot; } ccmp;"
    )
    red_over_blue, green = [("top", 0), ("low", 1)], [("top", 2), ("low", 2)]
    layers = dict.fromkeys(("fire", "woman", "rocket"), red_over_blue) | {"pilot": green}
    if version:
        layers = {
            name: (
                PaintFormat.PaintColrLayers,
                [
                    (PaintFormat.PaintGlyph, (PaintFormat.PaintSolid, n), g)
                    for g, n in shape_colours
                ],
            )
            for name, shape_colours in layers.items()
        }
    builder.setupCOLR(layers, version=version)
    builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1), (0, 1, 0, 1)]])
    builder.save(directory / "bands.ttf")
    return [{"id": "bands", "regular": "bands.ttf"}]


def extract_text_pdfium(data):
    pages = pypdfium2.PdfDocument(data)
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def extract_text_poppler(data):
    text = subprocess.run(["pdftotext", "-", "-"], input=data, capture_output=True, check=True)
    without_direction_marks = text.stdout.decode().translate(dict.fromkeys(range(0x202A, 0x202D)))
    return " ".join(without_direction_marks.split())
