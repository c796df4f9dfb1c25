"""Lay out a frame's art and image parts."""

import cmath
import math
from pathlib import PurePosixPath

from cardgen.catalog.files.paths import resolve_project_path
from cardgen.catalog.model import Art
from cardgen.faces import colours
from cardgen.faces.artwork import image_files, pixels, placement
from cardgen.faces.frames.frame_files import Part
from cardgen.faces.frames.keys import FIT_MODES
from cardgen.faces.marks import Box, Mark, Picture, Shape, Source
from cardgen.faces.parts.context import LayoutContext


def lay_out_art(surface: LayoutContext, part: Part, box: Box) -> list[Mark]:
    if not surface.art:
        return []
    mark = _create_image_mark(surface, part, box, *surface.art)
    surface.warnings += placement.get_image_warnings(mark)
    return [*_create_disc_bleed(surface, mark), mark]


def lay_out_image(surface: LayoutContext, part: Part, box: Box) -> list[Mark]:
    scope = surface.scope
    path_text = scope.get_text(part, "file").strip()
    if not path_text or PurePosixPath(path_text).name.startswith("."):
        return []  # "art/{fields.faction}.png", on a card that has no faction
    try:
        file = image_files.resolve_ignoring_case(
            resolve_project_path(surface.project_directory, path_text)
        )
        source = image_files.validate_image(file, surface.project_directory)
    except image_files.MissingImageError:
        surface.report_shared(
            f"the picture '{path_text}' is missing; the card prints without it", "warning"
        )
        return []
    except (image_files.ImageFileError, ValueError) as error:
        surface.report_shared(
            f"its '{part.name}' cannot use the picture '{path_text}': {error}", "error"
        )
        return []
    fit = scope.get_choice(part, "fit", FIT_MODES, "crop" if box.contains(surface.card) else "fit")
    artwork = Art(file=file, fit=fit, has_bleed=scope.get_flag(part, "has_bleed"))
    mark = _create_image_mark(surface, part, box, artwork, source)
    for warning in placement.get_image_warnings(mark):
        surface.report_shared(warning, "warning")
    surface.add_image_background(mark)
    return [mark]


def _create_image_mark(
    surface: LayoutContext, part: Part, box: Box, artwork: Art, source: Source
) -> Picture:
    image_box = placement.compute_image_box(artwork, source, box, surface.card)
    return Picture(source, image_box, surface.create_outline(part, box), surface.is_low_ink(part))


def _create_disc_bleed(surface: LayoutContext, mark: Picture) -> list[Mark]:
    """A round image on a disc has transparent corners, so fill the bleed with the mean colour of
    its rim.
    """
    card = surface.card
    if not (surface.scope.size.disc and mark.window.box.contains(card)) or mark.washed:
        return []
    offsets = (cmath.rect(card.width * 0.47, step * math.tau / 16) for step in range(16))
    rim_colours = [
        pixels.sample_colour(mark, card.x + offset.real, card.y + offset.imag) for offset in offsets
    ]
    if not all(rim_colours) or pixels.sample_colour(mark, card.left + 0.1, card.top + 0.1):
        return []
    mean = rim_colours[0]
    for count, colour in enumerate(rim_colours, 1):
        mean = colours.mix_colours(mean, colour, 1 / count)
    return [Shape(mark.window, mean)]
