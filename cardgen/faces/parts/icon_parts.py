"""Layout of a frame's icons: single icons, pips, and patterns of a custom icon."""

from cardgen.faces import patterns
from cardgen.faces.artwork.custom_icons import CustomIcon
from cardgen.faces.frames.frame_files import Part
from cardgen.faces.marks import Box, Icon, Mark, Pattern, Picture, Turned
from cardgen.faces.parts.context import LayoutContext
from cardgen.faces.sizes import MAX_BLEED, MM

# The pip positions of a number card, as proportions of the width and height.
_FOUR_PIPS = [(x, y) for y in (0, 1) for x in (0, 1)]
_SIX_PIPS: list[tuple[float, float]] = [*_FOUR_PIPS, (0, 0.5), (1, 0.5)]
_EIGHT_PIPS = [*_FOUR_PIPS, *((x, y) for y in (1 / 3, 2 / 3) for x in (0, 1))]
_PIP_POSITIONS: dict[float, list[tuple[float, float]]] = {
    1: [(0.5, 0.5)],
    2: [(0.5, 0), (0.5, 1)],
    3: [(0.5, 0), (0.5, 0.5), (0.5, 1)],
    4: [*_FOUR_PIPS],
    5: [*_FOUR_PIPS, (0.5, 0.5)],
    6: _SIX_PIPS,
    7: [*_SIX_PIPS, (0.5, 0.25)],
    8: [*_SIX_PIPS, (0.5, 0.25), (0.5, 0.75)],
    9: [*_EIGHT_PIPS, (0.5, 0.5)],
    10: [*_EIGHT_PIPS, (0.5, 1 / 6), (0.5, 5 / 6)],
}


def resolve_icon_name(surface: LayoutContext, part: Part) -> str:
    """Return the icon name of `part`, or "" if it has none that can be drawn."""
    name = surface.scope.get_text(part, "icon")
    if name and (error_message := surface.fonts.icons.get_icon_error(name)):
        surface.errors.append(error_message)
        return ""
    return name


def lay_out_icon(surface: LayoutContext, part: Part, box: Box) -> list[Mark]:
    if not (name := resolve_icon_name(surface, part)):
        return []
    size = round(min(box.width, box.height), 2)
    dimensions = min(box.width, size * surface.fonts.icons.get_aspect_ratio(name)), size
    surface.reserve_box(part, Box.from_centre(box.x, box.y, *dimensions))
    return [
        surface.create_icon_mark(name, box.x, box.y, dimensions, surface.choose_colour(part, box))
    ]


def lay_out_pips(surface: LayoutContext, part: Part, box: Box) -> list[Mark]:
    name = resolve_icon_name(surface, part)
    positions = _PIP_POSITIONS.get(surface.scope.get_number(part, "count", 1))
    if not name or not positions:
        return []
    surface.reserve_box(part, box)
    size = min(surface.get_length(part, "pip_size", 10), box.width, box.height)
    area, colour, dimensions = (
        box.expand_by(-size / 2),
        surface.choose_colour(part, box),
        (size, size),
    )
    marks: list[Mark] = []
    for relative_x, relative_y in positions:
        x, y = area.left + relative_x * area.width, area.top + relative_y * area.height
        pip = surface.create_icon_mark(name, x, y, dimensions, colour)
        if y <= box.y + 1:
            marks.append(pip)
        elif isinstance(pip, Icon):
            marks.append(pip._replace(upside_down=True))
        else:
            opposite = surface.card.right - x, surface.card.bottom - y
            marks.append(Turned((surface.create_icon_mark(name, *opposite, dimensions, colour),)))
    return marks


def tile_custom_icon(pattern: Pattern, custom_icon: CustomIcon, card: Box) -> list[Picture]:
    """Repeat `custom_icon` over the area of `pattern`, out to the maximum bleed."""
    visible_box = pattern.outline.box.clip_to(card.expand_by(MAX_BLEED * MM))
    boxes = patterns.iter_icon_boxes(visible_box, pattern.centre, pattern.step)
    return [
        custom_icon.create_mark(box, pattern.colour, tinted=True)._replace(window=pattern.outline)
        for box in boxes
    ]
