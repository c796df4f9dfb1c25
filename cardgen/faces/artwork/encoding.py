"""Image encoding for PDF: enough resolution for the placed size, within a byte budget."""

import math
import warnings
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from io import BytesIO

from PIL import Image

from cardgen.core.sanitize.images import strip_metadata
from cardgen.faces.artwork import bitmaps, pixels
from cardgen.faces.artwork.placement import PRINT_DPI
from cardgen.faces.marks import Source

MAX_DPI = 600
BYTES_PER_SQUARE_INCH = 50_000  # 430 kB on a standard card; larger images are downscaled
JPEG_BUDGET_FACTOR = 4  # for a JPEG that can be embedded without re-encoding
_MIN_BYTES, _MIN_WIDTH = 60_000, 256  # keeps a small icon as sharp as text
_DOWNSCALE_THRESHOLD = 0.8
_FLAT_BYTES_PER_PIXEL = 0.5  # compressed losslessly; a photograph takes 1 to 3
_SAMPLED_ROWS = 64
_JPEG_QUALITY = 90


@dataclass(frozen=True)
class EncodedImage:
    size: tuple[int, int]
    mode: str  # RGB, L or CMYK
    filter: str  # the PDF compression filter; empty for none
    content: bytes
    mask: EncodedImage | None = None
    orientation: int = 1  # as in EXIF; applied when the image is drawn


Encoder = Callable[[Image.Image], EncodedImage]


def encode_for_print(source: Source, width_inches: float, washed: bool) -> EncodedImage:
    """Encode flat colour losslessly and a photograph as JPEG. `width_inches` is
    the placed width.
    """
    budget = max(_MIN_BYTES, BYTES_PER_SQUARE_INCH * width_inches**2 * source.height / source.width)
    max_width = max(_MIN_WIDTH, width_inches * MAX_DPI)
    scale = max_width / source.width
    original = _read_jpeg(source) if scale > _DOWNSCALE_THRESHOLD and not washed else None
    if original and len(original.content) <= budget * JPEG_BUDGET_FACTOR:
        return original
    image = _load_image(source, scale, washed)
    if (scale := max_width / image.width) <= _DOWNSCALE_THRESHOLD:
        image = pixels.resize_image(image, scale)

    byte_count = _estimate_lossless_bytes(image)
    is_lossless = byte_count <= max(budget, _FLAT_BYTES_PER_PIXEL * image.width * image.height)
    if not is_lossless:
        byte_count = len(_encode_jpeg(image.convert("RGB")).content)
    scale = max(math.sqrt(budget / byte_count), width_inches * PRINT_DPI / image.width)
    if scale <= _DOWNSCALE_THRESHOLD:
        # Lanczos resampling would add ringing beside each hard edge.
        method = Image.Resampling.BOX if is_lossless else Image.Resampling.LANCZOS
        image = pixels.resize_image(image, scale, method)
    return _encode_with_mask(image, _encode_flate if is_lossless else _encode_jpeg, _encode_flate)


@lru_cache(maxsize=3)  # flattening renders the same art again under each icon
def encode_for_raster(source: Source, width: float, washed: bool) -> EncodedImage:
    """Encode without compression, for a PDF that is only rasterised.

    `width` is the rendered width in pixels.
    """
    return _encode_with_mask(
        _load_image(source, width / source.width, washed), _encode_raw, _encode_raw
    )


def _load_image(source: Source, scale: float, washed: bool) -> Image.Image:
    image = pixels.load_image(source, scale)
    return pixels.lighten_image(image) if washed else image


def _read_jpeg(source: Source) -> EncodedImage | None:
    """Return the compressed data of a JPEG that needs no colour conversion, without metadata."""
    if source.is_vector or source.tint:
        return None
    with warnings.catch_warnings(action="ignore"), Image.open(source.file) as image:
        is_jpeg = image.format in ("JPEG", "MPO") and image.mode in ("RGB", "L")
        if not is_jpeg or pixels.get_foreign_profile(image):
            return None
        orientation = bitmaps.get_orientation(image)
    content = strip_metadata(source.file.read_bytes(), keep_orientation=False)
    return EncodedImage(image.size, image.mode, "DCTDecode", content, orientation=orientation)


def _estimate_lossless_bytes(image: Image.Image) -> float:
    """Estimate the losslessly compressed size of `image` from evenly spaced rows."""
    rows = min(_SAMPLED_ROWS, image.height)
    sample = image.resize((image.width, rows), Image.Resampling.NEAREST)
    return len(zlib.compress(sample.tobytes(), 1)) * image.height / rows


def _encode_with_mask(
    image: Image.Image, encode_colours: Encoder, encode_alpha: Encoder
) -> EncodedImage:
    if image.mode != "RGBA":
        return encode_colours(image)
    return replace(
        encode_colours(pixels.extract_rgb(image)), mask=encode_alpha(image.getchannel("A"))
    )


def _encode_raw(image: Image.Image) -> EncodedImage:
    return EncodedImage(image.size, image.mode, "", image.tobytes())


def _encode_flate(image: Image.Image) -> EncodedImage:
    return EncodedImage(image.size, image.mode, "FlateDecode", zlib.compress(image.tobytes()))


def _encode_jpeg(image: Image.Image) -> EncodedImage:
    file = BytesIO()
    image.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling="4:4:4")
    return EncodedImage(image.size, image.mode, "DCTDecode", file.getvalue())
