"""Assignment of each side of each copy to a slot, for each print layout."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cardgen.catalog.model import Card
from cardgen.sheets.geometry import Axis, Paper, Point, Rect
from cardgen.sheets.imposition.grid import Piece
from cardgen.sheets.imposition.packing import Packing
from cardgen_engine.kernel.spec import FIELD, RELIC

SideName = Literal["front", "back"]


class CardCopy(NamedTuple):
    card: Card
    number: int  # from 1


SideQueues = Mapping[Piece, Sequence[tuple[CardCopy, SideName]]]  # sides that need a slot


@dataclass(frozen=True)
class Placement:
    card: str
    copy: int
    side: SideName
    piece: Piece
    cut: Rect
    rotation: int = 0
    is_cutting_side: bool = True  # false for a back that is cut along with its front


@dataclass(frozen=True)
class ImposedPage:
    paper: Paper
    sheet: int  # from 1
    placements: tuple[Placement, ...]
    block: Rect | None  # the bounds of a full page of cards; None if there is no margin
    side: SideName | None = None  # of the sheet, if it is printed on both sides
    fold: Axis | None = None


def needs_second_face(card: Card) -> bool:
    """Whether the back carries information or identifies a side deck, so that a sleeve cannot
    replace it.
    """
    return card.back.two_sided or card.back.same_as_front or card.spec.kind in (RELIC, FIELD)


def list_sleeved_sides(copies: Sequence[CardCopy]) -> list[tuple[CardCopy, SideName]]:
    """A second face is cut out like a card, and slips into the same sleeve."""
    sides: list[tuple[CardCopy, SideName]] = []
    for copy in copies:
        sides.append((copy, "front"))
        if needs_second_face(copy.card):
            sides.append((copy, "back"))
    return sides


def impose_one_sided(queues: SideQueues, packing: Packing) -> Iterator[ImposedPage]:
    pending = {piece: iter(queue) for piece, queue in queues.items()}
    for number, sheet in enumerate(packing.sheets, 1):
        placements = []
        for piece, cut in sheet.slots:
            copy, side = next(pending[piece])
            placements.append(Placement(copy.card.id, copy.number, side, piece, cut))
        yield ImposedPage(packing.paper, number, tuple(placements), sheet.block)


def impose_duplex(
    queues: SideQueues, packing: Packing, flip: str, offset: Point
) -> Iterator[ImposedPage]:
    for page in impose_one_sided(queues, packing):
        yield from create_duplex_pages(page, flip, offset)


def create_duplex_pages(
    fronts: ImposedPage, flip: str, offset: Point
) -> tuple[ImposedPage, ImposedPage]:
    assert fronts.block
    backs, block = (
        _mirror_placements(fronts, fronts.paper.get_flip_axis(flip), offset),
        fronts.block.move_by(*offset),
    )
    return replace(fronts, side="front"), replace(
        fronts, placements=backs, block=block, side="back"
    )


def impose_gutterfold(queues: SideQueues, packing: Packing) -> Iterator[ImposedPage]:
    fold = packing.fold
    assert fold
    for page, sheet in zip(impose_one_sided(queues, packing), packing.sheets, strict=True):
        block = sheet.block.union(page.paper.mirror_rect(sheet.block, fold))
        placements = page.placements + _mirror_placements(page, fold, (0, 0))
        yield replace(page, placements=placements, block=block, fold=fold)


def impose_single(queues: SideQueues) -> Iterator[ImposedPage]:
    """Pages are grouped by size, since a print shop prints one size at a time."""
    copies = ((piece, copy) for piece, queue in queues.items() for copy, _ in queue)
    sides: tuple[SideName, ...] = ("front", "back")
    for sheet, (piece, copy) in enumerate(copies, 1):
        cut = Rect(piece.bleed, piece.bleed, piece.size.width, piece.size.height)
        for side in sides:
            placement = Placement(copy.card.id, copy.number, side, piece, cut)
            yield ImposedPage(Paper(piece.width, piece.height), sheet, (placement,), None, side)


def _mirror_placements(fronts: ImposedPage, axis: Axis, offset: Point) -> tuple[Placement, ...]:
    # Turning a page over top to bottom leaves its other side upside down.
    rotation = 180 if axis == "horizontal" else 0
    return tuple(
        replace(
            front,
            side="back",
            cut=fronts.paper.mirror_rect(front.cut, axis).move_by(*offset),
            rotation=rotation,
            is_cutting_side=False,
        )
        for front in fronts.placements
    )
