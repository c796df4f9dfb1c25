"""The state of one side during layout: its marks, its backgrounds and its diagnostics."""

import math
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.catalog.model import Art
from cardgen.core.diagnostics import Diagnostic, Severity
from cardgen.faces import colours
from cardgen.faces.artwork import pixels, placement
from cardgen.faces.artwork.custom_icons import Dimensions
from cardgen.faces.frames.evaluation import FrameScope
from cardgen.faces.frames.frame_files import Part
from cardgen.faces.marks import Box, Icon, Mark, Outline, Picture, Source
from cardgen.faces.paths import SHAPES
from cardgen.faces.sizes import MAX_BLEED, MM
from cardgen.faces.text.characters import to_upper_case
from cardgen.faces.text.fonts import FontLibrary


@dataclass
class LayoutContext:
    """Lengths are in points."""

    scope: FrameScope
    fonts: FontLibrary
    card: Box
    low_ink: bool
    art: tuple[Art, Source] | None
    errors: list[str]
    warnings: list[str]
    shared_diagnostics: list[Diagnostic]
    project_directory: Path
    offset: tuple[float, float] = (0, 0)  # of the current copy of a repeated part
    marks: list[Mark] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)  # as the frame gave them, with any markup
    _backgrounds: list[tuple[Outline, tuple[str, ...] | Picture]] = field(default_factory=list)
    _reserved_boxes: list[tuple[Part, Box]] = field(default_factory=list)

    def get_box(self, part: Part) -> Box:
        box = self.scope.get_box(part.name).scale_by(MM)
        return box.move_by(*self.offset).scale_by(1) if any(self.offset) else box

    def get_length(self, part: Part, key: str, default: float = 0, minimum: float = 0) -> float:
        return round(self.scope.get_number(part, key, default, minimum) * MM, 2)

    def is_low_ink(self, part: Part) -> bool:
        return self.low_ink and self.scope.get_text(part, "low_ink") != "keep"

    def create_outline(self, part: Part, box: Box) -> Outline:
        """The sides of a rectangle that reach the cut are extended past the maximum bleed."""
        shape = self.scope.get_choice(part, "shape", SHAPES, "rectangle")
        radius = self.get_length(part, "radius")
        if shape == "ellipse" and self.scope.size.disc and box.contains(self.card):
            shape = "rectangle"  # on a disc, a full-size ellipse reaches the cut
        if shape == "rectangle":
            card = self.card
            extended = card.expand_by((MAX_BLEED + 1) * MM + radius)
            box = Box(
                extended.left if box.left < 0.01 else box.left,
                extended.top if box.top < 0.01 else box.top,
                extended.right if box.right > card.right - 0.01 else box.right,
                extended.bottom if box.bottom > card.bottom - 0.01 else box.bottom,
            ).scale_by(1)
        return Outline(shape, box, radius, int(self.scope.get_number(part, "points", minimum=3)))

    def create_icon_mark(
        self, name: str, x: float, y: float, dimensions: Dimensions, colour: str
    ) -> Icon | Picture:
        mark = self.fonts.icons.create_mark(name, x, y, dimensions, colour)
        if isinstance(mark, Picture):
            for warning in placement.get_image_warnings(mark):
                self.report_shared(warning, "warning")
        return mark

    def report_shared(self, message: str, level: Severity) -> None:
        """Report a diagnostic that many cards are likely to share, so that it is shown once."""
        if (diagnostic := Diagnostic(message, level=level)) not in self.shared_diagnostics:
            self.shared_diagnostics.append(diagnostic)

    def contains_text(self, text: str) -> bool:
        if any(text in printed for printed in self.texts):
            return True
        language = self.fonts.shaping_options.language
        return any(
            to_upper_case(text, language) in to_upper_case(printed, language)
            for printed in self.texts
        )

    def add_background(self, outline: Outline, *background: str) -> None:
        self._backgrounds.append((outline, background))

    def add_image_background(self, image_mark: Picture) -> None:
        self._backgrounds.append((image_mark.window, image_mark))

    def get_background_colours(self, x: float, y: float) -> tuple[str, ...]:
        """Return the colours visible at (`x`, `y`): a fill and its pattern colour, or a sample of
        an image.
        """
        return self._sample_background(x, y)[0]

    def _sample_background(self, x: float, y: float) -> tuple[tuple[str, ...], bool]:
        """Return the colours visible at (`x`, `y`), and whether they are exact
        rather than sampled.
        """
        for outline, background in reversed(self._backgrounds):
            box = outline.box
            dx, dy = 2 * (x - box.x) / box.width, 2 * (y - box.y) / box.height
            is_rectangular = outline.shape in ("rectangle", "banner")
            if (max(abs(dx), abs(dy)) if is_rectangular else dx**2 + dy**2) > 1:
                continue
            if not isinstance(background, Picture):
                return background, True
            if colour := pixels.sample_colour(background, x, y):
                return (colour,), False
        return (colours.WHITE,), True

    def choose_colour(self, part: Part, box: Box) -> str:
        """Return the colour of `part`, lightened or darkened if it lacks contrast with a shape
        beneath it.
        """
        requested, (background, is_exact) = (
            self.scope.get_text(part, "colour"),
            self._sample_background(box.x, box.y),
        )
        if not requested:
            return colours.choose_foreground(*background)
        return (
            colours.ensure_contrast(requested, *background)
            if is_exact or self.low_ink
            else requested
        )

    def reserve_box(self, part: Part, box: Box, overlap_allowance: float = 0) -> None:
        """Record that `part` has readable content in `box`, and check the safe area and overlaps.

        Other content may overlap its top and bottom by `overlap_allowance`.
        """
        if not self._is_in_safe_area(box):
            margin = self.scope.size.safe_margin
            self.errors.append(
                f"its '{part.name}' is outside the safe area, {margin:g} mm inside the cut; "
                f"move it in {part.location}, or use a larger card"
            )
        box = box._replace(top=box.top + overlap_allowance, bottom=box.bottom - overlap_allowance)
        boxes = [box]
        if self.scope.get_flag(part, "mirror"):
            width, height = self.card.right, self.card.bottom
            boxes.append(
                Box(width - box.right, height - box.bottom, width - box.left, height - box.top)
            )
        for other, other_box in self._reserved_boxes:
            if "text" in (part.type, other.type) and any(map(other_box.overlaps, boxes)):
                self.warnings.append(
                    f"its '{part.name}' overlaps its '{other.name}'; move it in {part.location}"
                )
        self._reserved_boxes += [(part, reserved) for reserved in boxes]

    def _is_in_safe_area(self, box: Box) -> bool:
        safe = self.card.expand_by(-self.scope.size.safe_margin * MM)
        if not self.scope.size.disc:
            return safe.contains(box)
        dx, dy = abs(box.x - safe.x) + box.width / 2, abs(box.y - safe.y) + box.height / 2
        return math.hypot(dx, dy) <= safe.width / 2 + 0.05
