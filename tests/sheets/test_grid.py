import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.catalog import load_project
from cardgen.core.diagnostics import InputError
from cardgen.faces.sizes import CardSize, parse_size
from cardgen.sheets.imposition.grid import Piece
from cardgen.sheets.imposition.packing import pack_full_sheets, pack_pieces
from tests.sheets.helpers import PAPER_SIZES, get_swatch_colour, render_pages

EXPECTED_SIZES = {
    "standard": (63, 88),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "90x55": (90, 55),
}


@pytest.mark.parametrize(
    ("paper", "size"),
    [(p, "standard") for p in PAPER_SIZES] + [("letter", s) for s in EXPECTED_SIZES],
)
def test_a_card_is_true_size_on_every_paper(print_swatches, paper, size):
    (page,) = render_pages(print_swatches(paper=paper, size=size, only=("card:c0",))[0], 5, [0])
    assert sorted((page.width, page.height)) == pytest.approx(PAPER_SIZES[paper], abs=0.01)
    left, top, right, bottom = page.find_colour_bounds(get_swatch_colour(0, "front"))
    assert (right - left, bottom - top) == pytest.approx(EXPECTED_SIZES[size], abs=0.4)


@pytest.mark.parametrize(
    ("paper", "size", "bleed", "count"),
    [
        ("a4", "standard", 0, 9),
        ("letter", "standard", 0, 9),
        ("letter", "poker", 0, 9),
        ("a3", "standard", 0, 18),
        ("a5", "standard", 0, 4),
        ("a4", "standard", 3, 8),
        ("letter", "standard", 3, 6),
        ("a4", "mini", 0, 18),
    ],
)
def test_grid_has_maximum_card_count_and_is_centred(print_swatches, paper, size, bleed, count):
    pdf, placements = print_swatches(paper=paper, size=size, bleed=bleed)
    (page,) = render_pages(pdf, 1, [0])
    first = [placement for placement in placements if placement["page"] == 1]
    assert len(first) == count
    assert first[0]["x"] + first[-1]["x"] + first[-1]["width"] == pytest.approx(
        page.width, abs=0.01
    )
    assert first[0]["y"] + first[-1]["y"] + first[-1]["height"] == pytest.approx(
        page.height, abs=0.01
    )


def test_full_sheets_slot_count_matches_printed_sheets(swatch_project, print_swatches):
    for paper in PAPER_SIZES:
        first_page_placements = [
            placement for placement in print_swatches(paper=paper)[1] if placement["page"] == 1
        ]
        sheets = pack_full_sheets(paper, Piece(parse_size(load_project(swatch_project).size), 0))
        assert max(len(sheet.slots) for sheet in sheets.values()) == len(first_page_placements)


card_sizes = st.one_of(
    st.builds(CardSize, st.just(""), st.floats(12, 150), st.floats(12, 200)),
    st.floats(12, 90).map(lambda side: CardSize("", side, side, disc=True)),
)


def are_disjoint(a, b):
    (piece, one), (other_piece, other) = a, b
    if piece.size.disc and piece == other_piece:
        return math.dist(one.centre, other.centre) >= piece.width - 0.001
    one, other = one.expand_by(piece.bleed - 0.001), other.expand_by(other_piece.bleed - 0.001)
    return (
        one.right <= other.x
        or other.right <= one.x
        or one.bottom <= other.y
        or other.bottom <= one.y
    )


@given(
    st.sampled_from(list(PAPER_SIZES)),
    st.dictionaries(card_sizes, st.integers(1, 25), min_size=1, max_size=4),
    st.floats(0, 10),
    st.booleans(),
)
def test_random_packing_is_complete_printable_and_without_overlaps(
    paper, size_counts, bleed, folded
):
    counts = {
        Piece.from_size(size, bleed, next(iter(size_counts))): n for size, n in size_counts.items()
    }
    try:
        packing = pack_pieces(paper, counts, folded)
    except InputError:
        short, long = (side - 12.7 for side in PAPER_SIZES[paper])
        max_width = max(piece.width for piece in counts)
        max_height = (max(piece.height for piece in counts) + 4 * folded) * (1 + folded)
        assert min(max_width, max_height) > short or max(max_width, max_height) > long
        return
    assert Counter(piece for sheet in packing.sheets for piece, _ in sheet.slots) == counts
    for sheet in packing.sheets:
        slots = list(sheet.slots)
        slots += [
            (piece, packing.paper.mirror_rect(cut, packing.fold)) for piece, cut in slots if folded
        ]
        for index, (piece, cut) in enumerate(slots):
            assert (cut.width, cut.height) == (piece.size.width, piece.size.height)
            assert packing.paper.compute_clearance(cut.expand_by(piece.bleed - 0.001)) >= 6.35
            assert all(are_disjoint((piece, cut), other) for other in slots[:index])


def test_card_too_large_for_paper_is_an_error(cardgen, swatch_project, tmp_path):
    run = cardgen("cards", "--project", swatch_project, "--paper", "a5", "--size", "140x200")
    assert run.status == 2
    assert "no room for a 140 x 200 mm card" in run.err
    assert "--paper a4" in run.err
    assert not (tmp_path / "build").exists()
