"""proof.pdf: every design at true size with its cut and safe lines, in colour and in grey."""

from dataclasses import dataclass, replace
from itertools import groupby

from cardgen.catalog.formats.printer import format_paper_name
from cardgen.catalog.model import Deck, Project
from cardgen.core.artifacts import ArtifactGroup
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.faces.layout import FaceSet, lay_out_cards
from cardgen.faces.marks import Face
from cardgen.faces.sizes import CardSize, parse_size
from cardgen.pdf.plain_text import get_text_error
from cardgen.sheets.canvas import GREY, WHITE, SheetCanvas
from cardgen.sheets.geometry import Paper, Rect
from cardgen.sheets.manifest.selection import select_only
from cardgen.sheets.options import PrintOptions
from cardgen.sheets.proof.overlay import draw_frame_boxes
from cardgen.sheets.titles import format_deck_title

PDF_NAME = "proof.pdf"
BLEED = 2.0
SPACING = 1.5
CAPTION_HEIGHT = 3.5
LEGEND_HEIGHT = 4.0
CUT_COLOUR, SAFE_COLOUR = "#E6007E", "#00A0E0"
OVERLAY_COLOUR = "#B0B0B0"

ProofPage = list[tuple[Face, str, Rect]]  # with the cut of each pair's left-hand card


@dataclass(frozen=True)
class ProofResult:
    artifacts: ArtifactGroup
    face_count: int
    page_count: int


def build_proof(
    project: Project, deck: Deck, options: PrintOptions, show_boxes: bool = False
) -> ProofResult:
    """Preflight errors are returned as diagnostics, not raised, because a proof is how to inspect
    them.

    With `show_boxes`, the second card of each pair shows its frame's boxes, and is pale instead of
    grey.
    """
    if options.only:
        selected_ids = {copy.card.id for copy in select_only(project, deck, options.only).copies}
        deck = replace(deck, cards=tuple(card for card in deck.cards if card.id in selected_ids))
    if not deck.cards:
        raise InputError(f"there are no cards to show; `cardgen list {deck.id}` shows its cards")
    size = parse_size(options.size or deck.size)
    faces = lay_out_cards(
        project, deck.cards, size, options.low_ink, allow_errors=True, record_boxes=show_boxes
    )
    diagnostics: list[Diagnostic] = list(faces.diagnostics)
    title = format_deck_title(project, deck, diagnostics)
    captioned_faces = _list_captioned_faces(deck, faces)
    paper, pages = _paginate_pairs(options.paper, captioned_faces)

    canvas = SheetCanvas(project, paper, f"{title} · proof")
    for number, page in enumerate(pages, 1):
        for face, caption, cut in page:
            _draw_pair(
                canvas, face, "" if get_text_error(caption, project) else caption, cut, show_boxes
            )
        legend = (
            f"{title} · proof, page {number} of {len(pages)} · solid line: cut · dashed: safe area"
        )
        legend += " · rulers: mm" * show_boxes
        area = paper.printable_area
        canvas.draw_label(
            legend, (area.centre[0], area.bottom - 0.7), 7, colour=GREY, width=area.width
        )
        canvas.end_page()
    return ProofResult(
        ArtifactGroup("proof", {PDF_NAME: canvas.to_bytes()}, tuple(diagnostics)),
        len(captioned_faces),
        len(pages),
    )


def _list_captioned_faces(deck: Deck, faces: FaceSet) -> list[tuple[Face, str]]:
    """Every front, then each distinct back."""
    captioned_faces = [
        (faces.fronts[card.id], f"{card.id} \u00d7 {card.copies}") for card in deck.cards
    ]
    backs: dict[Face, list[str]] = {}
    for card in deck.cards:
        if faces.backs[card.id] != faces.fronts[card.id]:
            backs.setdefault(faces.backs[card.id], []).append(card.id)
    for face, ids in backs.items():
        captioned_faces.append(
            (face, f"back of {ids[0]}" + f" and {len(ids) - 1} more" * (len(ids) > 1))
        )
    return captioned_faces


def _paginate_pairs(
    paper_id: str, captioned_faces: list[tuple[Face, str]]
) -> tuple[Paper, list[ProofPage]]:
    """Give each size its own rows, in the paper orientation that needs fewer pages."""
    sizes = list(dict.fromkeys(face.size for face, _ in captioned_faces))
    captioned_faces = sorted(captioned_faces, key=lambda pair: sizes.index(pair[0].size))
    papers = list(Paper.get_orientations(paper_id))
    for size in sizes:
        width, height = _compute_pair_size(size)
        papers = [
            paper
            for paper in papers
            if width <= paper.printable_area.width
            and height <= paper.printable_area.height - LEGEND_HEIGHT
        ]
        if not papers:
            raise InputError(
                f"{format_paper_name(paper_id)} paper has no room for two {size.label} cards side "
                "by side; use a larger --paper"
            )
    return min(
        ((paper, _arrange_rows(paper, captioned_faces)) for paper in papers),
        key=lambda candidate: len(candidate[1]),
    )


def _compute_pair_size(size: CardSize) -> tuple[float, float]:
    return 2 * (size.width + 2 * BLEED + SPACING), size.height + 2 * BLEED + CAPTION_HEIGHT


def _arrange_rows(paper: Paper, captioned_faces: list[tuple[Face, str]]) -> list[ProofPage]:
    area = paper.printable_area
    pages: list[ProofPage] = []
    top = area.bottom
    for size, group in groupby(captioned_faces, lambda pair: pair[0].size):
        width, height = _compute_pair_size(size)
        column_count = int(area.width / width)
        left = paper.centre_rect(column_count * width, height).x + BLEED + SPACING / 2
        for index, (face, caption) in enumerate(group):
            if index % column_count == 0:
                if top + height > area.bottom - LEGEND_HEIGHT:
                    pages.append([])
                    top = area.y
                row_start, top = Rect(left, top + BLEED, size.width, size.height), top + height
            pages[-1].append((face, caption, row_start.move_by(index % column_count * width, 0)))
    return pages


def _draw_pair(canvas: SheetCanvas, face: Face, caption: str, cut: Rect, show_boxes: bool) -> None:
    second = cut.move_by(cut.width + 2 * BLEED + SPACING / 2, 0)
    canvas.place_face(face, cut, BLEED)
    # The blend mode needs an opaque backdrop.
    canvas.fill_rect(second.expand_by(BLEED + 0.2), WHITE)
    canvas.place_face(face, second, BLEED)
    # The Saturation blend mode with grey keeps only lightness, of artwork too, without rasterising.
    canvas.pdf_canvas.saveState()
    canvas.pdf_canvas.setBlendMode("Screen" if show_boxes else "Saturation")
    canvas.fill_rect(second.expand_by(BLEED + 0.2), OVERLAY_COLOUR if show_boxes else GREY)
    canvas.pdf_canvas.restoreState()
    for rect in (cut, second):
        safe = rect.expand_by(-face.size.safe_margin)
        _draw_edge(canvas, rect, face.size.disc, 0.45, WHITE)
        _draw_edge(canvas, rect, face.size.disc, 0.2, CUT_COLOUR)
        _draw_edge(canvas, safe, face.size.disc, 0.2, SAFE_COLOUR, dash=(1.2, 1))
    if show_boxes:
        draw_frame_boxes(canvas, face, second)
    position = (cut.x, cut.bottom + BLEED + 2.5)
    canvas.draw_label(caption, position, 7, align="left", width=second.right - cut.x)


def _draw_edge(
    canvas: SheetCanvas,
    rect: Rect,
    is_disc: bool,
    width: float,
    colour: str,
    dash: tuple[float, ...] = (),
) -> None:
    if is_disc:
        canvas.draw_outlines([rect], width, colour, is_disc, dash)
    else:
        canvas.draw_polygon(rect.corners, width, colour, dash)
