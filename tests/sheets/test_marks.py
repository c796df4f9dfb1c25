"""Cut marks, the footer and the scale bars, as they are rendered."""

import pytest
from PIL import ImageChops

from tests.sheets.helpers import (
    PAPER_SIZES,
    extract_page_texts,
    get_placement_bounds,
    get_swatch_colour,
    read_manifest,
    render_pages,
)

PARTIAL_PAGE_SELECTION = ("card:c0,card:c1,card:c2,card:c3",)  # the darkest cards


def get_corners(placement):
    """Return each corner as (x, y, outward x direction, outward y direction)."""
    left, top, right, bottom = get_placement_bounds(placement)
    return [(left, top, -1, -1), (right, top, 1, -1), (left, bottom, -1, 1), (right, bottom, 1, 1)]


def make_box_around(x, y, half_width, half_height):
    return x - half_width, y - half_height, x + half_width, y + half_height


def has_cut_mark(page, *box):
    dark, light = page.crop(*box).convert("L").getextrema()
    return dark < 10 and light > 245


@pytest.fixture(scope="module", params=[0, 3])
def dark_sheet(request, print_swatches):
    pdf, placements = print_swatches(bleed=request.param, only=PARTIAL_PAGE_SELECTION)
    return request.param, render_pages(pdf, pixels_per_mm=8), placements


def test_every_corner_of_a_dark_card_on_a_part_filled_page_is_marked(dark_sheet):
    bleed, (front, _), placements = dark_sheet
    # In the bleed; or, without bleed, on a cross, which remains after the first cut.
    offset = 2 if bleed else -0.7
    for placement in placements[:4]:
        for x, y, right, down in get_corners(placement):
            assert has_cut_mark(front, *make_box_around(x + offset * right, y, 0.15, 0.4))
            assert has_cut_mark(front, *make_box_around(x, y + offset * down, 0.4, 0.15))


def test_each_cut_is_marked_in_both_margins_of_a_part_filled_page(dark_sheet):
    bleed, pages, placements = dark_sheet
    first = placements[0]
    side, top = first["x"] - bleed - 1.5, first["y"] - bleed - 1.5
    for placement in placements:
        page = pages[placement["page"] - 1]
        for x, y, _, _ in get_corners(placement):
            for margin in (top, page.height - top):
                assert has_cut_mark(page, *make_box_around(x, margin, 0.4, 0.15))
            for margin in (side, page.width - side):
                assert has_cut_mark(page, *make_box_around(margin, y, 0.15, 0.4))


def test_only_corner_crosses_overlap_a_card(dark_sheet):
    bleed, pages, placements = dark_sheet
    for placement in placements:
        rgb = get_swatch_colour(int(placement["card"][1:]), placement["side"])
        # All of a back's bleed may end up on the card.
        margin = bleed if placement["side"] == "back" else 0
        card = pages[placement["page"] - 1].crop(*get_placement_bounds(placement, margin - 0.2))
        card = card.rotate(placement["rotation"])
        width, height = card.size
        card.paste(rgb, (width // 10, height // 10, width // 2, height // 2))  # the white patch
        if placement["side"] == "front" and not bleed:
            for x in (0, width - 8):
                for y in (0, height - 8):
                    card.paste(rgb, (x, y, x + 8, y + 8))
        assert card.getcolors() == [(width * height, rgb)]


@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_the_footer_names_the_deck_the_sheet_and_the_flip_edge(print_swatches, paper, bleed):
    texts = extract_page_texts(print_swatches(paper=paper, flip="short", bleed=bleed)[0])
    for index, text in enumerate(texts):
        sheet = f"sheet {index // 2 + 1} of {len(texts) // 2}, {'back' if index % 2 else 'front'}"
        assert text.startswith(f"Swatches 2.1 · Trial · {sheet} · flip on short edge")


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_both_scale_bars_are_as_long_as_stated_and_printable(print_swatches, paper):
    pdf, placements = print_swatches(paper=paper, only=("card:c0",))
    (page,) = render_pages(pdf, pixels_per_mm=5, pages=[0])
    left, top, right, bottom = get_placement_bounds(placements[0])
    assert "scale bars: 50 mm" in extract_page_texts(pdf)[0]
    above = ImageChops.invert(page.crop(left + 2, 0, right - 2, top - 0.4)).getbbox()
    beside = ImageChops.invert(page.crop(0, top + 2, left - 0.4, bottom - 2)).getbbox()
    assert (above[2] - above[0]) / 5 == pytest.approx(50, abs=0.41)
    assert (beside[3] - beside[1]) / 5 == pytest.approx(50, abs=0.41)
    assert min(above[1], beside[0]) / 5 >= 6.35 - 0.2


def test_footer_is_omitted_when_margins_are_too_small(print_swatches):
    assert set(
        extract_page_texts(print_swatches(size="65x94", only=PARTIAL_PAGE_SELECTION)[0])
    ) == {""}


def test_gutterfold_draws_fold_line(print_swatches):
    (page,) = render_pages(
        print_swatches(layout="gutterfold", only=PARTIAL_PAGE_SELECTION)[0], pixels_per_mm=5
    )
    middle = page.height / 2
    for x in range(10, 290, 20):
        assert page.get_min_luminance(x + 1, middle - 0.3, x + 5, middle + 0.3) < 128


def test_no_crosses_option_keeps_margin_marks(cardgen, swatch_project, tmp_path):
    assert cardgen("cards", "--project", swatch_project, "--no-crosses", "-o", "out").status == 0
    (page,) = render_pages(tmp_path / "out/cards.pdf", pixels_per_mm=8, pages=[0])
    placements = read_manifest(tmp_path / "out")["placements"][:9]
    for placement in placements:
        for x, y, right, down in get_corners(placement):
            corner = page.crop(*make_box_around(x + right * -0.8, y + down * -0.8, 0.65, 0.65))
            assert [rgb for _, rgb in corner.getcolors()] == [
                get_swatch_colour(int(placement["card"][1:]), "front")
            ]
            assert has_cut_mark(page, *make_box_around(x, placements[0]["y"] - 1.5, 0.4, 0.15))
