"""Pre-rendered parts of duplex sheets, which the deck builder assembles without doing any layout.

Each face is drawn once. For each piece size and paper, the kit has the slots of a full sheet, its
cut marks and its footer. A part is a string of PDF operators that draws forms of the kit's PDF.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import BinaryIO

from cardgen.catalog.model import Project
from cardgen.faces.marks import Face
from cardgen.faces.sizes import MM
from cardgen.pdf.objects import PdfObject, collect_dependencies, find_page_forms, read_objects
from cardgen.pdf.plain_text import measure_text_width
from cardgen.sheets import renderer
from cardgen.sheets.canvas import GREY, SheetCanvas
from cardgen.sheets.geometry import Paper, Rect
from cardgen.sheets.imposition.grid import Piece
from cardgen.sheets.imposition.layouts import ImposedPage, Placement, create_duplex_pages
from cardgen.sheets.imposition.packing import Sheet, pack_full_sheets
from cardgen.sheets.options import PrintOptions
from cardgen.sheets.titles import format_footer_title

Json = dict[str, object]
SheetTemplates = dict[Paper, dict[Piece, Sheet]]  # a full sheet of each piece, by orientation

_DEFAULT_OPTIONS = PrintOptions()
_PART_SEPARATOR = "%part"
# A sheet of cards has a set of cut marks for each card count. A sheet of many tokens has fewer
# sets, and may mark some empty slots.
_MAX_EXACT_SLOTS, _COARSE_MARK_SETS = 25, 5
_SHEET_NUMBER_WIDTH = 14.0  # mm reserved at the start of a footer
_NUMERALS = "0123456789/"
_NUMERAL_OFFSET = 10.0  # mm from the bottom left, to keep a numeral inside its form


@dataclass(frozen=True)
class PrintKit:
    parts: list[str]
    faces: dict[tuple[Face, Piece], int]  # part index; the cut's bottom left is at (0, 0)
    papers: dict[str, list[Json]]  # in the given order of orientations and pieces
    numerals: dict[str, tuple[int, float]]  # part index and width in points
    forms: dict[str, int]  # object numbers of the forms that the parts use
    objects: dict[int, PdfObject]


def plan_sheet_templates(paper: str, pieces: Sequence[Piece]) -> SheetTemplates:
    """Include only the orientations that are best for at least one piece. Portrait comes first."""
    sheets = {piece: pack_full_sheets(paper, piece) for piece in pieces}
    best = {
        max(
            sheets_by_orientation,
            key=lambda orientation: len(sheets_by_orientation[orientation].slots),
        )
        for sheets_by_orientation in sheets.values()
        if sheets_by_orientation
    }
    return {
        orientation: {
            piece: sheets_by_orientation[orientation]
            for piece, sheets_by_orientation in sheets.items()
            if orientation in sheets_by_orientation
        }
        for orientation in Paper.get_orientations(paper)
        if orientation in best
    }


def build_print_kit(
    project: Project,
    faces: Iterable[tuple[Face, Piece]],
    pieces: Sequence[Piece],
    papers: Mapping[str, SheetTemplates],
    file: BinaryIO,
) -> PrintKit:
    """The kit's PDF is written to `file`, which must be empty and open for both reading and
    writing.
    """
    builder = _KitBuilder(project, file)
    sheets = {
        name: [
            builder.add_orientation(orientation, [sheets_by_piece.get(piece) for piece in pieces])
            for orientation, sheets_by_piece in templates.items()
        ]
        for name, templates in papers.items()
    }
    numerals = {numeral: builder.add_numeral(numeral) for numeral in _NUMERALS}
    face_parts = {pair: builder.add_face(*pair) for pair in dict.fromkeys(faces)}
    parts = builder.finish_parts()
    objects = read_objects(file)
    forms = find_page_forms(objects)
    return PrintKit(
        parts, face_parts, sheets, numerals, forms, collect_dependencies(forms.values(), objects)
    )


class _KitBuilder:
    def __init__(self, project: Project, file: BinaryIO) -> None:
        self._project = project
        self._title = format_footer_title(project, (), [])
        self._canvas = SheetCanvas(
            project, Paper.get_orientations(_DEFAULT_OPTIONS.paper)[0], "", file
        )
        self._part_count = 0

    def add_face(self, face: Face, piece: Piece) -> int:
        size = piece.size
        cut = Rect(0, self._canvas.paper.height - size.height, size.width, size.height)
        placement = Placement("", 0, "front", piece, cut)
        return self._add_part(partial(renderer.draw_placement, self._canvas, face, placement))

    def add_numeral(self, numeral: str) -> tuple[int, float]:
        canvas, font_size = self._canvas, renderer.FOOTER_FONT_SIZE
        position = _NUMERAL_OFFSET, canvas.paper.height - _NUMERAL_OFFSET

        def draw() -> None:
            canvas.pdf_canvas.addLiteral(
                f"q 1 0 0 1 {-_NUMERAL_OFFSET * MM:.3f} {-_NUMERAL_OFFSET * MM:.3f} cm"
            )
            canvas.draw_shared_form(
                numeral,
                partial(canvas.draw_label, numeral, position, font_size, colour=GREY, align="left"),
            )
            canvas.pdf_canvas.addLiteral("Q")

        return self._add_part(draw), round(
            measure_text_width(numeral, font_size, project=self._project), 3
        )

    def add_orientation(self, paper: Paper, sheets: Sequence[Sheet | None]) -> Json:
        self._canvas.set_paper(paper)
        return {
            "page": [round(paper.width * MM, 4), round(paper.height * MM, 4)],
            "sheets": [sheet and self._add_sheet(paper, sheet) for sheet in sheets],
        }

    def finish_parts(self) -> list[str]:
        content = self._canvas.pdf_canvas.getCurrentPageContent()
        self._canvas.end_page()
        self._canvas.save_pdf()
        return [" ".join(part.split()) for part in content.split(_PART_SEPARATOR)[1:]]

    def _add_sheet(self, paper: Paper, sheet: Sheet) -> list[Json]:
        """Add the parts of `sheet`, and return the data for its front and its back."""
        placements = tuple(Placement("", 0, "front", piece, cut) for piece, cut in sheet.slots)
        slot_count = len(placements)
        step = 1 if slot_count <= _MAX_EXACT_SLOTS else math.ceil(slot_count / _COARSE_MARK_SETS)
        counts = (*range(step, slot_count, step), slot_count)
        fronts = (ImposedPage(paper, 1, placements[:count], sheet.block) for count in counts)
        pairs = [create_duplex_pages(front, _DEFAULT_OPTIONS.flip, (0, 0)) for front in fronts]
        return [self._add_side(pages) for pages in zip(*pairs, strict=True)]

    def _add_side(self, pages: Sequence[ImposedPage]) -> Json:
        """`pages` are the same side of one sheet, with increasing numbers of slots filled."""
        canvas, full_page = self._canvas, pages[-1]
        marks = [
            (
                len(page.placements),
                self._add_part(partial(renderer.draw_cut_marks, canvas, page, with_crosses=True)),
            )
            for page in pages
        ]
        side: Json = {
            "places": [self._format_slot_matrix(placement) for placement in full_page.placements],
            "marks": marks,
        }
        margins = renderer.compute_page_margins(full_page)
        if strip := margins.footer:
            hints = renderer.build_footer_hints(
                self._project.language, full_page, margins, _DEFAULT_OPTIONS
            )
            footer_items = [*filter(None, [self._title]), *hints]
            draw = partial(
                renderer.draw_footer, canvas, strip, footer_items, end_margin=_SHEET_NUMBER_WIDTH
            )
            side["footer"] = self._add_part(
                partial(canvas.draw_shared_form, (full_page.paper, strip, *footer_items), draw)
            )
            side["number"] = self._format_number_matrix(strip)
        return side

    def _format_slot_matrix(self, placement: Placement) -> str:
        cut = placement.cut
        if placement.rotation:
            return "-1 0 0 -1 {:.4f} {:.4f}".format(*self._canvas.to_points(cut.right, cut.y))
        return "1 0 0 1 {:.4f} {:.4f}".format(*self._canvas.to_points(cut.x, cut.bottom))

    def _format_number_matrix(self, strip: Rect) -> str:
        x, y = (middle + renderer.FOOTER_BASELINE_OFFSET for middle in strip.centre)
        if strip.height > strip.width:
            return "0 1 -1 0 {:.4f} {:.4f}".format(*self._canvas.to_points(x, strip.bottom))
        return "1 0 0 1 {:.4f} {:.4f}".format(*self._canvas.to_points(strip.x, y))

    def _add_part(self, draw: Callable[[], None]) -> int:
        self._canvas.pdf_canvas.addLiteral(_PART_SEPARATOR)
        draw()
        self._part_count += 1
        return self._part_count - 1
