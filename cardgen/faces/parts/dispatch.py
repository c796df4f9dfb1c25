"""Lay out each type of part that a frame can have."""

from collections.abc import Callable
from dataclasses import replace

from cardgen.faces import colours
from cardgen.faces.frames.evaluation import FrameError
from cardgen.faces.frames.frame_files import Part
from cardgen.faces.frames.keys import LOW_INK_MODES
from cardgen.faces.icons import resolve_icon_id
from cardgen.faces.marks import Box, Mark, Orbit, Outline, Pattern, Ring, Shape
from cardgen.faces.parts import icon_parts, image_parts, text_parts
from cardgen.faces.parts.badge_parts import expand_badges_part
from cardgen.faces.parts.context import LayoutContext
from cardgen.faces.patterns import ICON_MOTIF, MOTIFS
from cardgen.faces.sizes import MM

MAX_REPEATS = 100
_REPEAT_GAP = 0.1  # as a proportion of the part's width
_DEFAULT_LINE_WIDTH = 0.3  # mm
_MIN_PATTERN_STEP = 1.5  # mm
_MIN_STROKE_CONTRAST = 1.3  # against white paper
_FALLBACK_STROKE = "#9A9AA2"


def lay_out_part(surface: LayoutContext, part: Part) -> list[Mark]:
    scope = surface.scope
    if not scope.get_flag(part, "show", True):
        return []
    if scope.get_choice(part, "low_ink", LOW_INK_MODES, "outline") == "drop" and surface.low_ink:
        return []
    if part.type == "badges":
        badges = expand_badges_part(scope, part, surface.fonts.shaping_options.rtl)
        return [mark for badge_part in badges for mark in _lay_out_single(surface, badge_part)]
    if "repeat" in part.settings:
        return _lay_out_repeated(surface, part)
    return _lay_out_single(surface, part)


def _lay_out_repeated(surface: LayoutContext, part: Part) -> list[Mark]:
    scope, box = surface.scope, surface.get_box(part)
    count = scope.get_number(part, "repeat")
    if count % 1 or not 0 <= count <= MAX_REPEATS:
        message = f"repeat: {count:g} is not a whole number from 0 to {MAX_REPEATS}"
        raise FrameError(message, part.settings["repeat"].location)
    default_step = 0 if "repeat_y" in part.settings else box.width * (1 + _REPEAT_GAP) / MM
    step_x, step_y = (
        scope.get_number(part, "repeat_x", default_step) * MM,
        scope.get_number(part, "repeat_y") * MM,
    )
    marks: list[Mark] = []
    for index in range(int(count)):
        offset = index * step_x, index * step_y
        if surface.card.contains(box) and not surface.card.contains(box.move_by(*offset)):
            surface.errors.append(
                f"its '{part.name}' is repeated {count:g} times, and only {index} fit on the "
                f"card; set them closer in {part.location}"
            )
            break
        marks += _lay_out_single(replace(surface, offset=offset), part)
    return marks


def _lay_out_single(surface: LayoutContext, part: Part) -> list[Mark]:
    if part.type == "text":
        return text_parts.lay_out_text(surface, part)
    box = surface.get_box(part)
    return (
        _LAYOUT_FUNCTIONS[part.type](surface, part, box) if min(box.width, box.height) > 0 else []
    )


def _lay_out_shape(surface: LayoutContext, part: Part, box: Box) -> list[Mark]:
    scope, outline = surface.scope, surface.create_outline(part, box)
    fill, stroke = scope.get_text(part, "fill"), scope.get_text(part, "stroke")
    line_width = surface.get_length(part, "line", _DEFAULT_LINE_WIDTH)
    pattern = _create_pattern(surface, part, outline, fill)
    if surface.is_low_ink(part):
        stroke, fill, pattern = stroke or fill, fill and colours.WHITE, None
        if stroke and colours.compute_contrast(stroke, colours.WHITE) < _MIN_STROKE_CONTRAST:
            stroke = _FALLBACK_STROKE
    stroke = stroke if line_width and not box.contains(surface.card) else ""
    if fill or pattern:
        base_colours = (fill,) if fill else surface.get_background_colours(box.x, box.y)
        surface.add_background(outline, *base_colours, *([pattern.colour] if pattern else []))
    if not pattern:
        return [Shape(outline, fill, stroke, line_width if stroke else 0)] if fill or stroke else []
    fill_marks: list[Mark] = [Shape(outline, fill)] if fill else []
    custom_icon = surface.fonts.icons.get_custom_icon(pattern.icon)
    motifs = (
        icon_parts.tile_custom_icon(pattern, custom_icon, surface.card)
        if custom_icon
        else [pattern]
    )
    return [*fill_marks, *motifs, *([Shape(outline, "", stroke, line_width)] if stroke else [])]


def _create_pattern(
    surface: LayoutContext, part: Part, outline: Outline, fill: str
) -> Pattern | None:
    scope, box = surface.scope, surface.scope.get_box(part.name)
    motif = scope.get_choice(part, "pattern", [*MOTIFS, ICON_MOTIF, "none"], "none")
    icon = icon_parts.resolve_icon_name(surface, part) if motif == ICON_MOTIF else ""
    if motif == "none" or (motif == ICON_MOTIF and not icon):
        return None
    background = fill or surface.get_background_colours(outline.box.x, outline.box.y)[0]
    return Pattern(
        motif,
        outline,
        scope.get_text(part, "pattern_colour") or colours.compute_pattern_colour(background, 0.08),
        (surface.get_length(part, "centre_x", box.x), surface.get_length(part, "centre_y", box.y)),
        surface.get_length(part, "step", 8, minimum=_MIN_PATTERN_STEP),
        icon if not icon or surface.fonts.icons.get_custom_icon(icon) else resolve_icon_id(icon),
    )


def _lay_out_ring(surface: LayoutContext, part: Part, box: Box) -> list[Mark]:
    tokens = surface.scope.get_text(part, "colours").replace(",", " ").split()
    for token in tokens:
        if not colours.normalise_colour(token):
            surface.errors.append(f"its '{part.name}' needs colours such as #1F4E9E, not '{token}'")
            return []
    ring_colours = tuple(map(colours.normalise_colour, tokens[:60]))
    return [Ring(box, ring_colours, surface.get_length(part, "line", 2))] if ring_colours else []


def _lay_out_orbit(surface: LayoutContext, part: Part, box: Box) -> list[Mark]:
    colour = surface.scope.get_text(part, "colour") or colours.choose_foreground(
        *surface.get_background_colours(box.x, box.y)
    )
    return [
        Orbit(
            box,
            colour,
            surface.get_length(part, "line", _DEFAULT_LINE_WIDTH),
            surface.scope.get_number(part, "tilt"),
        )
    ]


_LAYOUT_FUNCTIONS: dict[str, Callable[[LayoutContext, Part, Box], list[Mark]]] = {
    "shape": _lay_out_shape,
    "icon": icon_parts.lay_out_icon,
    "pips": icon_parts.lay_out_pips,
    "ring": _lay_out_ring,
    "orbit": _lay_out_orbit,
    "art": image_parts.lay_out_art,
    "image": image_parts.lay_out_image,
}
