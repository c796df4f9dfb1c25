"""box.pdf: a page for each tuck box, printed on one side."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from cardgen.catalog.formats.printer import PAPERS, format_paper_name
from cardgen.catalog.model import Deck, Project
from cardgen.core.artifacts import ArtifactGroup
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.core.formatting import format_count
from cardgen.faces.layout import lay_out_cards
from cardgen.faces.sizes import CardSize, get_piece_noun, group_cards_by_size, parse_size
from cardgen.pdf.operators import set_viewer_preference
from cardgen.sheets.box.artwork import draw_box_artwork
from cardgen.sheets.box.net import CARD_THICKNESS, CardPile, TuckBox, plan_boxes
from cardgen.sheets.canvas import BLACK, GREY, WHITE, SheetCanvas
from cardgen.sheets.geometry import Rect
from cardgen.sheets.options import PrintOptions
from cardgen.sheets.renderer import draw_scale_bar
from cardgen_engine.kernel.language import Phrases

_COUNT_PHRASES: Phrases[str] = {
    "card": "{count:card}",
    "token": "{count:token}",
    "sleeved": "{count:sleeved card}",
}
PDF_NAME = "box.pdf"
THICKNESS_RANGE = (0.05, 3.0)
MIN_USEFUL_CARD_COUNT = 25  # per box


@dataclass(frozen=True)
class TuckBoxResult:
    artifacts: ArtifactGroup
    boxes: tuple[TuckBox, ...]
    orientation: str
    deck_size: CardSize


def build_tuck_boxes(
    project: Project,
    deck: Deck,
    options: PrintOptions,
    thickness: float | None = None,
    sleeved: bool = False,
) -> TuckBoxResult:
    thickness = CARD_THICKNESS if thickness is None else thickness
    if not THICKNESS_RANGE[0] <= thickness <= THICKNESS_RANGE[1]:
        raise InputError(
            f"--thickness is {thickness:g}; give one card's, from {THICKNESS_RANGE[0]:g} to "
            f"{THICKNESS_RANGE[1]:g} mm (measure a pile of 100 and divide by 100)"
        )
    if not deck.total:
        raise InputError(f"there are no cards to box; `cardgen list {deck.id}` shows its cards")
    size = parse_size(options.size or deck.size)
    groups = group_cards_by_size((card for card in deck.cards if card.copies), size)
    piles = [
        CardPile(
            piece_size,
            sum(c.copies for c in cards),
            thickness,
            sleeved and _is_sleevable(piece_size, size),
        )
        for piece_size, cards in groups.items()
    ]
    paper, boxes = plan_boxes(options.paper, piles)
    paper_diagnostics = list(_suggest_paper(options.paper, piles, boxes))
    if not boxes:
        raise InputError(replace(diagnostic, level="error") for diagnostic in paper_diagnostics)
    faces = lay_out_cards(project, deck.cards, size, options.low_ink)
    translate = project.language.translate
    canvas = SheetCanvas(project, paper, translate("{game} box", game=project.name))
    set_viewer_preference(canvas.pdf_canvas, "Duplex", "Simplex")
    for number, box in enumerate(boxes, 1):
        noun = get_piece_noun(box.pile.size, size)
        count_text = translate(
            _COUNT_PHRASES["sleeved" if box.pile.sleeved else noun], count=box.card_count
        )
        if len(boxes) > 1:
            count_text += " · " + translate(
                "box {number} of {boxes}", number=number, boxes=len(boxes)
            )
        draw_box_artwork(
            canvas, box.net, replace(deck, cards=tuple(groups[box.pile.size])), faces, count_text
        )
        _draw_guides(canvas, box, translate)
        canvas.end_page()
    artifacts = ArtifactGroup(
        "box", {PDF_NAME: canvas.to_bytes()}, (*faces.diagnostics, *paper_diagnostics)
    )
    return TuckBoxResult(artifacts, tuple(boxes), paper.orientation, size)


def _is_sleevable(size: CardSize, deck_size: CardSize) -> bool:
    return size == deck_size or not size.is_token


def _suggest_paper(
    paper: str, piles: Sequence[CardPile], boxes: Sequence[TuckBox]
) -> Iterator[Diagnostic]:
    """For each pile that has no box or several, suggest a paper size that needs fewer boxes."""
    for pile in piles:
        box_count = sum(box.pile == pile for box in boxes)
        box_counts = {name: len(plan_boxes(name, [pile])[1]) for name in PAPERS}
        better_papers = {
            name: n for name, n in box_counts.items() if n and (n < box_count or not box_count)
        }
        description = f"the {pile.size.display_name} cards"
        if not box_count:
            hint = f"--paper {' or '.join(better_papers)}" if better_papers else "a smaller size"
            message = (
                f"{format_paper_name(paper)} paper has no room for a box of {description}; use "
                f"{hint}"
            )
            yield Diagnostic(message, level="warning")
        elif better_papers:
            best = min(better_papers, key=lambda name: (better_papers[name], PAPERS[name]))
            message = (
                f"{description} need {box_count} boxes on {format_paper_name(paper)} paper; "
                f"--paper {best} gives {format_count(better_papers[best], 'box', 'boxes')}"
            )
            yield Diagnostic(
                message,
                level="warning" if pile.card_count < box_count * MIN_USEFUL_CARD_COUNT else "note",
            )


def _draw_guides(canvas: SheetCanvas, box: TuckBox, translate: Callable[..., str]) -> None:
    net, panels = box.net, box.net.panels
    canvas.draw_polygon(net.compute_outline(), 0.6, WHITE)
    canvas.draw_polygon(net.compute_outline(), 0.2, BLACK)
    canvas.draw_lines(net.compute_fold_lines(), 0.15, "#999999", dash=(1.5, 1.5))
    for name, rotation in (("glue", 90), ("floor", 0)):
        x, y = panels[name].centre
        with canvas.rotate_about((x, y), rotation):
            canvas.draw_label(translate("glue"), (x, y + 0.5), 6, colour=GREY)
    # In the waste area above the front panel, which every net has.
    left, right, top = panels["left"].x + 3, net.bounds.right, net.bounds.y
    length = min(50, int((right - left) / 10) * 10)
    draw_scale_bar(canvas, Rect(left, top, length, 0.7))
    notes = (
        translate(
            "The bar is {length} mm. Cut the solid line; score and fold the dashed ones.",
            length=length,
        ),
        translate(
            "Inside: {size} mm.",
            size=f"{net.width:.1f} \u00d7 {net.height:.1f} \u00d7 {net.depth:.1f}",
        ),
    )
    for row, note in enumerate(notes):
        canvas.draw_label(
            note, (left, top + 4 + 3 * row), 7, colour=GREY, align="left", width=right - left
        )
