"""Arabic and Hebrew, compared with Chromium's rendering of the same lines."""

import re
from base64 import b64encode
from dataclasses import replace
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from cardgen.catalog import load_project
from cardgen.catalog.cards import markup
from cardgen.core.diagnostics import InputError
from cardgen.faces.bundled_fonts import FONT_FILES
from cardgen.faces.icons import build_icon_svg_path
from cardgen.faces.layout import lay_out_cards
from cardgen.faces.sizes import MM
from cardgen.faces.text.breaks import prevent_number_breaks
from cardgen_engine.kernel.language import Language
from tests.faces.font_helpers import NOTO_DIRECTORY, copy_noto_fonts, needs_noto
from tests.faces.helpers import (
    FRONT_FRAMES,
    find_text,
    get_face_characters,
    lay_out_faces,
    lay_out_front,
    render_image,
    render_pdf,
    write_project,
)

pytestmark = needs_noto

# No line may fill `WIDTH` almost exactly: cardgen takes a space from the adjacent word's font, and
# Chromium does not.
WIDTH, FONT_SIZE, PIXELS_PER_MM = 53, 12, 10
TEXT_BOX_FRAME = f"""
parts:
  text: {{type: text, text: "{{text}}", markup: true, size: {FONT_SIZE}, width: {WIDTH}, leading: 2,
          align: "{{fields.align or 'left'}}", colour: "#000"}}
"""
SAMPLE_LINES = [
    ("Arabic", "خذ ورقة."),
    ("Arabic", "خذ (12) ورقة من **كومة السحب** ثم العب Magic Card (rare) أو ادفع 25% من ٣٤٥!"),
    ("Arabic", "اربح [[icon:circle]] ثم [[icon:star]] [[icon:heart]]، وبعدها ب**الكتاب** [3-5]."),
    ("Arabic", "بِسْمِ مَرْحَبًا لَا"),
    ("Hebrew", "קח (או **שלושה** cards) ושחק Wild Card [[icon:star]] עכשיו: 1,500 ₪?"),
    ("Hebrew", "Play שלום (עולם) 123 now, then [[icon:circle]] **באר**."),
    ("Devanagari", "क्षत्रिय **किसी** खिलाड़ी को (दो) पत्ते दीजिए।"),
]


def lay_out_text(directory, script, text, **fields):
    card = {"text": text, "frame": "box", "fields": fields}
    return lay_out_front(
        directory, card, frames={"box": TEXT_BOX_FRAME}, fonts=copy_noto_fonts(directory, script)
    )


def render_in_chromium(browser, script, text, direction="auto"):
    def make_font_face(family, weight, file):
        data = f"data:font/ttf;base64,{b64encode(file.read_bytes()).decode()}"
        return f"@font-face {{ font-family: {family}; font-weight: {weight}; src: url({data}) }}"

    def make_icon_svg(name):
        style = "width: 1.08em; margin: -1em 0.02em; position: relative; top: -0.805em"
        return (
            f'<svg viewBox="0 0 24 24" style="{style}"><path '
            f'd="{build_icon_svg_path(name)}"/></svg>'
        )

    fonts = [
        make_font_face(family, weight, file)
        for weight, style in ((400, "regular"), (700, "bold"))
        for family, file in (
            ("Latin", FONT_FILES[style]),
            ("Other", NOTO_DIRECTORY / f"NotoSans{script}-{style.title()}.ttf"),
        )
    ]
    style = (
        f"font: {FONT_SIZE / MM * PIXELS_PER_MM}px/2 Latin, Other; width: {WIDTH * PIXELS_PER_MM}px"
    )
    page = browser.new_page()
    page.set_content(
        f"<style>{''.join(fonts)}</style><body style='margin: 0'>"
        f"<p dir={direction} style='{style}; margin: 50px; "
        "text-rendering: "
        f"geometricPrecision'>{markup.to_html(prevent_number_breaks(text), make_icon_svg)}</p>"
    )
    page.evaluate("document.fonts.ready")
    screenshot = Image.open(BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return screenshot


def measure_mismatch_area(first, second):
    """Return the area in mm² of ink that is over 0.3 mm from the other image's ink, after aligning
    their tops.
    """
    masks = [
        image.convert("L").point(lambda level: 255 * (level < 128)) for image in (first, second)
    ]
    masks = [mask.crop((0, top, 630, top + 600)) for mask in masks for top in [mask.getbbox()[1]]]
    dilated = [mask.filter(ImageFilter.MaxFilter(7)) for mask in reversed(masks)]
    mismatch_counts = (
        ImageChops.subtract(*pair).histogram()[255] for pair in zip(masks, dilated, strict=True)
    )
    return max(mismatch_counts) / PIXELS_PER_MM**2


@pytest.mark.parametrize(("script", "text"), SAMPLE_LINES)
def test_paragraph_matches_chromium_rendering(browser, tmp_path, script, text):
    actual = render_image(lay_out_text(tmp_path, script, text), PIXELS_PER_MM)
    assert measure_mismatch_area(actual, render_in_chromium(browser, script, text)) < 0.1


def test_comparison_detects_mirrored_brackets_and_reversed_digits(browser, tmp_path):
    actual = render_image(lay_out_text(tmp_path, "Arabic", "خذ (17) ورقة"), PIXELS_PER_MM)
    for mirrored_text in "خذ )17( ورقة", "خذ (71) ورقة":
        assert (
            measure_mismatch_area(actual, render_in_chromium(browser, "Arabic", mirrored_text))
            > 0.1
        )


@pytest.mark.parametrize(
    ("align", "hebrew", "latin"),
    [("left", "right", "left"), ("start", "right", "left"), ("end", "left", "right"),
     ("right", "right", "right")],
)  # fmt: skip
def test_each_paragraph_is_aligned_by_its_own_direction(tmp_path, align, hebrew, latin):
    page = get_face_characters(lay_out_text(tmp_path, "Hebrew", "ש\nA\n7", align=align))
    sides = {character.text: "left" if character.left < 30 else "right" for character in page}
    assert sides == {"ש": hebrew, "A": latin, "7": hebrew}


def test_neutral_text_uses_direction_of_language(tmp_path):
    project = write_project(tmp_path, [{"text": "1 > 2", "frame": "box"}], {"box": TEXT_BOX_FRAME})
    for rtl in (False, True):
        game = replace(project, language=Language("he" if rtl else "en", rtl))
        x_positions = {
            c.text: c.left
            for c in get_face_characters(lay_out_cards(game, game.cards.values()).fronts["c0"])
        }
        assert (x_positions["1"] > x_positions["2"], x_positions["1"] > 30) == (rtl, rtl)


def test_badges_and_labelled_lines_run_right_to_left(tmp_path):
    fields = {"כוח": 4, "הגנה": 7, "בית": "יער צפוף"}
    write_project(
        tmp_path, [{"text": "קח קלף.", "fields": fields}], fonts=copy_noto_fonts(tmp_path, "Hebrew")
    )
    with (tmp_path / "card_data/packs/mine.yaml").open("a", encoding="utf-8") as pack:
        pack.write(f"show: [{', '.join(fields)}]\n")
    project = load_project(tmp_path)
    page = get_face_characters(lay_out_cards(project, project.cards.values()).fronts["c0"])
    four, seven, label, colon, value = (find_text(page, character)[0].left for character in "47ב:צ")
    assert four > seven
    assert label > colon > value


@pytest.mark.parametrize(
    ("script", "name"), [("Arabic", "أَمِيرُ الجِبَالِ"), ("Thai", "ผู้พิทักษ์น้ำ"), ("Devanagari", "कीर्ति गुरु")]
)
@pytest.mark.parametrize("size", ["standard", "mini"])
def test_every_bundled_frame_has_room_for_a_tall_script(tmp_path, script, name, size):
    card = {"name": name, "text": f"{name} {name}", "tag": name, "index": "7"}
    cards = [card | {"frame": frame} for frame in FRONT_FRAMES]
    assert (
        lay_out_faces(
            tmp_path, cards, size, name=name, fonts=copy_noto_fonts(tmp_path, script)
        ).diagnostics
        == ()
    )


@pytest.fixture(scope="module")
def multiscript_project(tmp_path_factory):
    directory = tmp_path_factory.mktemp("scripts")
    fonts = copy_noto_fonts(directory, "Arabic", "Hebrew", "Thai", "Devanagari", "Emoji")
    return write_project(directory, [{}], fonts=fonts)


EDGE_CASE_FRAGMENTS = [
    *"لاَשׁน้ำकि्a1( -*\n♥🔥\u00ad\u00a0\u200b\u200c\u200d\u200f\u202e\u2067\u2069\ufe0f\U000e0061",
    *("**", "[[icon:star]]", "extraordinarily", "ل" * 30),
]


@pytest.mark.slow
@settings(max_examples=150, deadline=None)
@given(*[st.lists(st.sampled_from(EDGE_CASE_FRAGMENTS), max_size=12).map("".join)] * 2)
def test_random_script_mixture_renders_or_raises_input_error(multiscript_project, name, text):
    card = replace(multiscript_project.cards["c0"], name=name, text=text)
    try:
        face = lay_out_cards(multiscript_project, [card]).fronts["c0"]
    except InputError as error:
        assert all(
            re.search("does not fit|Emoji", diagnostic.message) for diagnostic in error.diagnostics
        )
    else:
        extracted_text = PdfReader(BytesIO(render_pdf([face]))).pages[0].extract_text()
        assert extracted_text.count("ש") == (name + text).count("ש")
