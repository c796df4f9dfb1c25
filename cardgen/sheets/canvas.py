"""A PDF canvas whose coordinates are millimetres from the top left, as in the manifest."""

import io
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import BinaryIO, Literal

from reportlab.lib.colors import HexColor

from cardgen.catalog.model import Project
from cardgen.faces.marks import Face
from cardgen.faces.sizes import MM
from cardgen.pdf.operators import create_canvas, set_viewer_preference
from cardgen.pdf.painter import draw_face
from cardgen.pdf.plain_text import draw_text
from cardgen.sheets.geometry import LineSegment, Paper, Point, Rect

BLACK, GREY, WHITE = "#000000", "#555555", "#FFFFFF"


class SheetCanvas:
    def __init__(
        self, project: Project, paper: Paper, title: str, file: BinaryIO | None = None
    ) -> None:
        """For a large PDF, pass `file` and call `save_pdf`. Otherwise call `to_bytes`."""
        self.project = project
        self.paper = paper
        self._buffer = io.BytesIO()
        self._form_names: dict[Hashable, str] = {}
        self.pdf_canvas = create_canvas(
            file or self._buffer, (paper.width * MM, paper.height * MM), title
        )
        set_viewer_preference(self.pdf_canvas, "PrintScaling", "None")

    def set_paper(self, paper: Paper) -> None:
        """Set the page size for the current and subsequent pages."""
        self.paper = paper
        self.pdf_canvas.setPageSize((paper.width * MM, paper.height * MM))

    def to_points(self, x: float, y: float) -> Point:
        return x * MM, (self.paper.height - y) * MM

    def to_page_box(self, rect: Rect) -> tuple[float, float, float, float]:
        """Convert `rect` to a PDF page box."""
        return (*self.to_points(rect.x, rect.bottom), *self.to_points(rect.right, rect.y))

    @contextmanager
    def rotate_about(self, centre: Point, degrees: float, scale: float = 1) -> Iterator[None]:
        """Rotate anticlockwise and scale, about `centre`, whatever is drawn inside the context."""
        x, y = self.to_points(*centre)
        self.pdf_canvas.saveState()
        if degrees or scale != 1:
            self.pdf_canvas.translate(x, y)
            self.pdf_canvas.rotate(degrees)
            self.pdf_canvas.scale(scale, scale)
            self.pdf_canvas.translate(-x, -y)
        yield
        self.pdf_canvas.restoreState()

    @contextmanager
    def clip_to_disc(self, rect: Rect) -> Iterator[None]:
        self.pdf_canvas.saveState()
        disc = self.pdf_canvas.beginPath()
        disc.circle(*self.to_points(*rect.centre), rect.width / 2 * MM)
        self.pdf_canvas.clipPath(disc, stroke=0)
        yield
        self.pdf_canvas.restoreState()

    def draw_shared_form(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Draw the form for `key`, calling `draw` only on first use, so that pages
        share one copy.
        """
        if key not in self._form_names:
            self._form_names[key] = f"stamp{len(self._form_names)}"
            self.pdf_canvas.beginForm(self._form_names[key])
            draw()
            self.pdf_canvas.endForm()
        self.pdf_canvas.doForm(self._form_names[key])

    def place_face(self, face: Face, cut: Rect, bleed: float = 0, rotation: int = 0) -> None:
        with self.rotate_about(cut.centre, rotation) if rotation else nullcontext():
            x, y = self.to_points(cut.x, cut.bottom)
            self.pdf_canvas.addLiteral(f"q 1 0 0 1 {x:.4f} {y:.4f} cm")
            draw_face(self.pdf_canvas, face, bleed)
            self.pdf_canvas.addLiteral("Q")

    @contextmanager
    def _use_stroke_style(self, width: float, colour: str, dash: Sequence[float]) -> Iterator[None]:
        self.pdf_canvas.saveState()
        self.pdf_canvas.setLineWidth(width * MM)
        self.pdf_canvas.setStrokeColor(HexColor(colour))
        if dash:
            self.pdf_canvas.setDash([length * MM for length in dash])
        yield
        self.pdf_canvas.restoreState()

    def draw_lines(
        self,
        lines: Iterable[LineSegment],
        width: float,
        colour: str = BLACK,
        dash: Sequence[float] = (),
    ) -> None:
        with self._use_stroke_style(width, colour, dash):
            self.pdf_canvas.lines(
                [(*self.to_points(a, b), *self.to_points(c, d)) for a, b, c, d in lines]
            )

    def draw_polygon(
        self, corners: Sequence[Point], width: float, colour: str, dash: Sequence[float] = ()
    ) -> None:
        next_corners = (*corners[1:], corners[0])
        self.draw_lines(
            [(*a, *b) for a, b in zip(corners, next_corners, strict=True)], width, colour, dash
        )

    def draw_outlines(
        self,
        rects: Iterable[Rect],
        width: float,
        colour: str,
        is_disc: bool,
        dash: Sequence[float] = (),
    ) -> None:
        with self._use_stroke_style(width, colour, dash):
            for rect in rects:
                if is_disc:
                    self.pdf_canvas.ellipse(*self.to_page_box(rect))
                else:
                    x, y = self.to_points(rect.x, rect.bottom)
                    self.pdf_canvas.rect(x, y, rect.width * MM, rect.height * MM)

    def fill_rect(self, rect: Rect, colour: str) -> None:
        self.pdf_canvas.setFillColor(HexColor(colour))
        x, y = self.to_points(rect.x, rect.bottom)
        self.pdf_canvas.rect(x, y, rect.width * MM, rect.height * MM, stroke=0, fill=1)

    def draw_label(
        self,
        text: str,
        position: Point,
        size: float,
        *,
        font: str = "regular",
        colour: str = BLACK,
        align: Literal["left", "centre", "right"] = "centre",
        width: float | None = None,
    ) -> None:
        """Draw one line on a baseline at `position`.

        `size` is in points, and is reduced to fit `width`.
        """
        draw_text(
            self.pdf_canvas,
            text,
            *self.to_points(*position),
            size,
            font=font,
            colour=colour,
            align=align,
            project=self.project,
            max_width=None if width is None else width * MM,
        )

    def end_page(self) -> None:
        self.pdf_canvas.showPage()

    def save_pdf(self) -> None:
        self.pdf_canvas.save()

    def to_bytes(self) -> bytes:
        self.save_pdf()
        return self._buffer.getvalue()
