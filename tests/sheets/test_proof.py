import re

import pypdfium2
import pytest

from cardgen.catalog import load_deck, load_project
from cardgen.sheets.options import PrintOptions
from cardgen.sheets.proof.builder import CUT_COLOUR, SAFE_COLOUR, build_proof
from cardgen.sheets.proof.overlay import BOX_COLOURS
from tests.sheets.helpers import (
    extract_page_texts,
    get_swatch_colour,
    make_swatch_card,
    render_pages,
    write_project,
)


def test_every_design_and_distinct_back_is_shown_once(cardgen, tmp_path):
    write_project(
        tmp_path, [make_swatch_card(tmp_path, n, custom_back=n == 4, copies=3) for n in range(6)]
    )
    assert cardgen("proof", "-o", "out").status == 0
    text = " ".join(extract_page_texts(tmp_path / "out/proof.pdf"))
    assert re.findall(r"(c\d) × 3", text) == [f"c{n}" for n in range(6)]
    assert re.findall(r"back of c\d(?: and \d more)?", text) == [
        "back of c0 and 4 more",
        "back of c4",
    ]


def test_a_face_is_in_colour_and_in_grey_with_cut_and_safe_lines(cardgen, tmp_path):
    write_project(tmp_path, [make_swatch_card(tmp_path, 9, back="same")])
    cardgen("proof", "-o", "out")
    (page,) = render_pages(tmp_path / "out/proof.pdf", pixels_per_mm=5)
    left, top, right, bottom = page.find_colour_bounds(get_swatch_colour(9, "front"))
    assert (right - left, bottom - top) == pytest.approx((67, 92), abs=0.5)
    red, green, blue = get_swatch_colour(9, "front")
    grey = 0.3 * red + 0.59 * green + 0.11 * blue
    assert page.get_pixel(right + 40, top + 60) == pytest.approx((grey,) * 3, abs=2)
    assert page.find_colour_bounds(CUT_COLOUR)[:2] == pytest.approx((left + 2, top + 2), abs=0.4)
    assert page.find_colour_bounds(SAFE_COLOUR)[:2] == pytest.approx(
        (left + 5.2, top + 5.2), abs=0.4
    )


def test_a_card_that_fails_preflight_can_be_proofed_but_not_printed(cardgen, tmp_path):
    write_project(tmp_path, [{"id": "essay", "name": "Essay", "text": "Many words. " * 300}])
    for command in ("cards", "proof"):
        run = cardgen(command, "-o", "out")
        assert run.status == 2
        assert "card 'essay'" in run.err
    assert [file.name for file in (tmp_path / "out").glob("*.pdf")] == ["proof.pdf"]


def test_disc_among_cards_has_correct_size_and_circular_guides(cardgen, tmp_path):
    cards = [
        make_swatch_card(tmp_path, 1, back="same"),
        make_swatch_card(tmp_path, 9, back="same", size="30 round"),
    ]
    write_project(tmp_path, cards)
    assert cardgen("proof", "-o", "out").status == 0
    (page,) = render_pages(tmp_path / "out/proof.pdf", pixels_per_mm=10)
    left, top, right, bottom = page.find_colour_bounds(get_swatch_colour(9, "front"))
    assert (right - left, bottom - top) == pytest.approx((34, 34), abs=0.5)
    x, y, diagonal_offset = (left + right) / 2, (top + bottom) / 2, 15 / 2**0.5
    assert page.get_pixel(x + diagonal_offset, y + diagonal_offset) == pytest.approx(
        (0xE6, 0, 0x7E), abs=70
    )
    assert page.get_pixel(x + 15, y + 6) == pytest.approx(get_swatch_colour(9, "front"), abs=3)


def test_boxes_option_draws_labelled_part_bounds(tmp_path):
    write_project(tmp_path, [make_swatch_card(tmp_path, 9, back="same", frame="mine")])
    (tmp_path / "templates/frames").mkdir(parents=True)
    (tmp_path / "templates/frames/mine.yaml").write_text(
        "parts:\n  guide: {type: shape, left: 10, top: 20, width: 30, height: 40}\n"
        "  photo: {type: art, in: card}\n  absent: {type: shape, show: false}"
    )
    project = load_project(tmp_path)
    for boxes in (False, True):
        proof = build_proof(project, load_deck(project), PrintOptions(), show_boxes=boxes)
        (tmp_path / "proof.pdf").write_bytes(proof.artifacts.files["proof.pdf"])
        (text,) = extract_page_texts(tmp_path / "proof.pdf")
        assert ("guide" in text, "photo" in text, "absent" in text) == (boxes, boxes, False)
    (page,) = render_pages(tmp_path / "proof.pdf", pixels_per_mm=14)
    left, top, right, bottom = page.find_colour_bounds(BOX_COLOURS[0])
    assert (right - left, bottom - top) == pytest.approx((30, 40), abs=0.3)
    assert top - page.find_colour_bounds(get_swatch_colour(9, "front"))[1] == pytest.approx(
        22, abs=0.3
    )


def test_proof_command_accepts_boxes_option(cardgen, tmp_path):
    assert cardgen("proof", "--only", "card:clone", "--boxes", "-o", "out").status == 0
    page = pypdfium2.PdfDocument(tmp_path / "out" / "proof.pdf")[0]
    assert "panel" in page.get_textpage().get_text_range()
