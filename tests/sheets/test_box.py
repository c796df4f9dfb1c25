"""Fold the tuck box net in three dimensions, and check that it encloses the cards."""

import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

from cardgen.faces.sizes import SIZES
from cardgen.sheets.box.net import CardPile, plan_boxes
from tests.sheets.helpers import (
    COMMON_BACK_COLOUR,
    PAPER_SIZES,
    extract_page_texts,
    get_swatch_colour,
    make_swatch_card,
    render_pages,
    write_project,
)

box_parameters = st.tuples(
    st.sampled_from(["a4", "letter", "a3"]),
    st.sampled_from(list(SIZES.values())),
    st.integers(1, 700),
    st.floats(0.1, 1),
    st.booleans(),
)


def plan_single_pile(paper, *pile):
    return plan_boxes(paper, [CardPile(*pile)])


def find_hinge(a, b, folds):
    """Return the fold's midpoint and the direction from panel `a` to panel `b`, or None if they
    share no fold line.
    """
    for x1, y1, x2, y2 in folds:
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        if all(
            r.x - 1e-6 < x < r.right + 1e-6 and r.y - 1e-6 < y < r.bottom + 1e-6 for r in (a, b)
        ):
            across = math.copysign(1, b.centre[0] - x) if x1 == x2 else 0
            return (x, y), (across, 0 if across else math.copysign(1, b.centre[1] - y))
    return None


def fold_net(net):
    """Return each panel's extent in x, y and z, with every fold at 90° away from
    the printed side.
    """
    panels, folds = net.panels, net.compute_fold_lines()

    def translate_point(point, *moves):
        return tuple(p + sum(n * axis[i] for n, axis in moves) for i, p in enumerate(point))

    zero = (0, 0, 0)
    front = panels["front"]
    # Per panel: a page point, its 3D position, and the page's right, down and inward unit vectors
    # there.
    panel_frames = {"front": ((front.x, front.y), zero, (1, 0, 0), (0, 1, 0), (0, 0, 1))}

    def to_3d_point(name, x, y):
        (x0, y0), origin, right, down, _ = panel_frames[name]
        return translate_point(origin, (x - x0, right), (y - y0, down))

    queue = ["front"]
    for name in queue:
        _, _, right, down, inward = panel_frames[name]
        for other in panels.keys() - panel_frames.keys():
            if joint := find_hinge(panels[name], panels[other], folds):
                point, (across, along) = joint
                panel_frames[other] = (
                    point,
                    to_3d_point(name, *point),
                    translate_point(zero, (across, inward)) if across else right,
                    translate_point(zero, (along, inward)) if along else down,
                    translate_point(zero, (-across, right), (-along, down)),
                )
                queue.append(other)
    return {
        name: [
            bound(axis)
            for axis in zip(*(to_3d_point(name, *corner) for corner in rect.corners), strict=True)
            for bound in (min, max)
        ]
        for name, rect in panels.items()
    }


@given(box_parameters)
def test_the_net_folds_into_a_closed_box(plan):
    net = plan_single_pile(*plan)[1][0].net
    w, h, d = net.width, net.height, net.depth
    folded = fold_net(net)
    walls = {
        "front": [0, w, 0, h, 0, 0],
        "back": [0, w, 0, h, d, d],
        "left": [0, 0, 0, h, 0, d],
        "right": [w, w, 0, h, 0, d],
        "lid": [0, w, 0, 0, 0, d],
        "base": [0, w, h, h, 0, d],
    }
    for name, wall in walls.items():
        assert folded[name] == pytest.approx(wall, abs=1e-6)
    inside = {"glue": "right", "tuck": "front", "floor": "base"}
    inside |= {f"{side} top": "lid" for side in ("left", "right")}
    inside |= {f"{side} bottom": "base" for side in ("left", "right")}
    assert folded.keys() == walls.keys() | inside.keys()
    for flap, wall in inside.items():
        for axis in (0, 2, 4):
            assert folded[flap][axis] >= walls[wall][axis] - 1e-6
            assert folded[flap][axis + 1] <= walls[wall][axis + 1] + 1e-6
    assert folded["left top"][1] < folded["right top"][0]


@given(box_parameters)
def test_cut_outline_encloses_every_panel_within_printable_area(plan):
    paper, boxes = plan_single_pile(*plan)
    outline = boxes[0].net.compute_outline()
    assert all(
        6.349 < x < paper.width - 6.349 and 6.349 < y < paper.height - 6.349 for x, y in outline
    )
    sides = list(zip(outline, outline[1:] + outline[:1], strict=True))

    def get_winding_number(x, y):
        crossed = (((a, b), (c, d)) for (a, b), (c, d) in sides if (b <= y) != (d <= y))
        return sum(
            1 if d > b else -1 for (a, b), (c, d) in crossed if a + (y - b) / (d - b) * (c - a) > x
        )

    panels = boxes[0].net.panels
    assert {get_winding_number(*rect.centre) for rect in panels.values()} == {1}
    # The thumb notch.
    assert get_winding_number(panels["front"].centre[0], panels["front"].y + 2) == 0


@given(box_parameters)
def test_the_boxes_hold_every_card(plan):
    _, size, cards, thickness, sleeved = plan
    boxes = plan_single_pile(*plan)[1]
    counts = [box.card_count for box in boxes]
    assert sum(counts) == cards
    assert max(counts) - min(counts) <= 1
    net, sleeve = boxes[0].net, 3 * sleeved
    assert (net.width, net.height) == pytest.approx(
        (size.width + sleeve + 2.5, size.height + sleeve + 2.5)
    )
    assert net.depth == pytest.approx(max(counts) * (thickness + 0.15 * sleeved) + 2.5)


@pytest.mark.parametrize(("options", "depth"), [((), 23.02), (("--sleeved",), 31.12)])
def test_the_printed_box_is_true_size(cardgen, tmp_path, options, depth):
    write_project(tmp_path, [make_swatch_card(tmp_path, 0, custom_back=False, copies=54)])
    assert cardgen("box", "-o", "out", *options).status == 0
    (page,) = render_pages(tmp_path / "out/box.pdf", pixels_per_mm=4)
    width, height = (68.5, 93.5) if options else (65.5, 90.5)
    left, top, right, bottom = page.find_colour_bounds(COMMON_BACK_COLOUR)
    assert (right - left, bottom - top) == pytest.approx((width, height), abs=0.8)
    assert (
        page.get_min_luminance(right + depth - 0.6, top + 20, right + depth + 0.6, top + 21) < 10
    )  # the cut line
    assert page.get_min_luminance(right + depth + 2, 0, page.width, page.height) == 255


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_a_large_deck_is_split_into_boxes_that_fit_the_paper(cardgen, tmp_path, paper):
    write_project(
        tmp_path, [make_swatch_card(tmp_path, n, custom_back=False, copies=101) for n in range(3)]
    )
    assert cardgen("box", "-o", "out", "--paper", paper).status == 0
    texts = extract_page_texts(tmp_path / "out/box.pdf")
    assert sum(int(re.search(r"(\d+) cards · box \d+ of", text)[1]) for text in texts) == 303
    (page,) = render_pages(tmp_path / "out/box.pdf", pages=[0])
    assert sorted((page.width, page.height)) == pytest.approx(PAPER_SIZES[paper], abs=0.01)
    left, top, right, bottom = (side / 2 for side in ImageChops.invert(page.image).getbbox())
    assert min(left, top, page.width - right, page.height - bottom) >= 4


def test_box_too_large_for_paper_is_an_error(cardgen, swatch_project):
    run = cardgen("box", "--project", swatch_project, "--paper", "a5", "--size", "tarot")
    assert run.status == 2
    assert "--paper a4" in run.err


def test_split_into_small_boxes_warns_and_suggests_larger_paper(cardgen, tmp_path):
    write_project(tmp_path, [make_swatch_card(tmp_path, 0, copies=84)], size="105x172")
    run = cardgen("box")
    assert "warning" in run.err
    assert "--paper a3 gives 1 box" in run.err
    run = cardgen("box", "--paper", "a3")
    assert "1 box for 84 cards" in run.out
    assert "--paper" not in run.err


def test_each_size_gets_a_box_and_oversized_box_is_reported(cardgen, tmp_path):
    sizes = {"standard": 30, "mini": 20, "25 round": 10, "200x280": 1}
    cards = [
        make_swatch_card(tmp_path, n, size=size, copies=sizes[size]) for n, size in enumerate(sizes)
    ]
    write_project(tmp_path, cards)
    run = cardgen("box", "-o", "out", "--sleeved")
    assert run.status == 0
    assert "no room for a box of the 200 x 280 mm cards" in run.err
    boxes = [
        ("30 sleeved cards", 68.5, 93.5),
        ("20 sleeved cards", 49.95, 69),
        ("10 tokens", 27.5, 27.5),
    ]
    pdf = tmp_path / "out/box.pdf"
    for n, (page, text, box) in enumerate(
        zip(render_pages(pdf, 4), extract_page_texts(pdf), boxes, strict=True)
    ):
        left, top, right, bottom = page.find_colour_bounds(get_swatch_colour(n, "back"))
        assert (right - left, bottom - top) == pytest.approx(box[1:], abs=0.8)
        assert box[0] in text
