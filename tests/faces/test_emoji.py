"""Emoji from colour fonts and from shorthand, on cards, in the rulebook and on the site."""

import os
import re
import subprocess
import sys

import pypdfium2
import pytest
import yaml
from fontTools.ttLib import TTFont

from tests.faces.font_helpers import (
    BLUE,
    GREEN,
    RED,
    build_colr_font,
    copy_noto_fonts,
    extract_text_pdfium,
    needs_noto,
)
from tests.faces.helpers import (
    find_colour_bounds,
    get_face_characters,
    get_layout_errors,
    join_characters,
    lay_out_front,
    render_image,
    render_pdf,
    write_project,
)

# 10 mm.
TEXT_BOX_FRAMES = {"box": 'parts: {text: {type: text, text: "{text}", markup: true, size: 28.35}}'}


def lay_out_text(directory, text, fonts, **card):
    return lay_out_front(
        directory, {"text": text, "frame": "box", **card}, frames=TEXT_BOX_FRAMES, fonts=fonts
    )


def find_saturated_bounds(face):
    return render_image(face).convert("HSV").getchannel("S").point(lambda s: s > 100).getbbox()


@pytest.mark.parametrize("version", [0, 1])
def test_colr_emoji_is_upright_on_baseline_in_its_colours(tmp_path, version):
    face = lay_out_text(tmp_path, "H🔥\ufe0fH", build_colr_font(tmp_path, version))
    first, *_, last = get_face_characters(face)
    red, blue = (find_colour_bounds(render_image(face, 10), colour, 10) for colour in (RED, BLUE))
    assert (red[1], red[3], blue[1], blue[3]) == pytest.approx(
        [first.bottom - height for height in (8, 4, 4, 0)], abs=0.25
    )
    assert first.right < red[0] < red[0] + 9.7 < red[2] < last.left
    assert extract_text_pdfium(render_pdf([face])) == "H🔥\ufe0fH"


def test_zwj_sequence_renders_as_one_emoji(tmp_path):
    image = render_image(lay_out_text(tmp_path, "👩\u200d🚀", build_colr_font(tmp_path, 0)))
    left, _, right, _ = find_colour_bounds(image, GREEN)
    assert (right - left, find_colour_bounds(image, RED)) == (pytest.approx(10, abs=0.5), None)


def test_emoji_font_is_not_used_for_digits_even_as_text_font(tmp_path):
    card = {"text": "2 🔥", "style": {"text_font": "bands"}}
    page = get_face_characters(lay_out_front(tmp_path, card, fonts=build_colr_font(tmp_path, 0)))
    assert [("Fira" in character.font) for character in page if character.text == "2"] == [True]


@needs_noto
@pytest.mark.parametrize("emoji", ["💰", "🛡️", "🛡", "👍🏽", "🇩🇪", "1️⃣", "🧑‍🚀", "♥️", "⚡", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])
def test_noto_color_emoji_renders_each_sequence_as_one_glyph(tmp_path, emoji):
    left, _, right, _ = find_saturated_bounds(
        lay_out_text(tmp_path, emoji, copy_noto_fonts(tmp_path, "Emoji"))
    )
    assert 5 < (right - left) / 4 < 13


@needs_noto
def test_text_presentation_symbols_and_digits_are_monochrome(tmp_path):
    assert not find_saturated_bounds(
        lay_out_text(tmp_path, "♥ 1 # ⚡\ufe0e", copy_noto_fonts(tmp_path, "Emoji"))
    )


def test_shorthand_suggested_by_error_renders_an_icon(tmp_path):
    card = {"text": "Gain 🛡️."}
    (diagnostic,) = get_layout_errors(tmp_path, [card])
    assert "save Noto Color Emoji" in diagnostic.message
    line = re.search(r"`(shorthand: .+?)`", diagnostic.message)[1].replace("NAME", "shield")
    face = lay_out_front(tmp_path, card, **yaml.safe_load(line))
    assert join_characters(get_face_characters(face)) == "NameGain."
    assert face == lay_out_front(tmp_path, {"text": "Gain [[icon:shield]]."})


def write_project_with_deck(directory, card, fonts):
    write_project(directory, [card], fonts=fonts)
    (directory / "card_data/decks").mkdir()
    (directory / "card_data/decks/all.yaml").write_text("{packs: [mine], game: none}")


@pytest.mark.slow
def test_the_rulebooks_pdf_shows_a_colr_emoji(tmp_path):
    write_project_with_deck(
        tmp_path, {"text": "Go.", "rule": "Gain 👩\u200d🚀."}, build_colr_font(tmp_path, 1)
    )
    # Pango would prefer a system emoji font, so this fontconfig file lists no font directories.
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    subprocess.run(
        [
            sys.executable,
            "-m",
            "cardgen",
            "rulebook",
            "all",
            "--project",
            tmp_path,
            "-o",
            tmp_path / "out",
        ],
        env=os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")},
        check=True,
    )
    pages = pypdfium2.PdfDocument(tmp_path / "out/rulebook.pdf")
    assert any(find_colour_bounds(page.render(2).to_pil().convert("RGB"), GREEN) for page in pages)


@needs_noto
def test_rulebook_and_site_use_project_fonts_for_other_scripts(cardgen, browser, tmp_path):
    write_project_with_deck(
        tmp_path,
        {"text": "السلام น้ำ 🎲"},
        copy_noto_fonts(tmp_path, "Arabic", "Thai", "Emoji", "Hebrew"),
    )
    assert (
        cardgen("rulebook", "all", "-o", "book").status == cardgen("site", "-o", "site").status == 0
    )
    page = browser.new_page()
    cdp_session = page.context.new_cdp_session(page)
    for file in ("book/rulebook.html", "site/cards/c0.html"):
        page.goto((tmp_path / file).as_uri())
        page.get_by_text("السلام").last.evaluate("found => { found.id = 'found' }")
        page.evaluate("document.fonts.ready")
        root = cdp_session.send("DOM.getDocument")["root"]["nodeId"]
        cdp_session.send("CSS.enable")
        node = cdp_session.send("DOM.querySelector", {"nodeId": root, "selector": "#found"})
        used_fonts = cdp_session.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert all(font["isCustomFont"] for font in used_fonts), used_fonts
        assert {"Noto Sans Arabic", "Noto Sans Thai"} <= {font["familyName"] for font in used_fonts}
    added_fonts = {
        font["name"].getDebugName(1): font
        for font in map(TTFont, tmp_path.glob("site/assets/fonts/added*"))
    }
    assert "Noto Sans Hebrew" not in added_fonts  # an unused font is not published
    assert {"init", "medi"} <= {
        f.FeatureTag
        for f in added_fonts["Noto Sans Arabic"]["GSUB"].table.FeatureList.FeatureRecord
    }
    assert 0x0E4D in added_fonts["Noto Sans Thai"].getBestCmap()  # half of the vowel in น้ำ
