"""Custom fonts. The test fonts are generated: each glyph is a bar of the given `height`."""

from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import ImageChops
from pypdf import PdfReader

from cardgen.core.diagnostics import InputError
from cardgen.faces import icons
from cardgen.faces.bundled_fonts import ICON_FONT, read_licence_notices
from cardgen.faces.sizes import MM
from cardgen.pdf.operators import create_canvas
from cardgen.pdf.plain_text import draw_text, get_text_error, measure_text_width, wrap_text
from tests.faces.helpers import (
    extract_characters,
    find_text,
    get_face_characters,
    get_layout_errors,
    join_characters,
    lay_out_front,
    measure_ink,
    render_image,
    render_pdf,
)

CHARACTERS = "龍火。A𠮷" + "".join(map(chr, range(0x4E00, 0x4E00 + 300)))
TEXT_BOX_FRAMES = {
    "box": 'parts: {text: {type: text, text: "{text}", markup: true, size: 12, align: left}}'
}


def make_font(path, kind="truetype", height=700, **os2):
    names = [".notdef", "bar"]
    builder = FontBuilder(1000, isTTF=kind != "postscript")
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict.fromkeys(map(ord, CHARACTERS), "bar"))
    pen = T2CharStringPen(1000, None) if kind == "postscript" else TTGlyphPen(None)
    parse_path(f"M100 0V{height}H900V0Z", pen)
    if kind == "postscript":
        builder.setupCFF("Bars", {}, dict.fromkeys(names, pen.getCharString()), {})
    else:
        builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(**{"fsType": 0, **os2})
    builder.setupPost()
    if kind == "variable":  # thin by default, as many variable CJK fonts are
        builder.setupFvar([("wght", 100, 100, 700, "Weight")], [])
        deltas = [(0, 0), (0, 600), (0, 600), (0, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    builder.save(path)
    if kind == "collection":
        collection = TTCollection()
        collection.fonts = [TTFont(BytesIO(path.read_bytes()))]
        collection.save(path)
    if kind in ("woff", "woff2"):
        builder.font.flavor = kind
        builder.save(path)


def lay_out_text(tmp_path, text, **files):
    fonts = [{"id": "bars", "regular": "bars.font", **files}]
    return lay_out_front(
        tmp_path, {"text": text, "frame": "box"}, frames=TEXT_BOX_FRAMES, fonts=fonts
    )


def measure_height_em(face):
    _, top, _, bottom = ImageChops.invert(render_image(face, 12)).getbbox()
    return (bottom - top) / 12 * MM / 12


@pytest.mark.parametrize("kind", ["truetype", "postscript", "collection", "woff", "woff2"])
def test_custom_font_is_fallback_for_missing_glyphs(tmp_path, kind):
    make_font(tmp_path / "bars.font", kind)
    face = lay_out_text(tmp_path, "A 龍火")
    assert [
        ("Bars" in character.font, character.text) for character in get_face_characters(face)
    ] == [
        (False, "A"),
        (True, "龍"),
        (True, "火"),
    ]
    assert measure_height_em(lay_out_text(tmp_path, "龍")) == pytest.approx(0.7, abs=0.04)
    assert render_pdf([face]) == render_pdf([face])


def test_variable_font_provides_regular_and_bold(tmp_path):
    make_font(tmp_path / "bars.font", "variable", height=100)
    assert measure_height_em(lay_out_text(tmp_path, "龍")) == pytest.approx(0.4, abs=0.04)
    assert measure_height_em(lay_out_text(tmp_path, "**龍**")) == pytest.approx(0.7, abs=0.04)


def test_bold_uses_bold_file_or_is_synthesised(tmp_path):
    make_font(tmp_path / "bars.font", height=300)
    make_font(tmp_path / "bold.font", height=600)
    bold_face = lay_out_text(tmp_path, "**龍**", bold="bold.font")
    assert measure_height_em(bold_face) == pytest.approx(0.6, abs=0.04)
    assert measure_ink(render_image(lay_out_text(tmp_path, "**龍**"), 12)) > measure_ink(
        render_image(lay_out_text(tmp_path, "龍"), 12)
    )


def test_cjk_wraps_without_spaces_and_never_before_a_full_stop(tmp_path):
    make_font(tmp_path / "bars.font")
    page = get_face_characters(lay_out_text(tmp_path, "龍。" * 40))
    assert join_characters(page) == "龍。" * 40
    assert min(character.size for character in page) == 12
    assert {character.text for character in page if character.left < 5} == {"龍"}


def test_many_and_rare_characters_are_extractable_as_text(tmp_path):
    make_font(tmp_path / "bars.font")
    text = (
        PdfReader(BytesIO(render_pdf([lay_out_text(tmp_path, CHARACTERS)]))).pages[0].extract_text()
    )
    assert "".join(text.split()) == CHARACTERS


def test_style_selects_custom_font_with_bundled_fallback(tmp_path):
    make_font(tmp_path / "bars.font")
    card = {"name": "AB", "style": {"title_font": "bars"}}
    face = lay_out_front(tmp_path, card, fonts=[{"id": "bars", "regular": "bars.font"}])
    assert [
        "Bars" in character.font for character in find_text(get_face_characters(face), "AB")
    ] == [True, False]


def test_invalid_fonts_are_reported_together(tmp_path):
    (tmp_path / "junk.ttf").write_text("not a font")
    make_font(tmp_path / "locked.ttf", fsType=2)
    fonts = [{"id": name, "regular": f"{name}.ttf"} for name in ("junk", "locked")]
    junk, locked = map(str, get_layout_errors(tmp_path, [{}], fonts=fonts))
    assert "junk.ttf: font 'junk': it cannot be used" in junk
    assert "forbids embedding" in locked


def test_draw_text_aligns_shrinks_and_ignores_markup():
    file = BytesIO()
    canvas = create_canvas(file, (100 * MM, 50 * MM))
    text = "**Żółć** (♠) <b>"
    assert measure_text_width(text, 30) > 40 * MM
    draw_text(canvas, text, 90 * MM, 20 * MM, 30, align="right", max_width=40 * MM)
    canvas.save()
    characters = find_text(extract_characters(file.getvalue())[0], text)
    assert (characters[0].left, characters[-1].right) == pytest.approx((50, 90), abs=0.6)
    assert find_text(characters, "Ż")[0].bottom == pytest.approx(30, abs=0.1)
    assert b"Helvetica" not in file.getvalue()


def test_plain_text_wraps_and_reports_missing_glyphs():
    assert wrap_text("one two three\nfour", 10, measure_text_width("one two", 10)) == [
        "one two",
        "three",
        "four",
    ]
    assert (get_text_error("Żółć"), "U+9F8D" in get_text_error("龍")) == ("", True)
    with pytest.raises(InputError, match="Noto Sans Hebrew"):
        measure_text_width("שלום", 10)


def test_icon_names_resolve_to_codepoints_and_paths():
    assert all(map(icons.has_icon, [*icons.SYMBOL_ICONS.values(), "mdi-import", "Cards_Heart"]))
    assert icons.get_icon_codepoint("sword") in TTFont(ICON_FONT).getBestCmap()
    # Two names for one glyph.
    assert icons.build_icon_svg_path("terrain") == icons.build_icon_svg_path("image-filter-hdr")
    assert icons.build_icon_svg_path("triangle").count("L") in (2, 3)
    assert "12 2" in icons.build_icon_svg_path("triangle")  # its tip is at the top


def test_the_notices_name_their_licences():
    fira, icon_set = read_licence_notices().values()
    assert "SIL OPEN FONT LICENSE" in fira
    assert "Apache 2.0" in icon_set


def test_bundled_font_renders_with_synthetic_bold_and_italic(tmp_path):
    card = {"text": "Plain **bold** *italic*", "style": {"text_font": "narrow"}}
    assert "Plainbolditalic" in join_characters(get_face_characters(lay_out_front(tmp_path, card)))
