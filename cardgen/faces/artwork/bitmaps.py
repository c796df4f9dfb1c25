"""Validation of PNG, JPEG and WebP files."""

import warnings
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, UnidentifiedImageError

MAX_PIXELS = 64_000_000
FORMATS = ("PNG", "JPEG", "WEBP")
# By EXIF orientation: the affine matrix that makes the unit square upright, with y downwards.
ORIENTATION_MATRICES = {
    1: (1, 0, 0, 1, 0, 0),
    2: (-1, 0, 0, 1, 1, 0),
    3: (-1, 0, 0, -1, 1, 1),
    4: (1, 0, 0, -1, 0, 1),
    5: (0, 1, 1, 0, 0, 0),
    6: (0, 1, -1, 0, 1, 0),
    7: (0, -1, -1, 0, 1, 1),
    8: (0, -1, 1, 0, 0, 1),
}

_ROTATED_ORIENTATIONS = (5, 6, 7, 8)
_DECODE_ERRORS = (OSError, SyntaxError, ValueError, EOFError)


def read_bitmap_size(file: Path | BytesIO) -> tuple[int, int]:
    """Decode the whole of `file` and return its size after EXIF rotation.

    Raises ValueError if it is invalid.
    """
    too_large_message = f"it has over {MAX_PIXELS // 10**6} million pixels; scale it down"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            size = get_upright_size(image)
            image.draft(None, (1, 1))  # decoding a JPEG at 1/8 scale still detects corruption
            image.load()
    except Image.DecompressionBombError:
        raise ValueError(too_large_message) from None
    except UnidentifiedImageError:
        raise ValueError("it is not a PNG or JPEG picture, nor a WebP; save it as one") from None
    except _DECODE_ERRORS as error:
        raise ValueError(f"it is damaged ({error}); save it again") from None
    return size


def get_orientation(image: Image.Image) -> int:
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    return int(orientation) if orientation in ORIENTATION_MATRICES else 1


def get_upright_size(image: Image.Image) -> tuple[int, int]:
    return (
        (image.height, image.width)
        if get_orientation(image) in _ROTATED_ORIENTATIONS
        else image.size
    )
