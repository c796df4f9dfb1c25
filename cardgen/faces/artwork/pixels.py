"""Decoding of a validated image: EXIF-rotated, in sRGB, and at no more than the required
resolution.
"""

import cmath
import math
import warnings
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from itertools import product

from PIL import Image, ImageOps
lazy from PIL import ImageCms

from cardgen.faces.artwork import colour_glyphs
from cardgen.faces.artwork.bitmaps import FORMATS
from cardgen.faces.marks import Picture, Source
lazy from cardgen.faces.artwork import svg

LOW_INK_OPACITY = 0.14  # the proportion of an image's ink that the low-ink style keeps
_MAX_VECTOR_PIXELS = 25_000_000
_THUMBNAIL_SIDE = 48
_DILATION_DIRECTIONS = 16


def load_image(source: Source, scale: float) -> Image.Image:
    """Return an RGB image, or RGBA if it has transparency, at least `scale` times as wide as
    `source`.
    """
    if source.dilation:
        return _dilate_image(source, scale)
    image = _render_vector(source, scale) if source.is_vector else _decode_bitmap(source, scale)
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    if source.tint:
        alpha = image.convert("RGBA").getchannel("A")
        image = Image.new("RGBA", image.size, source.tint)
        image.putalpha(alpha)
    return image


def _dilate_image(source: Source, scale: float) -> Image.Image:
    """Dilate the silhouette of `source` by pasting offset copies of it, and fill it
    with the tint.
    """
    original = source.dilate_by(-source.dilation)
    silhouette = load_image(original, scale).convert("RGBA").getchannel("A")
    max_radius = source.dilation * silhouette.width / original.width
    alpha = Image.new(
        "L", (silhouette.width + 2 * round(max_radius), silhouette.height + 2 * round(max_radius))
    )
    for radius, step in product((0, max_radius / 2, max_radius), range(_DILATION_DIRECTIONS)):
        offset = cmath.rect(radius, step * math.tau / _DILATION_DIRECTIONS)
        alpha.paste(
            255, (round(max_radius + offset.real), round(max_radius + offset.imag)), silhouette
        )
    image = Image.new("RGBA", alpha.size, source.tint)
    image.putalpha(alpha)
    return image


def sample_colour(mark: Picture, x: float, y: float) -> str:
    """Return the mean colour of `mark` near the card point (`x`, `y`), or "" if it is mostly
    transparent there.
    """
    box, thumbnail = mark.box, _load_thumbnail(mark.source, mark.washed)
    if not (box.left <= x < box.right and box.top <= y < box.bottom):
        return ""
    position = (x - box.left) / box.width, (y - box.top) / box.height
    column, row = (int(fraction * _THUMBNAIL_SIDE) for fraction in position)
    pixel = thumbnail.crop((column, row, column + 1, row + 1)).tobytes()
    return f"#{pixel[:3].hex().upper()}" if pixel[3] > 127 else ""


@lru_cache(maxsize=512)
def _load_thumbnail(source: Source, is_washed: bool) -> Image.Image:
    image = load_image(source, _THUMBNAIL_SIDE / max(source.width, source.height)).convert("RGBA")
    image = image.resize((_THUMBNAIL_SIDE, _THUMBNAIL_SIDE), Image.Resampling.BOX)
    return lighten_image(image) if is_washed else image


def _render_vector(source: Source, scale: float) -> Image.Image:
    scale = min(scale, math.sqrt(_MAX_VECTOR_PIXELS / (source.width * source.height)))
    size = math.ceil(source.width * scale), math.ceil(source.height * scale)
    if source.glyph:
        return colour_glyphs.render_glyph(source.glyph, size)
    return svg.read_svg(source.file).render_image(size)


def _decode_bitmap(source: Source, scale: float) -> Image.Image:
    with warnings.catch_warnings(action="ignore"), Image.open(source.file, formats=FORMATS) as file:
        file.draft(None, (max(1, round(file.width * scale)), max(1, round(file.height * scale))))
        ImageOps.exif_transpose(file, in_place=True)
        image = convert_to_srgb(file)
    factor = int(image.width / (source.width * scale))
    if factor < 2:
        return image
    # `reduce` would count a partial pixel at the edge as a whole one, which shifts the image.
    return resize_image(image, 1 / factor, Image.Resampling.BOX)


def resize_image(
    image: Image.Image, scale: float, method: Image.Resampling = Image.Resampling.LANCZOS
) -> Image.Image:
    return image.resize([max(1, round(side * scale)) for side in image.size], method)


def lighten_image(image: Image.Image) -> Image.Image:
    lookup_table = [round(255 - (255 - value) * LOW_INK_OPACITY) for value in range(256)]
    return image.point(lookup_table * 3 + list(range(256)) * (image.mode == "RGBA"))


def extract_rgb(image: Image.Image) -> Image.Image:
    """Convert RGBA to RGB.

    Transparent pixels take their neighbours' colour, so that viewers do not blend black into edges.
    """
    alpha = image.getchannel("A")
    filled = image.reduce(8).convert("RGB").resize(image.size, Image.Resampling.NEAREST)
    filled.paste(image, mask=alpha.point([0] + [255] * 255))
    return filled


def get_foreign_profile(image: Image.Image) -> bytes:
    profile: bytes = image.info.get("icc_profile") or b""
    return b"" if b"sRGB" in profile or "sRGB".encode("utf-16-be") in profile else profile


def convert_to_srgb(image: Image.Image) -> Image.Image:
    """Return RGB or RGBA pixels without `info`, which Pillow would write into a saved copy."""
    profile = get_foreign_profile(image)
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        image = image.point(lambda value: value / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if not (profile and mode == "RGB" and image.mode in ("CMYK", "L")):
        image = image.convert(mode)
    if profile:
        with suppress(ImageCms.PyCMSError):  # viewers also ignore an invalid profile
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode)
            image = converted or image
    if image.mode != mode:
        image = image.convert(mode)
    image.info = {}
    return image
