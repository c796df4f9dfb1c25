"""A PDF/X-1a with a page for each side."""

from collections.abc import Iterable
from typing import BinaryIO, NamedTuple

from cardgen.faces.marks import Face
from cardgen.faces.sizes import MM
from cardgen.pdf.press.colour_profile import PressProfile
from cardgen.pdf.press.pdfx import create_press_canvas
from cardgen.pdf.press.separation import SeparationPainter


class PressPage(NamedTuple):
    face: Face
    rotation: int = 0  # degrees anticlockwise, a multiple of 90


def write_press_pages(
    file: BinaryIO, pages: Iterable[PressPage], bleed: float, title: str, profile: PressProfile
) -> None:
    """Each page is the size of its face plus `bleed` mm on every side."""
    canvas = create_press_canvas(file, title, profile)
    painter, margin = SeparationPainter(canvas), bleed * MM
    for face, rotation in pages:
        cut = face.size.width_pt, face.size.height_pt
        width, height = (side + 2 * margin for side in (cut[::-1] if rotation % 180 else cut))
        canvas.setPageSize((width, height))
        canvas.setBleedBox((0, 0, width, height))
        canvas.setTrimBox((margin, margin, width - margin, height - margin))
        canvas.translate(width / 2, height / 2)
        canvas.rotate(rotation)
        canvas.translate(-cut[0] / 2, -cut[1] / 2)
        painter.draw_separated_face(face, bleed)
        canvas.showPage()
    canvas.save()
