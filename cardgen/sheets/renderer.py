"""Draw imposed pages as a PDF."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from typing import BinaryIO

from cardgen.catalog.model import Project
from cardgen.faces.layout import FaceSet
from cardgen.faces.marks import Face
from cardgen.pdf.face_reuse import copy_face_forms
from cardgen.pdf.operators import set_viewer_preference
from cardgen.sheets.canvas import BLACK, GREY, WHITE, SheetCanvas
from cardgen.sheets.geometry import Rect
from cardgen.sheets.imposition.cut_marks import compute_crosses, compute_ticks
from cardgen.sheets.imposition.layouts import ImposedPage, Placement
from cardgen.sheets.imposition.margins import Margins, plan_margins
from cardgen.sheets.options import PrintOptions
from cardgen_engine.kernel.language import Language, Phrases
lazy from cardgen.pdf.press.colour_profile import PressProfile
lazy from cardgen.pdf.press.pages import PressPage, write_press_pages

MARK_WIDTH = 0.15
HALO_WIDTH = 0.45  # white, under each mark, so that it shows on a dark card
FOOTER_FONT_SIZE = 6
FOOTER_BASELINE_OFFSET = 0.8  # from the centre of the footer strip
_SHEET_PHRASES: Phrases[str] = {
    "": "sheet {sheet} of {sheets}",
    "front": "sheet {sheet} of {sheets}, front",
    "back": "sheet {sheet} of {sheets}, back",
}


def draw_pages(
    project: Project,
    pages: Sequence[ImposedPage],
    faces: FaceSet,
    options: PrintOptions,
    title: str,
    code: str,
    file: BinaryIO,
    source_pdf: BinaryIO | None = None,
) -> None:
    """`source_pdf` is an existing PDF of the same faces, whose forms are reused."""
    canvas = SheetCanvas(project, pages[0].paper, title, file)
    if source_pdf:
        copy_face_forms(canvas.pdf_canvas, source_pdf)
    if options.layout == "duplex":
        set_viewer_preference(
            canvas.pdf_canvas, "Duplex", f"DuplexFlip{options.flip.capitalize()}Edge"
        )
    elif options.layout != "single":
        set_viewer_preference(canvas.pdf_canvas, "Duplex", "Simplex")
    for page in pages:
        canvas.set_paper(page.paper)
        if page.block is None:
            # A print shop cuts a disc from a page that is printed to its corners.
            (placement,) = page.placements
            canvas.place_face(
                _get_placed_face(placement, faces), placement.cut, placement.piece.bleed
            )
            canvas.pdf_canvas.setTrimBox(canvas.to_page_box(placement.cut))
            canvas.pdf_canvas.setBleedBox(
                canvas.to_page_box(placement.cut.expand_by(options.bleed))
            )
        else:
            for placement in page.placements:
                draw_placement(canvas, _get_placed_face(placement, faces), placement)
            draw_cut_marks(canvas, page, options.crosses)
            if (margins := compute_page_margins(page)).footer:
                translate, sheet_count = project.language.translate, pages[-1].sheet
                sheet_label = translate(
                    _SHEET_PHRASES[page.side or ""], sheet=page.sheet, sheets=sheet_count
                )
                hints = build_footer_hints(project.language, page, margins, options)
                code_label = translate("the code of this printing|print {code}", code=code)
                draw_footer(canvas, margins.footer, [title, sheet_label, *hints, code_label])
        canvas.end_page()
    canvas.save_pdf()


def draw_placement(canvas: SheetCanvas, face: Face, placement: Placement) -> None:
    bleed = placement.piece.bleed
    with (
        canvas.clip_to_disc(placement.cut.expand_by(bleed))
        if placement.piece.size.disc
        else nullcontext()
    ):
        canvas.place_face(face, placement.cut, bleed, placement.rotation)


def compute_page_margins(page: ImposedPage) -> Margins:
    assert page.block
    first = page.placements[0]
    return plan_margins(page.paper, page.block, page.block if first.piece.size.disc else first.cut)


def draw_cut_marks(canvas: SheetCanvas, page: ImposedPage, with_crosses: bool) -> None:
    cache_key = (
        page.paper,
        page.side,
        *((placement.piece, placement.cut) for placement in page.placements),
    )
    canvas.draw_shared_form(cache_key, partial(_draw_uncached_marks, canvas, page, with_crosses))


def draw_press_pages(
    pages: Sequence[ImposedPage],
    faces: FaceSet,
    bleed: float,
    title: str,
    profile: PressProfile,
    file: BinaryIO,
) -> None:
    """Write pages of one side each, as PDF/X-1a."""
    sides = (
        PressPage(_get_placed_face(placement, faces))
        for page in pages
        for placement in page.placements
    )
    write_press_pages(file, sides, bleed, title, profile)


def _get_placed_face(placement: Placement, faces: FaceSet) -> Face:
    return (faces.fronts if placement.side == "front" else faces.backs)[placement.card]


def draw_scale_bar(canvas: SheetCanvas, bar: Rect) -> None:
    """Draw alternating black and grey segments of 10 mm."""
    is_horizontal = bar.width > bar.height
    step = (
        Rect(bar.x, bar.y, 10, bar.height) if is_horizontal else Rect(bar.x, bar.y, bar.width, 10)
    )
    for index in range(round(max(bar.width, bar.height) / 10)):
        offset = (10 * index, 0) if is_horizontal else (0, 10 * index)
        canvas.fill_rect(step.move_by(*offset), "#999999" if index % 2 else BLACK)


def _draw_uncached_marks(canvas: SheetCanvas, page: ImposedPage, with_crosses: bool) -> None:
    assert page.block
    block, margins = page.block, compute_page_margins(page)
    lines = compute_ticks(page.placements, block, margins.tick_bounds)
    if with_crosses:
        lines += compute_crosses(page.placements)
    canvas.draw_lines(lines, HALO_WIDTH, WHITE)
    outlined = [
        placement
        for placement in page.placements
        if placement.piece.outlined and placement.is_cutting_side
    ]
    for is_disc in {placement.piece.size.disc for placement in outlined}:
        # The line lies outside the cut, so that none of it shows on a token cut just inside it.
        cuts = [placement.cut for placement in outlined if placement.piece.size.disc == is_disc]
        for width, colour in ((HALO_WIDTH, WHITE), (MARK_WIDTH, BLACK)):
            canvas.draw_outlines((cut.expand_by(width / 2) for cut in cuts), width, colour, is_disc)
    canvas.draw_lines(lines, MARK_WIDTH)
    for bar in margins.bars:
        draw_scale_bar(canvas, bar)
    if page.fold:
        (x, y), bounds = block.centre, margins.tick_bounds
        fold = (0, y, bounds.right, y) if page.fold == "horizontal" else (x, 0, x, bounds.bottom)
        canvas.draw_lines([fold], MARK_WIDTH, GREY, dash=(2, 1.5))


def build_footer_hints(
    language: Language, page: ImposedPage, margins: Margins, options: PrintOptions
) -> list[str]:
    translate = language.translate
    hints = []
    if page.side:
        hints.append(
            translate("flip on long edge" if options.flip == "long" else "flip on short edge")
        )
    if page.fold:
        hints.append(translate("fold on the dashed line"))
    if margins.bars:
        hints.append(translate("scale bars: {length} mm", length=margins.bar_length))
    return hints


def draw_footer(canvas: SheetCanvas, strip: Rect, items: list[str], end_margin: float = 0) -> None:
    """`end_margin` is left blank at each end of `strip`."""
    x, y = strip.centre
    with canvas.rotate_about(strip.centre, 90 if strip.height > strip.width else 0):
        length = max(strip.width, strip.height) - 2 * end_margin
        canvas.draw_label(
            " · ".join(items),
            (x, y + FOOTER_BASELINE_OFFSET),
            FOOTER_FONT_SIZE,
            colour=GREY,
            width=length,
        )
