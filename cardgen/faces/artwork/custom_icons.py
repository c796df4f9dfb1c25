"""Icon lookup for a project. Custom icons in icons/ take precedence over the bundled ones."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from cardgen.catalog.files.assets import (
    ICONS_DIRECTORY,
    find_custom_icon_files,
    normalise_icon_name,
)
from cardgen.core.diagnostics import describe_unknown
from cardgen.faces import icons as bundled
from cardgen.faces.artwork import image_files, pixels
from cardgen.faces.marks import Box, Icon, Picture, Source

MAX_ASPECT_RATIO = 3  # the maximum inline width of an icon, in icon heights
CONTENT_FRACTION = 0.88  # of the icon's box, as for the bundled icons

_SAMPLE_SIDE = 256  # pixels
_FAINT_THRESHOLD = 24  # of 255
_NEAR_BLACK, _NEAR_WHITE = 72, 240

Dimensions = tuple[float, float]  # width and height


class CustomIcon(NamedTuple):
    source: Source
    content_box: Box  # the bounds of its non-transparent pixels
    is_tintable: bool

    @property
    def aspect_ratio(self) -> float:
        """The icon's inline width, relative to that of a square icon."""
        return round(
            min(MAX_ASPECT_RATIO, max(1, self.content_box.width / self.content_box.height)), 2
        )

    def create_mark(self, bounds: Box, colour: str, *, tinted: bool = False) -> Picture:
        """Centre the icon's visible content in `bounds`, ignoring the file's
        transparent margins.
        """
        content_box, source = self.content_box, self.source
        scale = CONTENT_FRACTION * min(
            bounds.width / content_box.width, bounds.height / content_box.height
        )
        left, top = bounds.x - content_box.x * scale, bounds.y - content_box.y * scale
        box = Box(left, top, left + source.width * scale, top + source.height * scale).scale_by(1)
        if tinted or self.is_tintable:
            source = source.with_tint(colour)
        return Picture.from_box(source, box)


class IconLibrary:
    def __init__(self, project_directory: Path | None = None) -> None:
        self._directory = project_directory or Path()
        self._has_project = project_directory is not None
        self._cache: dict[str, CustomIcon | str] = {}
        self.files = find_custom_icon_files(project_directory) if project_directory else {}

    def get_icon_error(self, name: str) -> str:
        """Return why the icon `name` cannot be drawn, or "" if it can."""
        if custom_icon := self._load_icon(name):
            return custom_icon if isinstance(custom_icon, str) else ""
        if bundled.has_icon(name):
            return ""
        candidates = (self._directory / ICONS_DIRECTORY).rglob("*") if self._has_project else ()
        if similar_file := next(
            (f for f in candidates if normalise_icon_name(f.stem) == normalise_icon_name(name)),
            None,
        ):
            relative_path = similar_file.relative_to(self._directory).as_posix()
            return (
                f"'{relative_path}' is no icon; save it as SVG, PNG or WebP, directly in "
                f"{ICONS_DIRECTORY}"
            )
        suggestion = describe_unknown("icon", normalise_icon_name(name), self.files)
        return suggestion if "did you mean" in suggestion else bundled.get_icon_name_error(name)

    def get_custom_icon(self, name: str) -> CustomIcon | None:
        custom_icon = self._load_icon(name)
        return None if isinstance(custom_icon, str) else custom_icon

    def get_aspect_ratio(self, name: str) -> float:
        return custom_icon.aspect_ratio if (custom_icon := self.get_custom_icon(name)) else 1

    def create_mark(
        self, name: str, x: float, y: float, dimensions: Dimensions, colour: str
    ) -> Icon | Picture:
        """Return the mark for the valid icon `name`, centred on (`x`, `y`)."""
        if custom_icon := self.get_custom_icon(name):
            return custom_icon.create_mark(Box.from_centre(x, y, *dimensions), colour)
        return Icon(bundled.resolve_icon_id(name), round(x, 2), round(y, 2), dimensions[1], colour)

    def _load_icon(self, name: str) -> CustomIcon | str:
        """Return the custom icon `name`, its error message, or "" if the project
        has no such icon.
        """
        if name not in self._cache:
            self._cache[name] = ""
            if file := self.files.get(normalise_icon_name(name)):
                try:
                    self._cache[name] = _analyse_icon(
                        image_files.validate_image(file, self._directory), file
                    )
                except (image_files.ImageFileError, ValueError) as error:
                    relative_path = file.relative_to(self._directory).as_posix()
                    self._cache[name] = f"cannot use the icon '{relative_path}': {error}"
        return self._cache[name]


@lru_cache(maxsize=1024)
def _analyse_icon(source: Source, _file: Path) -> CustomIcon:
    image = pixels.load_image(source, _SAMPLE_SIDE / max(source.width, source.height)).convert(
        "RGBA"
    )
    alpha = image.getchannel("A")
    opaque_mask = alpha.point([0] * _FAINT_THRESHOLD + [255] * (256 - _FAINT_THRESHOLD))
    if not (bounds := opaque_mask.getbbox()):
        raise image_files.ImageFileError("it is blank; draw something in it")
    scale_x, scale_y = source.width / image.width, source.height / image.height
    content_box = Box(
        *(edge * step for edge, step in zip(bounds, (scale_x, scale_y) * 2, strict=True))
    )
    return CustomIcon(
        replace(source, is_icon=True, content_height_ratio=content_box.height / source.height),
        content_box,
        _is_black_or_white(image, opaque_mask),
    )


def _is_black_or_white(image: Image.Image, opaque_mask: Image.Image) -> bool:
    """A single-hue icon is not tintable: a red drop and a blue drop must remain distinguishable."""
    red, green, blue, _ = image.split()
    lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    chroma_histogram = ImageChops.difference(lightest, darkest).histogram(opaque_mask)
    outlier_count = min(
        sum(lightest.histogram(opaque_mask)[_NEAR_BLACK:]),
        sum(darkest.histogram(opaque_mask)[:_NEAR_WHITE]),
    )
    return outlier_count + sum(chroma_histogram[_FAINT_THRESHOLD:]) <= sum(chroma_histogram) / 500
