"""Flip or fold the rendered pages, and check the back behind each front."""

import io
from collections import Counter

import pytest
from pypdf import PdfReader

from tests.sheets.helpers import (
    COMMON_BACK_COLOUR,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    PAPER_SIZES,
    get_placement_bounds,
    get_swatch_colour,
    identify_swatch,
    make_swatch_card,
    read_manifest,
    read_printed_copies,
    render_pages,
    write_project,
)

CARD_NUMBERS = range(19)


def find_fronts(sheet):
    present = {rgb for _, rgb in sheet.image.getcolors(1 << 20)}
    return {
        n: sheet.find_colour_bounds(get_swatch_colour(n, "front"))
        for n in CARD_NUMBERS
        if get_swatch_colour(n, "front") in present
    }


def assert_backs_aligned(front, mirrored_back):
    """`mirrored_back` is the back page as seen through the paper from the front."""
    front_bounds = find_fronts(front)
    for number, box in front_bounds.items():
        assert identify_swatch(front.crop(*box)) == (get_swatch_colour(number, "front"), True)
        assert mirrored_back.find_colour_bounds(get_swatch_colour(number, "back")) == pytest.approx(
            box, abs=1.01
        )
        back_image = mirrored_back.crop(*box).transpose(FLIP_HORIZONTAL)
        assert identify_swatch(back_image) == (get_swatch_colour(number, "back"), True)
    return list(front_bounds)


@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_each_duplex_back_is_upright_behind_its_own_front(print_swatches, paper, flip, bleed):
    pages = render_pages(print_swatches(paper=paper, flip=flip, bleed=bleed)[0], pixels_per_mm=1)
    seen = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        flips_horizontally = (front.height > front.width) == (flip == "long")
        mirrored_back = back.flip_image(FLIP_HORIZONTAL if flips_horizontally else FLIP_VERTICAL)
        seen += assert_backs_aligned(front, mirrored_back)
        assert not find_fronts(back)
    assert seen == list(CARD_NUMBERS)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{"paper": paper, "bleed": bleed} for paper in PAPER_SIZES for bleed in (0, 3)]
    + [{"paper": "a5", "size": "tarot"}, {"size": "mini"}],
    ids=str,
)
def test_each_gutterfold_back_is_upright_behind_its_own_front(print_swatches, options):
    seen = []
    for page in render_pages(print_swatches(layout="gutterfold", **options)[0], pixels_per_mm=1):
        number, box = next(iter(find_fronts(page).items()))
        is_side_by_side = page.find_colour_bounds(get_swatch_colour(number, "back"))[0] > box[2]
        seen += assert_backs_aligned(
            page, page.flip_image(FLIP_HORIZONTAL if is_side_by_side else FLIP_VERTICAL)
        )
    assert seen == list(CARD_NUMBERS)


def test_gutterfold_direction_depends_on_paper_and_card_size(print_swatches):
    def get_back_rotations(**options):
        placements = print_swatches(layout="gutterfold", **options)[1]
        return {placement["rotation"] for placement in placements if placement["side"] == "back"}

    assert get_back_rotations(paper="a4", bleed=0) == {180}
    assert get_back_rotations(paper="a5", size="tarot") == {0}


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("layout", ["duplex", "gutterfold", "fronts", "single"])
def test_manifest_placements_match_rendered_pages(print_swatches, layout, flip):
    pdf, placements = print_swatches(layout=layout, flip=flip)
    pages = render_pages(pdf, pixels_per_mm=1)
    assert len(placements) == 19 * (1 if layout == "fronts" else 2)
    assert {placement["page"] for placement in placements} == set(range(1, len(pages) + 1))
    for placement in placements:
        card = (
            pages[placement["page"] - 1]
            .crop(*get_placement_bounds(placement))
            .rotate(placement["rotation"])
        )
        assert identify_swatch(card) == (
            get_swatch_colour(int(placement["card"][1:]), placement["side"]),
            True,
        )


def test_every_copy_is_on_the_pages_exactly_once(cardgen, tmp_path):
    copies = [1, 10, 0, 4, 7]
    cards = [
        make_swatch_card(tmp_path, n, custom_back=False, copies=count)
        for n, count in enumerate(copies)
    ]
    assert cardgen("cards", "--project", write_project(tmp_path, cards), "-o", "out").status == 0

    area = Counter()
    for page in render_pages(tmp_path / "out/cards.pdf"):
        area.update({rgb: count for count, rgb in page.image.getcolors(1 << 20)})
    one = area[get_swatch_colour(0, "front")]
    assert [round(area[get_swatch_colour(n, "front")] / one) for n in range(5)] == copies
    assert round(area[COMMON_BACK_COLOUR] / one) == 22
    expected = [(f"c{n}", copy + 1) for n, count in enumerate(copies) for copy in range(count)]
    assert (
        read_printed_copies(tmp_path / "out")
        == read_printed_copies(tmp_path / "out", "back")
        == expected
    )


def test_fronts_layout_adds_back_only_for_two_sided_cards(cardgen, tmp_path):
    cards = [make_swatch_card(tmp_path, number) for number in range(3)]
    cards[1] |= {"copies": 2, "back": cards[1]["back"] | {"two_sided": True}}
    cards[2]["back"] = "same"
    project = write_project(tmp_path, cards)
    run = cardgen("cards", "--project", project, "-o", "out", "--layout", "fronts")

    (page,) = render_pages(tmp_path / "out/cards.pdf")
    seen = [
        identify_swatch(page.crop(*get_placement_bounds(p)))
        for p in read_manifest(tmp_path / "out")["placements"]
    ]
    sides = [(0, "front"), *[(1, "front"), (1, "back")] * 2, (2, "front"), (2, "front")]
    assert seen == [(get_swatch_colour(*side), True) for side in sides]
    assert "4 cards and 3 second faces" in run.out


@pytest.mark.parametrize("bleed", [0, 3])
def test_single_pages_have_trim_and_bleed_boxes(print_swatches, bleed):
    pdf, _ = print_swatches(layout="single", bleed=bleed, size="poker")
    pages = PdfReader(io.BytesIO(pdf)).pages
    assert len(pages) == 38
    for page in pages:
        trim, outer = ([n * 25.4 / 72 for n in page[key]] for key in ("/TrimBox", "/BleedBox"))
        assert trim == pytest.approx([bleed, bleed, 63.5 + bleed, 88.9 + bleed], abs=0.01)
        assert outer == pytest.approx([0, 0, 63.5 + 2 * bleed, 88.9 + 2 * bleed], abs=0.01)
    (back,) = render_pages(pdf, pages=[3])
    assert (
        back.get_pixel(0.6, 0.6)
        == back.get_pixel(back.width - 0.6, back.height - 0.6)
        == get_swatch_colour(1, "back")
    )


def test_bleed_extends_the_artwork_and_scales_nothing(print_swatches):
    def get_patch_bounds(bleed):
        pdf, placements = print_swatches(bleed=bleed)
        (page,) = render_pages(pdf, pixels_per_mm=5, pages=[0])
        assert page.find_colour_bounds(get_swatch_colour(0, "front")) == pytest.approx(
            get_placement_bounds(placements[0], bleed), abs=0.3
        )
        inside = page.crop(*get_placement_bounds(placements[0], -2)).convert("L")
        return inside.point(lambda value: value == 255).getbbox()

    assert get_patch_bounds(3) == pytest.approx(get_patch_bounds(0), abs=1)


@pytest.mark.slow
def test_fronts_layout_includes_backs_of_side_decks(cardgen, tmp_path):
    only = "card:mercy,card:clone,card:repetition-stone,card:field-of-addition"
    cardgen("cards", "everything", "-o", "out", "--layout", "fronts", "--only", only)
    backs = {card for card, _ in read_printed_copies(tmp_path / "out", "back")}
    assert backs == {"mercy", "repetition-stone", "field-of-addition"}
