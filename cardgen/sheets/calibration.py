"""calibration.pdf: one sheet, held to the light, from which the back offset is read.

The front has two plain lines. Behind each, the back has a ladder of rungs, each half a
millimetre further over than the last. The rung that covers the line gives the offset.
"""

from cardgen.catalog.formats.printer import DuplexSetup, format_paper_name
from cardgen.catalog.model import Project
from cardgen.core.artifacts import ArtifactGroup
from cardgen.pdf.operators import set_viewer_preference
from cardgen.sheets.canvas import GREY, SheetCanvas
from cardgen.sheets.geometry import Paper, Point, Rect
from cardgen.sheets.imposition.back_offset import format_calibrate_command
from cardgen.sheets.renderer import draw_scale_bar

PDF_NAME = "calibration.pdf"
READINGS = tuple(step / 2 for step in range(-10, 11))
LINE_WIDTH = 0.25
X_PITCH, Y_PITCH = 3.2, 6.0  # between the rungs of each ladder


def build_calibration(
    project: Project, setup: DuplexSetup, offset: Point = (0, 0)
) -> ArtifactGroup:
    """The ladders are moved by `offset`, as card backs would be, so a correct
    `offset` reads 0,0.
    """
    portrait, landscape = Paper.get_orientations(setup.paper)
    paper = landscape if setup.orientation == "landscape" else portrait
    canvas = SheetCanvas(project, paper, "Back offset calibration")
    set_viewer_preference(canvas.pdf_canvas, "Duplex", f"DuplexFlip{setup.flip.capitalize()}Edge")
    # Near the centre of the page, where a skewed paper feed has the least effect.
    middle, top = paper.width / 2, paper.height / 2 - 38
    x_zero = Rect(middle, top, 0, X_PITCH * len(READINGS))
    y_length = Y_PITCH * len(READINGS)
    y_zero = Rect(middle - y_length / 2, x_zero.bottom + 11, y_length, 0)

    axis = paper.get_flip_axis(setup.flip)
    front_lines = [paper.mirror_rect(zero, axis) for zero in (x_zero, y_zero)]
    canvas.draw_lines(
        [(line.x, line.y, line.right, line.bottom) for line in front_lines], LINE_WIDTH
    )
    _draw_front_instructions(canvas, setup, top)
    canvas.end_page()

    _draw_x_ladder(canvas, x_zero.move_by(*offset))
    _draw_y_ladder(canvas, y_zero.move_by(*offset))
    _draw_back_instructions(canvas, setup, offset, top, y_zero.y)
    canvas.end_page()
    return ArtifactGroup("calibration", {PDF_NAME: canvas.to_bytes()})


def _draw_front_instructions(canvas: SheetCanvas, setup: DuplexSetup, top: float) -> None:
    left, right = canvas.paper.width / 2 - 63, canvas.paper.width / 2 + 13
    canvas.draw_label("Calibration: front", (left, top + 14), 14, font="bold", align="left")
    lines = (
        f"Print on both sides of one {format_paper_name(setup.paper)}",
        f"sheet, {setup.orientation}, at actual size,",
        f"flipping on the {setup.flip} edge. Use the",
        "stock and tray meant for the cards.",
        "Then turn the sheet over.",
    )
    for row, line in enumerate(lines):
        canvas.draw_label(line, (left, top + 22 + 4.5 * row), 9, align="left")
    draw_scale_bar(canvas, Rect(right, top + 10, 50, 1))
    draw_scale_bar(canvas, Rect(right + 49, top + 13, 1, 50))
    canvas.draw_label("Both bars must be 50 mm long.", (right, top + 22), 8, align="left")


def _draw_x_ladder(canvas: SheetCanvas, zero: Rect) -> None:
    for index, reading in enumerate(READINGS):
        x, y = zero.x + reading, zero.y + index * X_PITCH
        canvas.draw_lines([(x, y + 0.2, x, y + X_PITCH - 0.2)], LINE_WIDTH)
        canvas.draw_lines(
            [(x + 0.8, y + X_PITCH / 2, zero.x + 7, y + X_PITCH / 2)], 0.08, GREY, (0.2, 0.6)
        )
        _draw_rung_label(canvas, reading, (zero.x + 10.5, y + 2.5))
    canvas.draw_label("X", (zero.x - 14, zero.centre[1] + 2), 18, font="bold")


def _draw_y_ladder(canvas: SheetCanvas, zero: Rect) -> None:
    for index, reading in enumerate(READINGS):
        x, y = zero.x + index * Y_PITCH, zero.y + reading
        middle = x + Y_PITCH / 2
        canvas.draw_lines([(x + 0.4, y, x + Y_PITCH - 0.4, y)], LINE_WIDTH)
        canvas.draw_lines([(middle, y + 0.8, middle, zero.y + 6.5)], 0.08, GREY, (0.2, 0.6))
        _draw_rung_label(canvas, reading, (middle, zero.y + 9.5))
    canvas.draw_label("Y", (zero.right - 12, zero.y - 6), 18, font="bold")


def _draw_rung_label(canvas: SheetCanvas, reading: float, position: Point) -> None:
    canvas.draw_label(
        f"{reading:g}", position, 7.5, font="bold" if reading.is_integer() else "regular"
    )


def _draw_back_instructions(
    canvas: SheetCanvas, setup: DuplexSetup, offset: Point, top: float, y_ladder_top: float
) -> None:
    middle = canvas.paper.width / 2
    canvas.draw_label(
        "Hold this side towards you, against a light", (middle, top - 20), 14, font="bold"
    )
    lines = [
        "Two lines show through. On each ladder, find the rung that lies on the line.",
        "The numbers of those rungs are X and Y.",
    ]
    for row, line in enumerate(lines):
        canvas.draw_label(line, (middle, top - 13 + 4.5 * row), 9)
    if any(offset):
        hint = (
            f"This side is already moved by {offset[0]:g},{offset[1]:g}: add your reading to that."
        )
    else:
        hint = (
            f"If no line is near the Y ladder, the sheet was not flipped on its {setup.flip} edge."
        )
    canvas.draw_label(
        f"{format_calibrate_command(setup)} --save X,Y",
        (middle, y_ladder_top + 18),
        10,
        font="bold",
    )
    canvas.draw_label(hint, (middle, y_ladder_top + 23), 8, colour=GREY)
