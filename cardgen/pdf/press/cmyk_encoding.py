"""Encoding of a CMYK image for PDF, within the press's total ink limit."""

import zlib
from io import BytesIO

from PIL import Image, ImageChops

from cardgen.faces.artwork.encoding import EncodedImage
from cardgen.pdf.press.colour_profile import compute_max_coverage

_FLAT_BYTES_PER_PIXEL = 0.5  # compressed losslessly; a photograph takes 2 to 4
_MIN_JPEG_PIXELS = 100_000
_SAMPLED_ROWS = 48
_JPEG_QUALITIES = (92, 98)


def encode_cmyk_image(image: Image.Image, ink_limit: float) -> tuple[EncodedImage, Image.Image]:
    """Return the encoded image, and the pixels that decoding it gives."""
    sample = image.resize((image.width, _SAMPLED_ROWS), Image.Resampling.NEAREST)
    is_flat = (
        len(zlib.compress(sample.tobytes(), 1))
        <= _FLAT_BYTES_PER_PIXEL * sample.width * sample.height
    )
    if not is_flat and image.width * image.height > _MIN_JPEG_PIXELS:
        # Pillow writes CMYK JPEGs inverted, and a PDF would display them inverted.
        negative = ImageChops.invert(image)
        for quality in _JPEG_QUALITIES:
            file = BytesIO()
            negative.save(file, "JPEG", quality=quality, subsampling="4:4:4")
            with Image.open(file) as stored:
                decoded = ImageChops.invert(stored)
            if compute_max_coverage(decoded) <= ink_limit:  # JPEG ringing adds ink
                return EncodedImage(image.size, "CMYK", "DCTDecode", file.getvalue()), decoded
    return EncodedImage(image.size, "CMYK", "FlateDecode", zlib.compress(image.tobytes())), image
