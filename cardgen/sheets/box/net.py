"""The shape of a tuck box, flat, and how many boxes a deck needs.

Seen from the printed side:

            tuck
            lid    dust           dust
    glue    back   side   front   side
            floor  dust   base    dust

The glue tab goes inside the last side, and the base is glued over the floor.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.faces.sizes import CardSize
from cardgen.sheets.geometry import LineSegment, Paper, Point, Rect

CLEARANCE = 2.5  # added to each of the three dimensions
CARD_THICKNESS = 0.38
SLEEVE_THICKNESS = 0.15
SLEEVE_OVERHANG = 3.0  # a sleeve is this much wider and taller than its card
GLUE_TAB_WIDTH = 10.0
TUCK_LENGTH = 15.0
FLAP_CLEARANCE = 0.6  # subtracted from a flap that goes inside the box
NOTCH_RADIUS = 8.0


@dataclass(frozen=True)
class BoxNet:
    width: float
    height: float
    depth: float
    origin: Point = (0, 0)

    @property
    def bounds(self) -> Rect:
        across = self._tab_width + 2 * (self.width + self.depth)
        return Rect(*self.origin, across, self._tuck_length + 2 * self.depth + self.height)

    @property
    def _tab_width(self) -> float:
        return min(GLUE_TAB_WIDTH, self.depth - FLAP_CLEARANCE)

    @property
    def _tuck_length(self) -> float:
        return min(TUCK_LENGTH, self.height / 2)

    @property
    def panels(self) -> dict[str, Rect]:
        """Each panel and flap, before its corners are trimmed."""
        width, height, depth = self.width, self.height, self.depth
        back = Rect(self._tab_width, self._tuck_length + depth, width, height).move_by(*self.origin)
        left = Rect(back.right, back.y, depth, height)
        front = back.move_by(width + depth, 0)
        right = left.move_by(width + depth, 0)
        # A dust flap is no longer than the box is deep, so that it needs no extra paper, and
        # opposite flaps must not meet.
        dust_flap_length = min(depth, width / 2 - FLAP_CLEARANCE)
        return {
            "glue": Rect(back.x - self._tab_width, back.y, self._tab_width, height),
            "back": back,
            "left": left,
            "front": front,
            "right": right,
            "lid": Rect(back.x, back.y - depth, width, depth),
            "tuck": Rect(back.x, back.y - depth - self._tuck_length, width, self._tuck_length),
            "floor": Rect(back.x, back.bottom, width, depth - FLAP_CLEARANCE),
            "base": Rect(front.x, front.bottom, width, depth),
            "left top": Rect(left.x, left.y - dust_flap_length, depth, dust_flap_length),
            "left bottom": Rect(left.x, left.bottom, depth, dust_flap_length),
            "right top": Rect(right.x, right.y - dust_flap_length, depth, dust_flap_length),
            "right bottom": Rect(right.x, right.bottom, depth, dust_flap_length),
        }

    def compute_outline(self) -> list[Point]:
        """Return the single cut line, clockwise from the top of the glue tab."""
        panels = self.panels
        glue, lid, tuck, front = panels["glue"], panels["lid"], panels["tuck"], panels["front"]
        corner_radius = min(tuck.height, tuck.width / 4) * 0.6
        left, right, round_y = (
            tuck.x + FLAP_CLEARANCE,
            tuck.right - FLAP_CLEARANCE,
            tuck.y + corner_radius,
        )
        notch_radius = min(NOTCH_RADIUS, front.width / 6)
        return [
            (glue.x, glue.y + glue.width / 2),
            (glue.right, glue.y),
            (lid.x, lid.y),
            (left, lid.y),
            *_compute_arc_points((left + corner_radius, round_y), corner_radius, 180, 270),
            *_compute_arc_points((right - corner_radius, round_y), corner_radius, 270, 360),
            (right, lid.y),
            (lid.right, lid.y),
            *_compute_flap_points(panels["left top"], points_up=True),
            *_compute_arc_points((front.centre[0], front.y), notch_radius, 180, 0),
            *_compute_flap_points(panels["right top"], points_up=True),
            *_compute_flap_points(panels["right bottom"], points_up=False),
            *panels["base"].corners[2:],
            *_compute_flap_points(panels["left bottom"], points_up=False),
            *_compute_flap_points(panels["floor"], points_up=False)[1:],
            (glue.x, glue.bottom - glue.width / 2),
        ]

    def compute_fold_lines(self) -> list[LineSegment]:
        panels = self.panels
        walls = [panels[name] for name in ("back", "left", "front", "right")]
        top_panels = [panels[name] for name in ("tuck", "lid", "left top", "right top")]
        return [
            *((r.x, r.y, r.x, r.bottom) for r in walls),
            *((r.x, r.bottom, r.right, r.bottom) for r in (*walls, *top_panels)),
        ]


@dataclass(frozen=True)
class CardPile:
    """The pieces of one size."""

    size: CardSize
    card_count: int
    thickness: float  # of one card, without a sleeve
    sleeved: bool = False


@dataclass(frozen=True)
class TuckBox:
    pile: CardPile
    card_count: int
    net: BoxNet


def plan_boxes(paper: str, piles: Sequence[CardPile]) -> tuple[Paper, list[TuckBox]]:
    """Plan the fewest boxes that each fit one sheet. A pile gets no box if none can fit."""
    plans = [
        (oriented_paper, [_plan_pile_boxes(oriented_paper, pile) for pile in piles])
        for oriented_paper in Paper.get_orientations(paper)
    ]
    oriented_paper, boxes = min(plans, key=lambda plan: (plan[1].count([]), sum(map(len, plan[1]))))
    return oriented_paper, [box for pile_boxes in boxes for box in pile_boxes]


def _plan_pile_boxes(paper: Paper, pile: CardPile) -> list[TuckBox]:
    """Plan boxes of equal size, with the cards of `pile` divided evenly among them."""
    size, card_count = pile.size, pile.card_count
    allowance = CLEARANCE + SLEEVE_OVERHANG * pile.sleeved
    card_thickness = pile.thickness + SLEEVE_THICKNESS * pile.sleeved
    for box_count in range(1, card_count + 1):
        sides = (
            size.width + allowance,
            size.height + allowance,
            math.ceil(card_count / box_count) * card_thickness + CLEARANCE,
        )
        bounds = BoxNet(*sides).bounds
        if (
            bounds.width <= paper.printable_area.width
            and bounds.height <= paper.printable_area.height
        ):
            centred_bounds = paper.centre_rect(bounds.width, bounds.height)
            net = BoxNet(*sides, (centred_bounds.x, centred_bounds.y))
            return [
                TuckBox(pile, card_count // box_count + (n < card_count % box_count), net)
                for n in range(box_count)
            ]
    return []


def _compute_flap_points(rect: Rect, points_up: bool) -> list[Point]:
    """Return a tapered flap, which slides in easily, clockwise from one end of its hinge to the
    other.
    """
    taper = min(2.5, rect.width / 5)
    if points_up:
        return [
            (rect.x, rect.bottom),
            (rect.x + taper, rect.y),
            (rect.right - taper, rect.y),
            (rect.right, rect.bottom),
        ]
    return [
        (rect.right, rect.y),
        (rect.right - taper, rect.bottom),
        (rect.x + taper, rect.bottom),
        (rect.x, rect.y),
    ]


def _compute_arc_points(centre: Point, radius: float, start: int, end: int) -> list[Point]:
    step = 10 if end > start else -10
    angles = (math.radians(degrees) for degrees in range(start, end + step, step))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]
