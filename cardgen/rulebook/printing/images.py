"""Adapt a user's image to WeasyPrint, which ignores ICC profiles and recompresses rotated JPEGs."""

from base64 import b64decode
from io import BytesIO

from PIL import Image, ImageOps

from cardgen.core.sanitize.images import strip_metadata
from cardgen.faces.artwork import bitmaps, pixels
from cardgen.rulebook.assets.embedding import to_data_url

_JPEG_QUALITY = 95


def adapt_image_url(url: str) -> str:
    """Return a `data:` URL that prints as a browser shows `url`; usually `url` itself."""
    header, _, payload = url.partition(";base64,")
    if not payload or not header.startswith("data:image/") or "svg" in header:
        return url
    content = b64decode(payload + "==")
    with Image.open(BytesIO(content)) as image:
        is_jpeg = image.format == "JPEG"
        if pixels.get_foreign_profile(image):
            converted, file = pixels.convert_to_srgb(ImageOps.exif_transpose(image)), BytesIO()
            converted.save(file, "JPEG" if is_jpeg else "PNG", quality=_JPEG_QUALITY, subsampling=0)
            return to_data_url("image/jpeg" if is_jpeg else "image/png", file.getvalue())
        if not is_jpeg or (orientation := bitmaps.get_orientation(image)) == 1:
            return url
        width, height = bitmaps.get_upright_size(image)
    matrix = " ".join(map(str, bitmaps.ORIENTATION_MATRICES[orientation]))
    jpeg_url = to_data_url("image/jpeg", strip_metadata(content, keep_orientation=False))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}"><g transform="scale({width} {height}) matrix({matrix})">'
        f'<image width="1" height="1" preserveAspectRatio="none" href="{jpeg_url}"/></g></svg>'
    )
    return to_data_url("image/svg+xml", svg.encode())
