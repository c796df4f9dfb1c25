"""A frame's named boxes and a ruler, over a face in a proof."""

from itertools import cycle

from cardgen.faces.marks import Box, Face
from cardgen.faces.sizes import MM
from cardgen.pdf.plain_text import get_text_error, measure_text_width
from cardgen.sheets.canvas import BLACK, WHITE, SheetCanvas
from cardgen.sheets.geometry import Rect

BOX_COLOURS = ("#C2410C", "#1D4ED8", "#15803D", "#7E22CE", "#0F766E", "#A16207")
LABEL_FONT_SIZE = 4.5
LABEL_HEIGHT = 1.9
RULER_STEP = 5  # mm


def draw_frame_boxes(canvas: SheetCanvas, face: Face, cut: Rect) -> None:
    names_by_rect: dict[Rect, list[str]] = {}
    card = Box(0, 0, face.size.width_pt, face.size.height_pt)
    for name, box in face.boxes:
        left, top, right, bottom = (edge / MM for edge in box.clip_to(card))
        if right > left and bottom > top:
            rect = Rect(cut.x + left, cut.y + top, right - left, bottom - top)
            names_by_rect.setdefault(rect, []).append(
                "?" if get_text_error(name, canvas.project) else name
            )
    for rect, colour in zip(names_by_rect, cycle(BOX_COLOURS)):
        canvas.draw_polygon(rect.corners, 0.15, colour)
    labels: list[Rect] = []
    for (rect, names), colour in zip(names_by_rect.items(), cycle(BOX_COLOURS)):
        text = ", ".join(names)
        width = min(
            cut.width, measure_text_width(text, LABEL_FONT_SIZE, project=canvas.project) / MM + 0.8
        )
        label = Rect(min(rect.x, cut.right - width), rect.y, width, LABEL_HEIGHT)
        while obstacle := next((other for other in labels if _has_overlap(label, other)), None):
            label = Rect(label.x, obstacle.bottom, width, LABEL_HEIGHT)
        labels.append(label)
        canvas.fill_rect(label, colour)
        position = label.centre[0], label.bottom - 0.5
        canvas.draw_label(text, position, LABEL_FONT_SIZE, colour=WHITE, width=width)
    _draw_rulers(canvas, cut)


def _has_overlap(a: Rect, b: Rect) -> bool:
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def _draw_rulers(canvas: SheetCanvas, cut: Rect) -> None:
    """Draw rulers in the bleed, starting from the origin of the frame's coordinates."""
    x_offsets, y_offsets = (range(0, int(side) + 1, RULER_STEP) for side in (cut.width, cut.height))
    ticks = [(cut.x + mm, cut.y - 0.6, cut.x + mm, cut.y) for mm in x_offsets]
    ticks += [(cut.x - 0.6, cut.y + mm, cut.x, cut.y + mm) for mm in y_offsets]
    canvas.draw_lines(ticks, 0.12, BLACK)
    for mm in x_offsets[2::2]:
        canvas.draw_label(str(mm), (cut.x + mm, cut.y - 0.8), 3.5)
    for mm in y_offsets[2::2]:
        canvas.draw_label(str(mm), (cut.x - 0.7, cut.y + mm + 0.4), 3.5, align="right")
