"""Kerning, ligatures, other scripts, hyphens and capitals, read back from real PDFs."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
import yaml
from fontTools.ttLib import TTFont
from PIL import ImageChops
from pypdf import PdfReader

from cardgen.faces.layout import lay_out_cards
from cardgen.faces.sizes import MM
from cardgen.faces.text.font_suggestions import get_font_file_name, suggest_font_family
from cardgen.pdf.plain_text import measure_text_width
from cardgen_engine.kernel.language import Language
from tests.faces.font_helpers import (
    NOTO_DIRECTORY,
    copy_noto_fonts,
    extract_text_pdfium,
    extract_text_poppler,
    needs_noto,
    needs_pdftotext,
)
from tests.faces.helpers import (
    get_face_characters,
    get_layout_errors,
    lay_out_front,
    render_image,
    render_pdf,
    write_project,
)

SAMPLES = {
    "Arabic": "السلام لا يأتي بلا ثمن",
    "Hebrew": "שלום לכל השחקנים",
    "Devanagari": "क्षत्रिय किसी खिलाड़ी को दीजिए",
    "Thai": "ผู้พิทักษ์น้ำ",
}


def lay_out_text(directory, text, language="en", fonts=(), **overrides):
    part = {
        "type": "text",
        "text": "{text}",
        "markup": True,
        "size": 12,
        "align": "left",
    } | overrides
    frames = {"box": yaml.safe_dump({"parts": {"text": part}})}
    project = write_project(directory, [{"text": text, "frame": "box"}], frames, fonts=list(fonts))
    project = replace(project, language=Language(language))
    return lay_out_cards(project, [project.cards["c0"]]).fronts["c0"]


def extract_lines(face):
    return PdfReader(BytesIO(render_pdf([face]))).pages[0].extract_text().splitlines()


def get_ink_bounds(face):
    return [edge / 20 for edge in ImageChops.invert(render_image(face, 20)).getbbox()]


def test_kerned_text_is_narrower_and_is_drawn_as_wide_as_it_was_measured(tmp_path):
    text = "AVATAR" * 3 + "H"
    assert measure_text_width(text, 12) < 0.97 * sum(
        measure_text_width(letter, 12) for letter in text
    )
    left, _, right, _ = get_ink_bounds(lay_out_text(tmp_path, text))
    assert right - left == pytest.approx(measure_text_width(text, 12) / MM, abs=0.5)


def test_ligature_is_one_glyph_unless_tracking_is_set(tmp_path):
    f, i = get_face_characters(lay_out_text(tmp_path, "fi"))
    assert (f.text, i.text, f.left) == ("f", "i", i.left)
    f, i = get_face_characters(lay_out_text(tmp_path, "fi", tracking=0.2))
    assert i.left > f.right


@needs_noto
@needs_pdftotext
@pytest.mark.parametrize("extract_text", [extract_text_pdfium, extract_text_poppler])
@pytest.mark.parametrize("script", ["", *SAMPLES])
def test_extracted_text_equals_input(tmp_path, script, extract_text):
    text = SAMPLES.get(script, "The final office flies")
    face = lay_out_text(tmp_path, text, fonts=copy_noto_fonts(tmp_path, *filter(None, [script])))
    assert extract_text(render_pdf([face])) == text


@needs_noto
@needs_pdftotext
def test_cmyk_pdf_keeps_extractable_text(cardgen, tmp_path):
    cards = [{"text": text} for text in (*SAMPLES.values(), "office 🎲")]
    write_project(tmp_path, cards, fonts=copy_noto_fonts(tmp_path, *SAMPLES, "Emoji"))
    (tmp_path / "card_data/decks").mkdir()
    (tmp_path / "card_data/decks/all.yaml").write_text("{packs: [mine], game: none}")
    run = cardgen("cards", "all", "--layout", "single", "--bleed", 3, "--cmyk", "-o", "out")
    assert run.status == 0, run.err
    data = (tmp_path / "out/cards.pdf").read_bytes()
    for extracted_text in extract_text_pdfium(data), extract_text_poppler(data):
        assert all(
            word in extracted_text.split() for card in cards for word in card["text"].split()
        )
    assert b"DeviceRGB" not in data
    assert b"SMask" not in data


def test_embedded_font_is_valid_for_fonttools(tmp_path):
    page = PdfReader(BytesIO(render_pdf([lay_out_text(tmp_path, "Hi")]))).pages[0]
    (font,) = (f.get_object()["/DescendantFonts"][0] for f in page["/Resources"]["/Font"].values())
    program = TTFont(BytesIO(font["/FontDescriptor"]["/FontFile2"].get_data()), checkChecksums=2)
    program.ensureDecompiled()
    names, em = program.getGlyphOrder(), program["head"].unitsPerEm
    assert [program["hmtx"][name][0] * 1000 / em for name in names] == font["/W"][1]
    assert [program["glyf"][name].numberOfContours for name in names] == [0, 1, 2]


@needs_noto
@pytest.mark.parametrize(("script", "spaced"), [("Arabic", 0), ("Devanagari", 0), ("Hebrew", 1)])
def test_tracking_is_ignored_for_joined_scripts(tmp_path, script, spaced):
    fonts, text = copy_noto_fonts(tmp_path, script), SAMPLES[script].split()[0]
    plain, tracked = (
        get_ink_bounds(lay_out_text(tmp_path, text, fonts=fonts, tracking=t)) for t in (0, 0.3)
    )
    assert (plain != tracked) == spaced


@needs_noto
@pytest.mark.parametrize(
    ("script", "line"), [("Arabic", "أَلَّفٍ جِمٍ"), ("Thai", "ผู้ที่ปู่น้ำ"), ("Devanagari", "र्कीं ट्टू")]
)
def test_the_lines_of_a_tall_script_do_not_touch(tmp_path, script, line):
    fonts = copy_noto_fonts(tmp_path, script)
    left, top, right, bottom = get_ink_bounds(lay_out_text(tmp_path, line, fonts=fonts))
    overrides = {"width": right - left + 2, "min_size": 12, "leading": 1}
    two_line_bounds = get_ink_bounds(
        lay_out_text(tmp_path, f"{line} {line}", fonts=fonts, **overrides)
    )
    assert 2 * (bottom - top) < two_line_bounds[3] - two_line_bounds[1] < 2.3 * (bottom - top)


@needs_noto
def test_thai_breaks_between_its_words(tmp_path):
    words = ["จั่ว", "การ์ด", "สอง", "ใบ", "แล้ว", "ทิ้ง", "การ์ด", "หนึ่ง", "ใบ"] * 3
    lines = extract_lines(
        lay_out_text(tmp_path, "".join(words), fonts=copy_noto_fonts(tmp_path, "Thai"), width=25)
    )
    assert len(lines) > 3
    assert "".join(lines) == "".join(words)
    assert all(re.fullmatch(f"({'|'.join(words)})+", line) for line in lines)


@pytest.mark.slow
def test_long_word_is_hyphenated_by_language_instead_of_shrunk(tmp_path):
    word, syllables = "Donaudampfschifffahrtskapitän", "Do-nau-dampf-schiff-fahrts-ka-pi-tän"
    face = lay_out_text(tmp_path, word, "de-AT", size=20, width=38)
    *heads, tail = extract_lines(face)
    assert heads
    assert "".join(head.removesuffix("-") for head in heads) + tail == word
    valid_prefixes = {
        syllables[:index].replace("-", "") for index, c in enumerate(syllables) if c == "-"
    }
    assert {"".join(heads[: n + 1]).replace("-", "") for n in range(len(heads))} <= valid_prefixes
    assert {letter.size for letter in get_face_characters(face)} == {20}
    left, _, right, _ = get_ink_bounds(face)
    assert right - left <= 38
    # No hyphenation patterns for this language.
    assert extract_lines(lay_out_text(tmp_path, word, "tlh", size=20, width=38)) == [word]


def test_slightly_long_word_shrinks_without_hyphenation(tmp_path):
    width = 0.9 * measure_text_width("Verteidigung", 20) / MM
    assert extract_lines(lay_out_text(tmp_path, "Verteidigung", "de", size=20, width=width)) == [
        "Verteidigung"
    ]


def test_soft_hyphen_is_visible_only_at_line_break(tmp_path):
    text = "Urin\u00adstinktmeister"
    assert extract_lines(lay_out_text(tmp_path, text, "de")) == ["Urinstinktmeister"]
    width = measure_text_width("stinktmeister", 30) / MM + 1
    assert (
        extract_lines(lay_out_text(tmp_path, text, "de", size=30, width=width * 0.7))[0] == "Urin-"
    )


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("tr", "iki ışık", "İKİ IŞIK"),
        ("en", "iki", "IKI"),
        ("de", "Straße", "STRASSE"),
        ("el", "κάρτα ναΐφ", "ΚΑΡΤΑ ΝΑΪΦ"),
        ("fr", "épée", "ÉPÉE"),
    ],
)
def test_uppercasing_follows_language(tmp_path, language, text, expected):
    frames = {"loud": 'parts: {text: {type: text, text: "{upper(text)}"}}'}
    project = write_project(tmp_path, [{"text": text, "frame": "loud"}], frames)
    faces = lay_out_cards(replace(project, language=Language(language)), project.cards.values())
    assert (extract_lines(faces.fronts["c0"]), faces.diagnostics) == ([expected], ())


@needs_noto
@pytest.mark.parametrize("text", [*SAMPLES.values(), "தமிழ்", "ქართ", "🛡️", "♈\ufe0e", "🂡", "⊕"])
def test_font_suggested_for_missing_character_renders_it(tmp_path, text):
    (diagnostic,) = get_layout_errors(tmp_path, [{"text": text}])
    fonts = yaml.safe_load("\n".join(re.findall(r"`(- .+?)`", diagnostic.message)))
    (tmp_path / "fonts").mkdir()
    for font in fonts:
        name = font["regular"].removeprefix("fonts/").replace("Emoji-Regular", "Emoji")
        (tmp_path / font["regular"]).write_bytes((NOTO_DIRECTORY / name).read_bytes())
    assert text[0] in extract_text_pdfium(
        render_pdf([lay_out_front(tmp_path, {"text": text}, fonts=fonts)])
    )


@needs_noto
def test_suggested_font_contains_each_game_symbol():
    for symbol in "☘☎☮☯♈♻⚖⚗⚜⛏⛨✂✝❖❶➤⬟⌘⌫⏏⏱⟲⇧≡∞Ⓐ🀇🁣🜂🞛":
        file = NOTO_DIRECTORY / get_font_file_name(suggest_font_family(symbol, "en")).replace(
            "Emoji-Regular", "Emoji"
        )
        assert ord(symbol) in TTFont(file, lazy=True).getBestCmap(), symbol


@pytest.mark.parametrize(("language", "region"), [("ja", "JP"), ("zh-Hant", "TC"), ("en", "SC")])
def test_suggested_cjk_font_depends_on_language(language, region):
    assert suggest_font_family("龍", language) == f"Noto Sans {region}"
