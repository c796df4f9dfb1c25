"""A hash of a side's content that does not depend on how this version of cardgen lays it out.

Changes to kerning, line breaks or a bundled frame's positions must not cause a reprint. Every
potentially visible change that the designer can make must cause one.
"""

import hashlib

from cardgen.catalog.files.assets import BUNDLED_FRAMES
from cardgen.faces.field_visibility import collect_referenced_fields
from cardgen.faces.file_checks import compute_fingerprint
from cardgen.faces.frames.frame_files import Frame
from cardgen.faces.frames.sides import SideSpec
from cardgen.faces.marks import Halo, Icon, Mark, Orbit, Pattern, Picture, Ring, Shape, Text, Turned
from cardgen.faces.parts.context import LayoutContext


class ContentHasher:
    """Computes content hashes. Manifests store them, so the hash input is a stored format."""

    def __init__(self) -> None:
        self._frame_inputs: dict[str, tuple[list[str], set[str]]] = {}  # by frame name

    def compute_hash(self, side: SideSpec, frame: Frame, surface: LayoutContext) -> str:
        size, art = surface.scope.size, side.art
        hash_input = (
            (float(size.width), float(size.height), size.disc, surface.low_ink),
            (frame.name, sorted(side.style), art and (str(art.fit), art.has_bleed)),
            (surface.fonts.shaping_options.language, surface.texts),
            [_describe_appearance(mark) for mark in surface.marks],
            self._collect_inputs(side, frame, surface),
        )
        return hashlib.sha256(ascii(hash_input).encode()).hexdigest()[:16]

    def _collect_inputs(self, side: SideSpec, frame: Frame, surface: LayoutContext) -> object:
        """Return the inputs to hash.

        A custom frame can turn any value into a position, such as a number into the length of a
        bar.
        """
        if frame.name not in self._frame_inputs:
            files = [
                compute_fingerprint(file) for file in frame.files if file.parent != BUNDLED_FRAMES
            ]
            self._frame_inputs[frame.name] = (
                files,
                collect_referenced_fields(frame, custom_only=False),
            )
        files, field_names = self._frame_inputs[frame.name]
        card_values = side.card_values
        if not files:
            # The same text may be the name on one card, and the index or tag on another.
            printed_texts = set(surface.texts)
            return [name for name, value in vars(card_values).items() if value in printed_texts]
        return (
            files,
            sorted((name, value) for name, value in vars(card_values).items() if value),
            sorted(field for field in side.fields if field[0] in field_names),
            side.shown and [(item.label, item.value, item.form) for item in side.shown],
        )


def _describe_appearance(mark: Mark) -> str:
    match mark:
        case Text():
            # A project's typefaces are named by their content hashes.
            return " ".join((mark.colour, *sorted({run.typeface.name for run in mark.runs})))
        case Shape():
            return f"{mark.outline.shape} {mark.fill} {mark.stroke}"
        case Icon():
            return f"{mark.name} {mark.colour}"
        case Pattern():
            return f"{mark.motif} {mark.icon} {mark.colour}"
        case Picture():
            return mark.source.fingerprint
        case Ring():
            return " ".join(mark.colours)
        case Orbit() | Halo():
            return mark.colour
        case Turned():
            return "turned"
