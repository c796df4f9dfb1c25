"""Fitting, styles, inline icons, contrast and preflight."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from cardgen.core.diagnostics import InputError
from cardgen.faces import colours
from cardgen.faces.layout import lay_out_cards
from cardgen.faces.marks import Text, Turned, create_face
from tests.faces.helpers import (
    FRONT_FRAMES,
    extract_characters,
    find_text,
    get_face_characters,
    get_layout_errors,
    join_characters,
    lay_out_faces,
    lay_out_front,
    make_filler_text,
    render_image,
    render_pdf,
    write_project,
)

TEXT_BOX_FRAME = """
parts:
  text: {type: text, text: "{text}", markup: true, size: 12, min_size: 12, align: left, valign: top}
"""


def test_long_text_shrinks_per_card_without_truncation(tmp_path):
    texts = [make_filler_text(30), make_filler_text(150), make_filler_text(30)]
    pages = extract_characters(
        render_pdf(lay_out_faces(tmp_path, [{"text": text} for text in texts]).fronts.values())
    )
    sizes = [find_text(page, text)[0].size for page, text in zip(pages, texts, strict=True)]
    assert 6.5 <= sizes[1] < 8 <= sizes[0]
    assert (
        sizes[0]
        == sizes[2]
        == find_text(get_face_characters(lay_out_front(tmp_path, {"text": texts[0]})), "When")[
            0
        ].size
    )


@pytest.mark.parametrize("frame", ["plain", "wild", "coloured", "trap"])
def test_long_title_does_not_overlap_index(tmp_path, frame):
    name = "The Extraordinarily Overqualified Herald of Doom"
    page = get_face_characters(
        lay_out_front(tmp_path, {"name": name, "index": "+10", "icon": "star", "frame": frame})
    )
    index = [character for character in page if character.text in "+10" and character.top < 12]
    title = [character for character in page if character.text not in "+10" and character.top < 16]
    assert (join_characters(index), join_characters(title)) == ("+10", name.replace(" ", ""))
    assert (
        min(character.left for character in title) > max(character.right for character in index) + 1
    )


def test_word_wider_than_card_wraps_without_truncation(tmp_path):
    text = "{{GRASS}}" * 12
    assert (
        max(
            character.right
            for character in find_text(
                get_face_characters(lay_out_front(tmp_path, {"text": text})), text
            )
        )
        < 59
    )


def test_preflight_reports_all_invalid_cards_together(tmp_path):
    cases = [
        ({"text": make_filler_text(400)}, "does not fit, even at 6.5 pt; cut about"),
        ({"name": make_filler_text(90), "icon": "star"}, "'title' does not fit"),
        ({"text": "a 龍"}, "no font has '龍' (U+9F8D"),
        ({"name": "שלום"}, "save Noto Sans Hebrew"),
        ({"text": "مرحبا"}, "save Noto Sans Arabic"),
        ({"text": "नमस्ते"}, "Devanagari"),
        ({"icon": "swrod"}, "unknown icon 'swrod'; did you mean 'sword'?"),
        ({"text": "[[icon:hart]]"}, "unknown icon 'hart'"),
        ({"frame": "plian"}, "unknown frame 'plian'; did you mean 'plain'?"),
        ({"frame": "edge"}, "'stray' is outside the safe area"),
        ({"style": {"accent": "reddish"}}, "style 'accent': expected a colour"),
        ({"style": {"title_font": "comic"}}, "unknown font 'comic'"),
        ({"back": {"frame": "bak"}}, "did you mean 'back'?"),
    ]
    edge = "parts: {stray: {type: icon, icon: star, left: 2, top: 20, size: 6}}"
    diagnostics = get_layout_errors(tmp_path, [card for card, _ in cases], frames={"edge": edge})
    assert len(diagnostics) == len(cases)
    for number, (diagnostic, (_, message)) in enumerate(zip(diagnostics, cases, strict=True)):
        assert message in diagnostic.message
        assert diagnostic.subject.endswith(f"card 'c{number}'")
        assert diagnostic.location.file.name == "mine.yaml"


def test_a_proof_is_laid_out_despite_errors(tmp_path):
    project = write_project(tmp_path, [{"text": make_filler_text(400)}, {"frame": "nope"}])
    faces = lay_out_cards(project, project.cards.values(), allow_errors=True)
    assert [diagnostic.level for diagnostic in faces.diagnostics] == ["error", "error"]
    assert "Name" in join_characters(extract_characters(render_pdf(faces.fronts.values()))[0])


@pytest.mark.parametrize("sample", ["Zażółć gęślą", "Съешь ещё", "Ξεσκεπάζω", "Őrült Ştiinţă"])
def test_every_font_style_covers_latin_greek_and_cyrillic(tmp_path, sample):
    text = f"{sample} **{sample}** *{sample}* ***{sample}***"
    page = get_face_characters(
        lay_out_front(tmp_path, {"name": sample, "text": text, "tag": sample})
    )
    assert join_characters(page) == sample.replace(" ", "") * 6
    assert len({character.font for character in page}) == 6


def test_fit_is_measured_in_the_font_that_is_drawn(tmp_path):
    text = "**" + " ".join("ЖЩЮЫ" * 20) + "**"  # bold, and far wider than any Latin letter
    page = get_face_characters(
        lay_out_front(tmp_path, {"text": text, "frame": "box"}, frames={"box": TEXT_BOX_FRAME})
    )
    assert 54 < max(character.right for character in page) <= 63 - 3.2


def test_special_spaces_and_combining_accents_are_normalised(tmp_path):
    text = "e\u0301\ttab\u00a0no\u2011break\u00ad ♥\ufe0f\nend\u200b."
    assert find_text(
        get_face_characters(lay_out_front(tmp_path, {"text": text})), "é tab no-break ♥ end."
    )


def test_symbols_fall_back_to_the_icon_font_and_stay_text(tmp_path):
    face = lay_out_front(tmp_path, {"text": "♠♥♦♣ ★ ↔ → ⚔"})
    symbols = find_text(get_face_characters(face), "♠♥♦♣★↔→⚔")
    assert all(symbol.right - symbol.left > 1.5 for symbol in symbols)


def test_inline_icon_is_centred_on_text_line(tmp_path):
    face = lay_out_front(
        tmp_path, {"text": "H[[icon:square]]H", "frame": "box"}, frames={"box": TEXT_BOX_FRAME}
    )
    before, after = get_face_characters(face)
    gap = render_image(face, 10).crop(
        (round(before.right * 10) + 2, 0, round(after.left * 10) - 2, 200)
    )
    left, top, right, bottom = (edge / 10 for edge in ImageChops.invert(gap).getbbox())
    assert (top + bottom) / 2 == pytest.approx((before.top + before.bottom) / 2, abs=0.15)
    assert right - left == pytest.approx(bottom - top, abs=0.2)  # neither letter covers it


def test_inline_icons_wrap_like_words(tmp_path):
    text = "[[icon:square]]. " * 40
    face = lay_out_front(tmp_path, {"text": text, "frame": "box"}, frames={"box": TEXT_BOX_FRAME})
    full_stops = get_face_characters(face)
    assert len(full_stops) == 40
    # No line break between an icon and its full stop.
    assert min(stop.left for stop in full_stops) > 3.2 + 4
    assert ImageChops.invert(render_image(face)).getbbox()[2] <= (63 - 3.2) * 4 + 1


def compute_contrast_ratio(first, second):
    def compute_luminance(pixel):
        linear = [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in pixel]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    low, high = sorted(map(compute_luminance, (first, second)))
    return high / low


@given(st.binary(min_size=3, max_size=3), st.binary(min_size=3, max_size=3))
def test_readable_colour_has_wcag_contrast_on_any_background(ink, background):
    background_hex = f"#{background.hex()}"
    for colour in (
        colours.ensure_contrast(f"#{ink.hex()}", background_hex),
        colours.choose_foreground(background_hex),
    ):
        assert compute_contrast_ratio(bytes.fromhex(colour[1:]), background) >= 4.5
    assert (
        compute_contrast_ratio(
            *(
                bytes.fromhex(c[1:])
                for c in (
                    colours.choose_foreground(background_hex),
                    colours.compute_pattern_colour(background_hex, 0.1),
                )
            )
        )
        >= 4.5
    )


@pytest.mark.parametrize("colour", ["#FFFF00", "#777777", "#FF0000", "#FFFFFF", "#000000"])
def test_printed_text_has_enough_contrast_in_any_colour(tmp_path, colour):
    card = {"style": {"accent": colour}, "index": "7", "text": "Some words", "tag": "Tag"}
    faces = lay_out_faces(tmp_path, [{**card, "frame": frame} for frame in FRONT_FRAMES])
    for frame, face in zip(FRONT_FRAMES, faces.fronts.values(), strict=True):
        non_text_marks = tuple(mark for mark in face.marks if not isinstance(mark, Text | Turned))
        background = render_image(create_face(face.size, non_text_marks, "", ""))
        texts = [mark for mark in face.marks if isinstance(mark, Text)]
        assert texts
        for text in texts:
            for character in get_face_characters(create_face(face.size, (text,), "", "")):
                middle = (
                    (character.left + character.right) * 2,
                    (character.top + character.bottom) * 2,
                )
                background_pixel = background.getpixel(middle)
                assert (
                    compute_contrast_ratio(bytes.fromhex(text.colour[1:]), background_pixel) >= 4.5
                ), (frame, character)


@pytest.fixture(scope="module")
def single_card_project(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("one"), [{}])


@pytest.mark.slow
@settings(max_examples=60)
@given(st.sampled_from(FRONT_FRAMES), st.text(max_size=30), st.text(max_size=5), st.text("a *\n-ż"))
def test_random_text_renders_or_raises_input_error(single_card_project, frame, name, index, text):
    card = replace(single_card_project.cards["c0"], frame=frame, name=name, index=index, text=text)
    try:
        face = lay_out_cards(single_card_project, [card]).fronts["c0"]
    except InputError as error:
        assert all(diagnostic.subject == "card 'c0'" for diagnostic in error.diagnostics)
        assert not any("frame '" in diagnostic.message for diagnostic in error.diagnostics)
    else:
        assert join_characters(get_face_characters(face)).count("ż") >= text.count("ż")


def test_line_break_overflow_error_reports_exact_excess_lines(tmp_path):
    def make_card(count):
        return {"text": "\n".join(["- Gain one."] * count), "fields": {"flavour": "So it goes."}}

    (diagnostic,) = get_layout_errors(tmp_path, [make_card(30)])
    assert "down to 'So it goes.', takes 31 lines" in diagnostic.message
    assert "line breaks are the cause" in diagnostic.message
    assert "characters" not in diagnostic.message
    excess_lines = int(re.search(r"drop (\d+) lines", diagnostic.message)[1])
    assert find_text(
        get_face_characters(lay_out_front(tmp_path, make_card(30 - excess_lines))), "So it goes."
    )
    assert "drop 1 line," in get_layout_errors(tmp_path, [make_card(31 - excess_lines)])[0].message


@pytest.mark.parametrize("fields", [{}, {"flavour": "So it goes."}])
def test_removing_reported_excess_characters_makes_text_fit(tmp_path, fields):
    text = make_filler_text(300)
    (diagnostic,) = get_layout_errors(tmp_path, [{"text": text, "fields": fields}])
    assert "line breaks" not in diagnostic.message
    excess_characters = int(re.search(r"cut about (\d+) characters", diagnostic.message)[1])
    assert lay_out_front(tmp_path, {"text": text[:-excess_characters], "fields": fields})


def test_style_error_shared_by_cards_is_reported_once(tmp_path):
    cards = [{"name": name, "style": {"acent": "red", "paper": "x"}} for name in "ABC"]
    diagnostics = get_layout_errors(tmp_path, cards)
    assert sorted(diagnostic.level for diagnostic in diagnostics) == ["error", "warning"]
    assert {diagnostic.subject for diagnostic in diagnostics} == {"card 'c0' and 2 others"}
