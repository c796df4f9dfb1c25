"""SVG rasterisation. resvg receives only a sanitised copy, and the original file is never
published.
"""

import re
from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from urllib.request import urlopen
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import ExifTags, Image, ImageOps

from cardgen.faces.artwork import bitmaps, svg_process, svg_styles
from cardgen.faces.artwork.svg_styles import (
    TEXT_TO_PATHS_HINT,
    SvgError,
    create_external_link_error,
    create_unsupported_error,
)
from cardgen.faces.bundled_fonts import FONT_FILES
from cardgen.faces.text.typefaces import BUNDLED_TYPEFACES, load_font

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_MAX_DEPTH = 100
_FONT_FAMILY = "Fira Sans"
_LENGTH_PATTERN = re.compile(r"\s*(\d*\.?\d+(?:e[-+]?\d+)?)\s*(px|pt|pc|mm|cm|in|em|)\s*")
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "em": 16, "in": 96}
_PIXELS_PER_UNIT |= {"mm": 96 / 25.4, "cm": 96 / 2.54}
_FONT_FAMILY_PATTERN = re.compile(r"""font-family(?:="|:)(?:&quot;|['\s])*([^,;"'&}<]+)""")
_UNSUPPORTED_ELEMENTS = {
    "foreignObject": ("HTML inside it", svg_styles.PLAIN_SVG_HINT),
    "flowRoot": ("flowed text", TEXT_TO_PATHS_HINT),
    "meshgradient": ("a mesh gradient", "export it as a PNG"),
    **dict.fromkeys(
        ("animate", "animateMotion", "animateTransform", "set"), ("animation", "save a still copy")
    ),
}


@dataclass(frozen=True)
class SvgDocument:
    root: Element
    width: float  # CSS pixels
    height: float
    has_text: bool

    @property
    def warning(self) -> str:
        if not self.has_text:
            return ""
        families = {name.strip() for name in _FONT_FAMILY_PATTERN.findall(self._to_xml())}
        if not (missing_families := sorted(families - {_FONT_FAMILY, "sans-serif"})):
            return ""
        return (
            f"has text in '{missing_families[0]}', which prints in {_FONT_FAMILY}; "
            f"{TEXT_TO_PATHS_HINT} to keep it"
        )

    def render_image(self, size: tuple[int, int]) -> Image.Image:
        self.root.attrib.update(width=str(size[0]), height=str(size[1]))
        try:
            png = svg_process.render_png(
                svg_string=self._to_xml(),
                dpi=96,
                skip_system_fonts=True,  # for identical output on every machine
                font_files=[str(file) for file in FONT_FILES.values()] if self.has_text else None,
                font_family=_FONT_FAMILY,
                serif_family=_FONT_FAMILY,
                sans_serif_family=_FONT_FAMILY,
            )
        except ValueError as error:
            raise SvgError(f"it cannot be drawn ({error}); {svg_styles.PLAIN_SVG_HINT}") from None
        return Image.open(BytesIO(png)).convert("RGBA")

    def _to_xml(self) -> str:
        return ElementTree.tostring(self.root, "unicode")


def read_svg(file: Path) -> SvgDocument:
    try:
        root = ElementTree.fromstring(file.read_bytes().lstrip())
        if root.tag not in ("svg", f"{{{_SVG_NAMESPACE}}}svg"):
            raise SvgError("it is not an SVG picture; save it as one")
        width, height = _normalise_viewport(root)
        _sanitise_element(root)
    except (ElementTree.ParseError, LookupError) as error:
        raise SvgError(f"it is damaged ({error}); save it again") from None
    except RecursionError:
        raise SvgError(f"its styles are nested too deeply; {svg_styles.PLAIN_SVG_HINT}") from None
    root.set("xmlns", _SVG_NAMESPACE)
    text_content = "".join(fragment for text in root.iter("text") for fragment in text.itertext())
    for character in dict.fromkeys("".join(text_content.split())):
        if not load_font(BUNDLED_TYPEFACES["regular"]).get_glyph_id(character):
            raise SvgError(
                f"its text has '{character}', which {_FONT_FAMILY} lacks; {TEXT_TO_PATHS_HINT}"
            )
    return SvgDocument(root, width, height, bool(text_content.strip()))


def _normalise_viewport(root: Element) -> tuple[float, float]:
    """Return the intrinsic size of the SVG, and modify `root` so that it scales to any requested
    size.
    """
    width, height = (_parse_length(root.get(key, "")) for key in ("width", "height"))
    try:
        _, _, view_width, view_height = map(
            float, root.get("viewBox", "").replace(",", " ").split()
        )
    except ValueError:
        view_width, view_height = width, height
        root.set("viewBox", f"0 0 {width} {height}")
    if not (0 < view_width < 1e9 and 0 < view_height < 1e9):
        raise SvgError("it has no size; give its <svg> a viewBox, or a width and a height")
    if not (0 < width < 1e9 and 0 < height < 1e9):
        width, height = view_width, view_height
    if abs(width / height * view_height / view_width - 1) < 0.002:
        root.set("preserveAspectRatio", "none")  # otherwise rounding to pixels leaves a pale edge
    return width, height


def _parse_length(raw_value: str) -> float:
    match = _LENGTH_PATTERN.fullmatch(raw_value)
    return float(match[1]) * _PIXELS_PER_UNIT[match[2]] if match else 0


def _sanitise_element(element: Element, depth: int = 0) -> None:
    if depth > _MAX_DEPTH:
        raise SvgError(f"its groups are nested too deeply, over {_MAX_DEPTH}; ungroup some")
    element.tag = element.tag.removeprefix(f"{{{_SVG_NAMESPACE}}}")
    if element.tag in _UNSUPPORTED_ELEMENTS:
        raise create_unsupported_error(*_UNSUPPORTED_ELEMENTS[element.tag])
    if element.tag == "style":
        element.text = svg_styles.sanitise_stylesheet("".join(element.itertext()))
        del element[:]
    for name, raw_value in list(element.attrib.items()):
        if name == "style":
            element.set(name, svg_styles.sanitise_declarations(raw_value))
        elif name in svg_styles.CHECKED_ATTRIBUTES:
            element.set(name, svg_styles.sanitise_value(name, raw_value))
        elif name.rpartition("}")[2] == "href" and element.tag != "a":
            element.set(name, _sanitise_href(raw_value.strip()))
    element[:] = list(filter(_is_rendered, element))
    for child in element:
        _sanitise_element(child, depth + 1)


def _is_rendered(element: Element) -> bool:
    """Exclude scripts, which never run in an image, and editor-specific metadata."""
    tag = element.tag.removeprefix(f"{{{_SVG_NAMESPACE}}}")
    if tag == "flowRoot" and not "".join(element.itertext()).strip():
        return False
    is_editor_specific = tag.startswith("{") or "adobe.com" in element.get("requiredExtensions", "")
    return not is_editor_specific and tag not in ("script", "metadata")


def _sanitise_href(url: str) -> str:
    """Validate `url` and correct the media type of an embedded image: browsers detect it from the
    bytes, but resvg trusts the declared type.
    """
    if not url.startswith("data:"):
        if url and not url.startswith("#"):
            raise create_external_link_error(url)
        return url
    try:
        with urlopen(url) as response:
            content = response.read()
        bitmaps.read_bitmap_size(BytesIO(content))
    except ValueError as error:
        raise SvgError(f"a picture inside it is no whole PNG, JPEG or WebP ({error})") from None
    with Image.open(BytesIO(content), formats=bitmaps.FORMATS) as image:
        media_subtype = "jpeg" if image.format == "MPO" else str(image.format).lower()
        if image.getexif().get(ExifTags.Base.Orientation, 1) != 1:  # resvg ignores that tag
            upright = BytesIO()
            ImageOps.exif_transpose(image).convert("RGBA").save(upright, "PNG", compress_level=1)
            media_subtype, content = "png", upright.getvalue()
    return f"data:image/{media_subtype};base64,{b64encode(content).decode()}"
