"""Positions of the footer and the two scale bars, in any margin that has space inside the printable
area.
"""

from typing import NamedTuple

from cardgen.sheets.geometry import EPSILON, Paper, Rect

TICK_LENGTH = 5.0  # how far a cut mark extends beyond the printed area
FOOTER_HEIGHT = 2.6
MIN_TICK_LENGTH = 1.4
FOOTER_MARGIN = FOOTER_HEIGHT + MIN_TICK_LENGTH
BAR_THICKNESS = 0.7
MIN_BAR_GAP = 0.6  # between a bar and the cards
BAR_LENGTHS = (50, 40, 30, 20, 10)


class Margins(NamedTuple):
    footer: Rect | None  # taller than wide if it reads up the right-hand side
    bars: tuple[Rect, ...]
    bar_length: int
    tick_bounds: Rect  # cut marks stay inside this, clear of the footer


def plan_margins(paper: Paper, block: Rect, cut: Rect) -> Margins:
    """The bars are centred on `cut`, any card of the page, so that they fall between
    its cut marks.
    """
    area = paper.printable_area
    bottom_margin, right_margin = area.bottom - block.bottom, area.right - block.right
    footer, bounds = None, Rect(0, 0, paper.width, paper.height)
    if bottom_margin + EPSILON >= FOOTER_MARGIN:
        top = block.bottom + min(TICK_LENGTH + 1, bottom_margin - FOOTER_HEIGHT)
        footer = Rect(area.x, top, area.width, FOOTER_HEIGHT)
        bounds = Rect(0, 0, paper.width, top)
    elif right_margin + EPSILON >= FOOTER_MARGIN:
        left = block.right + min(TICK_LENGTH + 1, right_margin - FOOTER_HEIGHT)
        footer = Rect(left, area.y, FOOTER_HEIGHT, area.height)
        bounds = Rect(0, 0, left, paper.height)

    length = next((n for n in BAR_LENGTHS if n + 4 <= min(cut.width, cut.height)), BAR_LENGTHS[-1])
    x, y = cut.centre
    bars = []
    if distance := _compute_bar_distance(block.y - area.y):
        bars.append(Rect(x - length / 2, block.y - distance, length, BAR_THICKNESS))
    if distance := _compute_bar_distance(block.x - area.x):
        bars.append(Rect(block.x - distance, y - length / 2, BAR_THICKNESS, length))
    return Margins(footer, tuple(bars), length, bounds)


def _compute_bar_distance(margin: float) -> float:
    """Return the distance from the cards to a bar's outer edge, or 0 if `margin` is too narrow."""
    return min(margin, 3.5) if margin + EPSILON >= MIN_BAR_GAP + BAR_THICKNESS else 0
