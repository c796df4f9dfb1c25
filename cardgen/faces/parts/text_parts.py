"""Lay out a frame's text part."""

import math

from cardgen.core.formatting import format_count
from cardgen.faces import colours
from cardgen.faces.artwork.colour_glyphs import iter_glyph_images
from cardgen.faces.frames.evaluation import LEADING, FrameError
from cardgen.faces.frames.frame_files import Part
from cardgen.faces.marks import Box, Halo, Icon, Mark, Outline, Picture, Shape, Text, TextRun
from cardgen.faces.parts.context import LayoutContext
from cardgen.faces.sizes import MM
from cardgen.faces.text import typesetting
from cardgen.faces.text.fonts import UnprintableError
from cardgen.faces.text.typesetting import (
    ALIGNMENTS,
    CAP_HEIGHT,
    DESCENT,
    MIN_FONT_SIZE,
    TextBlock,
    TextLine,
)
from cardgen.faces.text.words import ShapedText, shape_text

_VERTICAL_ALIGNMENTS = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_ICON_SIZE = 1.08  # ems
_DEFAULT_STROKE_WIDTH = 0.09  # ems
_UNDERLINE_EXTENT = (0.085, 0.165)  # its top and bottom, in ems under the baseline


def lay_out_text(surface: LayoutContext, part: Part) -> list[Mark]:
    scope = surface.scope
    content = scope.get_text(part, "text")
    if not content.strip():
        return []
    box, tracking = surface.get_box(part), scope.get_number(part, "tracking", 0, minimum=-0.2)
    font = scope.get_text(part, "font", "regular")
    try:
        surface.fonts.get_chain(font)
    except UnprintableError as error:
        raise FrameError(f"font: {error}", part.settings.get("font", part).location) from None
    try:
        shaped_text = shape_text(
            surface.fonts, content, font, scope.get_flag(part, "markup"), tracking
        )
    except UnprintableError as error:
        surface.errors += error.args
        return []

    min_size = max(MIN_FONT_SIZE, scope.get_number(part, "min_size"))
    max_size = max(min_size, round(scope.get_number(part, "size", 9), 2))
    leading = scope.get_number(part, "leading", LEADING, minimum=0.5)
    max_lines = scope.get_number(part, "lines", math.inf, minimum=1)
    block = typesetting.fit_text(
        shaped_text, (min_size, max_size), box.width, box.height, leading, max_lines
    )
    if not block.fits_within(box.width, box.height, max_lines):
        if scope.get_flag(part, "optional"):
            return []
        hint = ", or show fewer fields" * (len(scope.shown_fields or ()) > 1)
        surface.errors.append(
            _describe_overflow(part, shaped_text, block, box, leading, max_lines) + hint
        )
    elif scope.get_flag(part, "balance"):
        block = typesetting.balance_lines(shaped_text, block, leading)
    surface.texts.append(content)
    tracking = shaped_text.options.tracking
    return _create_text_marks(surface, part, block, box, tracking) if block.lines else []


def _create_text_marks(
    surface: LayoutContext, part: Part, block: TextBlock, box: Box, tracking: float
) -> list[Mark]:
    scope, size = surface.scope, block.size
    horizontal_alignment = ALIGNMENTS[scope.get_choice(part, "align", ALIGNMENTS, "centre")]
    vertical_alignment = _VERTICAL_ALIGNMENTS[
        scope.get_choice(part, "valign", _VERTICAL_ALIGNMENTS, "middle")
    ]
    alignments = [horizontal_alignment[line.paragraph.rtl] for line in block.lines]
    left = box.left + (box.width - block.width) * min(alignments)
    right = box.left + (box.width - block.width) * max(alignments) + block.width
    top = box.top + max(0, box.height - block.height) * vertical_alignment
    text_box = Box(left, top, right, top + block.height)
    if stroke := scope.get_text(part, "stroke"):
        colour = scope.get_text(part, "colour") or colours.choose_foreground(stroke)
    else:
        colour = surface.choose_colour(part, text_box)
    if box.contains(text_box):
        surface.reserve_box(part, text_box, overlap_allowance=DESCENT * size)

    runs: list[TextRun] = []
    marks: list[Text | Icon | Picture | Shape] = []
    underline = scope.get_flag(part, "underline")
    for line, alignment in zip(block.lines, alignments, strict=True):
        x = box.left + (box.width - (line.width - tracking) * size) * alignment
        y = top + line.baseline * size
        line_runs, icons = line.position_runs(x, y, size)
        runs += line_runs
        icon_y, icon_size = round(y - CAP_HEIGHT / 2 * size, 2), round(_ICON_SIZE * size, 2)
        for name, icon_x in icons:
            dimensions = icon_size * surface.fonts.icons.get_aspect_ratio(name), icon_size
            marks.append(surface.create_icon_mark(name, icon_x, icon_y, dimensions, colour))
        if underline:
            bar = Box(
                x,
                y + _UNDERLINE_EXTENT[0] * size,
                x + line.width * size,
                y + _UNDERLINE_EXTENT[1] * size,
            )
            marks.append(Shape(Outline("rectangle", bar.scale_by(1)), colour))
    text_mark = Text(tuple(runs), size, colour, tracking)
    marks = [text_mark, *marks, *iter_glyph_images(text_mark)]
    width = surface.get_length(part, "line", _DEFAULT_STROKE_WIDTH * size / MM) if stroke else 0
    return [*(_create_outline_marks(marks, stroke, width) if width else ()), *marks]


def _create_outline_marks(
    marks: list[Text | Icon | Picture | Shape], colour: str, width: float
) -> list[Mark]:
    """An image has no path to stroke, so a dilated copy in `colour` is drawn beneath it."""
    outline: list[Mark] = [
        Halo(tuple(m for m in marks if not isinstance(m, Picture)), colour, width)
    ]
    for image_mark in (mark for mark in marks if isinstance(mark, Picture)):
        pixel_size = image_mark.box.width / image_mark.source.width
        dilation = max(1, round(width / pixel_size))
        source = image_mark.source.with_tint(colour).dilate_by(dilation)
        outline.append(
            Picture.from_box(source, image_mark.box.expand_by(dilation * pixel_size).scale_by(1))
        )
    return outline


def _describe_overflow(
    part: Part,
    shaped_text: ShapedText,
    block: TextBlock,
    box: Box,
    leading: float,
    max_lines: float,
) -> str:
    available_height = box.height / block.size - block.descent
    overflow_lines = [
        line
        for index, line in enumerate(block.lines)
        if index >= max_lines or line.baseline > available_height
    ]
    if not overflow_lines or len(overflow_lines) == len(block.lines):
        return f"there is no room for its '{part.name}' at {block.size:g} pt; use a larger card"
    message = f"its '{part.name}' does not fit, even at {block.size:g} pt"
    if len(shaped_text.paragraphs) == 1:
        count = sum(len(_get_line_text(line)) + 1 for line in overflow_lines)
        return f"{message}; cut about {count} characters, or use a larger card"

    # With explicit line breaks, shortening the text helps only if it saves a whole line.
    message += (
        f": all that is in the box, down to '{_get_line_text(block.lines[-1])}', "
        f"takes {len(block.lines)} lines, and {len(block.lines) - len(overflow_lines)} fit"
    )
    joined_block = typesetting.wrap_lines(
        typesetting.join_paragraphs(shaped_text), block.size, box.width, leading
    )
    suggestions = []
    if joined_block.fits_within(box.width, box.height, max_lines):
        message += ". Its line breaks are the cause"
        suggestions.append("join some lines")
    suggestions.append(f"drop {format_count(len(overflow_lines), 'line')}")
    if len(block.lines) - sum(bool(p.words) for p in shaped_text.paragraphs) >= len(overflow_lines):
        count = len(overflow_lines) * max(len(_get_line_text(line)) + 1 for line in block.lines)
        suggestions.append(f"cut about {count} characters from its long paragraphs")
    return f"{message}; {', '.join(suggestions)}, or use a larger card"


def _get_line_text(line: TextLine) -> str:
    """An icon counts as one character."""
    return "".join(fragment.text if fragment[0] else "•" for fragment in line.get_fragments())
