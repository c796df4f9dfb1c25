"""Several sizes of card, and tokens, in one PDF."""

import math
from collections import Counter

import pytest
from PIL import Image

from tests.sheets.helpers import (
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    extract_page_texts,
    get_placement_bounds,
    get_swatch_colour,
    identify_swatch,
    make_swatch_card,
    read_manifest,
    render_pages,
    write_project,
)

PIECES = [  # size, copies, width, height
    ("standard", 4, 63, 88),
    ("25 round", 17, 25, 25),
    ("mini", 5, 44.45, 63.5),
    ("88x63", 2, 88, 63),
    ("20 square", 9, 20, 20),
]
DISC_ID = "c1"


@pytest.fixture
def print_deck(cardgen, tmp_path):
    def run_cards_command(*options, pieces=PIECES):
        cards = [
            make_swatch_card(tmp_path, n, size=p[0], copies=p[1]) for n, p in enumerate(pieces)
        ]
        write_project(tmp_path, cards)
        result = cardgen("cards", "-o", "out", *options)
        assert result.status == 0, result.err
        return result, tmp_path / "out/cards.pdf", read_manifest(tmp_path / "out")["placements"]

    return run_cards_command


def get_placement_colour(placement):
    return get_swatch_colour(int(placement["card"][1:]), placement["side"])


def get_perimeter_points(placement, margin):
    """Return points around `placement`, `margin` mm outside its cut line."""
    left, top, right, bottom = get_placement_bounds(placement, margin)
    x, y, radius = (left + right) / 2, (top + bottom) / 2, (right - left) / 2
    if placement["card"] == DISC_ID:
        angles = (math.tau * step / 24 for step in range(24))
        return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
    return [(left, y), (right, y), (x, top), (x, bottom)]


@pytest.mark.parametrize("layout", ["duplex", "gutterfold", "fronts", "single"])
def test_every_copy_matches_manifest_size_and_position(print_deck, layout):
    _, pdf, placements = print_deck("--layout", layout)
    pages = render_pages(pdf, pixels_per_mm=4)
    fronts = Counter(
        (p["card"], p["width"], p["height"]) for p in placements if p["side"] == "front"
    )
    assert fronts == {(f"c{n}", w, h): copies for n, (_, copies, w, h) in enumerate(PIECES)}
    for placement in placements:
        page = pages[placement["page"] - 1]
        assert identify_swatch(
            page.crop(*get_placement_bounds(placement)).rotate(placement["rotation"])
        ) == (get_placement_colour(placement), True)
        assert {page.get_pixel(*point) for point in get_perimeter_points(placement, -0.5)} == {
            get_placement_colour(placement)
        }
        if layout == "single":
            assert (page.width, page.height) == pytest.approx(
                get_placement_bounds(placement)[2:], abs=0.01
            )
    if layout != "single":
        assert len({(page.width, page.height) for page in pages}) == 1


@pytest.mark.parametrize(
    "options",
    ["--flip long", "--flip short", "--bleed 3 --paper letter", "--layout gutterfold"],
)
def test_each_back_is_upright_behind_its_front(print_deck, options):
    _, pdf, placements = print_deck(*options.split())
    pages = render_pages(pdf, pixels_per_mm=4)
    folded = "gutterfold" in options
    flips_horizontally = (pages[0].height > pages[0].width) == ("short" not in options)
    if folded:
        flips_horizontally = (
            max(get_placement_bounds(p)[2] for p in placements if p["side"] == "front")
            < pages[0].width / 2
        )
    mirrored_pages = [
        page.flip_image(FLIP_HORIZONTAL if flips_horizontally else FLIP_VERTICAL) for page in pages
    ]
    for placement in (placement for placement in placements if placement["side"] == "front"):
        mirrored_page, back = (
            mirrored_pages[placement["page"] - folded],
            get_placement_colour(placement | {"side": "back"}),
        )
        assert identify_swatch(
            mirrored_page.crop(*get_placement_bounds(placement)).transpose(FLIP_HORIZONTAL)
        ) == (back, True)
        margin = 0.6 if placement["width"] < 30 else -0.4  # a token always has bleed
        assert {
            mirrored_page.get_pixel(*point) for point in get_perimeter_points(placement, margin)
        } == {back}


@pytest.mark.parametrize("bleed", [0, 3])
def test_cut_marks_do_not_overlap_pieces_of_other_sizes(print_deck, bleed):
    _, pdf, placements = print_deck("--bleed", bleed, "--no-crosses")
    pages = render_pages(pdf, pixels_per_mm=6)
    for placement in placements:
        piece = (
            pages[placement["page"] - 1]
            .crop(*get_placement_bounds(placement, -0.3))
            .rotate(placement["rotation"])
        )
        width, height = piece.size
        # The patch.
        piece.paste(
            get_placement_colour(placement), (width // 10, height // 10, width // 2, height // 2)
        )
        if placement["card"] == DISC_ID:
            outside = (
                Image.radial_gradient("L")
                .resize(piece.size)
                .point(lambda distance: 255 * (distance > 178))
            )
            piece.paste(get_placement_colour(placement), mask=outside)
        assert piece.getcolors() == [(width * height, get_placement_colour(placement))]


def test_a_token_has_a_black_and_a_white_line_just_outside_its_cut(print_deck):
    _, pdf, placements = print_deck("--only", "card:c1,card:c4")
    (page,) = render_pages(pdf, pixels_per_mm=14, pages=[0])
    for placement in (placement for placement in placements if placement["side"] == "front"):
        for margin, rgb in (
            (0.075, (0, 0, 0)),
            (0.33, (255, 255, 255)),
            (0.75, get_placement_colour(placement)),
        ):
            assert {
                page.get_pixel(*point) for point in get_perimeter_points(placement, margin)
            } == {rgb}


def test_discs_are_packed_in_staggered_rows_with_bleeds_touching(print_deck):
    _, pdf, placements = print_deck(pieces=[("25 round", 78)])  # a square grid holds 70
    centres = [(p["x"], p["y"]) for p in placements if p["page"] == 1]
    assert len(centres) == 78
    assert math.dist(centres[0], centres[1]) == pytest.approx(27, abs=0.01)
    below = next(centre for centre in centres if centre[1] > centres[0][1])
    assert math.dist(centres[0], below) == pytest.approx(27, abs=0.01)
    assert below[0] - centres[0][0] == pytest.approx(13.5, abs=0.01)
    _, pdf, _ = print_deck(pieces=[("25 round", 60)])
    assert "sheet 1 of 1" in extract_page_texts(pdf)[0]


@pytest.mark.parametrize(
    ("pieces", "sheets"),
    [
        ([("standard", 4), ("mini", 2), ("25 round", 12)], 1),
        ([("standard", 18), ("25 round", 5)], 3),
        ([("150x200", 3), ("25 round", 60)], 3),  # in the margins of the large cards' sheets
    ],
)
def test_small_pieces_fill_space_left_by_large_pieces(print_deck, pieces, sheets):
    assert max(p["page"] for p in print_deck("--layout", "fronts", pieces=pieces)[2]) == sheets


def test_the_summary_gives_each_size_and_its_count(print_deck):
    run, pdf, _ = print_deck()
    assert f"37 pieces in 5 sizes, on {len(extract_page_texts(pdf)) // 2} sheets" in run.out
    assert "  5 cards, 44.45 x 63.5 mm\n" in run.out
    assert "  17 tokens, 25 mm round with 1 mm of bleed\n" in run.out
    assert "2 cards, 88 x 63 mm, on 1 sheet" in print_deck("--only", "card:c3")[0].out


@pytest.mark.parametrize(
    ("sizes", "expected_message"),
    [
        (["mini", "250x250"], "no room for a 250 x 250 mm card; use --paper a3"),
        (["100x250", "250x100"], "no room for both a 250 x 100 mm card and a 100 x 250 mm card"),
    ],
)
def test_size_too_large_for_paper_is_named_in_error(cardgen, tmp_path, sizes, expected_message):
    write_project(
        tmp_path, [make_swatch_card(tmp_path, n, size=size) for n, size in enumerate(sizes)]
    )
    run = cardgen("cards")
    assert run.status == 2
    assert expected_message in run.err


def test_single_layout_without_bleed_is_a_warning(print_deck):
    assert "--bleed 3" in print_deck("--layout", "single")[0].err
    assert "bleed" not in print_deck("--layout", "single", "--bleed", "3")[0].err
