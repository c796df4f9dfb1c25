"""Rewrite raster containers with only the parts that decide how the image looks.

Each function uses an allowlist, so unknown vendor data is dropped too. Compressed pixel data is
copied unchanged, except in TIFF. `exif` is an EXIF block to write in place of the original.
"""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO

from PIL import ExifTags, Image, ImageOps, ImageSequence

# Entropy-coded data contains only stuffed bytes (FF 00) and restart markers (FF D0 to FF D7).
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_APP0, _APP1, _APP2, _APP14, _SOS, _EOI = 0xE0, 0xE1, 0xE2, 0xEE, 0xDA, 0xD9
_PNG_CHUNKS = {b"IHDR", b"PLTE", b"IDAT", b"tRNS", b"acTL", b"fcTL", b"fdAT", b"pHYs", b"bKGD"}
_PNG_CHUNKS |= {b"gAMA", b"cHRM", b"sRGB", b"sBIT", b"cICP", b"mDCV", b"cLLI"}
_WEBP_CHUNKS = {b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP"}
_WEBP_EXIF_FLAG, _WEBP_XMP_FLAG = 0x08, 0x04
_GIF_APPLICATIONS = (b"NETSCAPE2.0", b"ANIMEXTS1.0", b"ICCRGBG1012")  # looping, and the profile
_EXIF_HEADER = b"Exif\0\0"


def strip_jpeg(content: bytes, exif: bytes) -> bytes:
    segments, offset = [], 2
    while (match := _JPEG_MARKER.search(content, offset)) and match[0][1] != _EOI:
        marker, start = match[0][1], match.end() + 2
        offset = match.end() + max(2, int.from_bytes(content[match.end() : start]))
        payload = content[start:offset]
        if marker == _APP0 and payload.startswith(b"JFIF\0"):
            segments.append(_build_segment(marker, payload[:12] + b"\0\0"))  # no thumbnail
        elif marker == _APP14 and payload.startswith(b"Adobe"):
            segments.append(_build_segment(marker, payload[:12]))  # the colour transform
        elif marker == _SOS:
            scan_end = _JPEG_MARKER.search(content, offset)
            offset = scan_end.start() if scan_end else len(content)
            segments.append(content[match.start() : offset])
        elif 0xC0 <= marker < _APP0 or (marker == _APP2 and payload.startswith(b"ICC_PROFILE\0")):
            segments.append(content[match.start() : offset])
    if exif:
        index = int(segments[0][1] == _APP0)
        segments.insert(index, _build_segment(_APP1, _EXIF_HEADER + exif))
    return b"".join((b"\xff\xd8", *segments, b"\xff\xd9"))


def _build_segment(marker: int, payload: bytes) -> bytes:
    return bytes((0xFF, marker)) + (len(payload) + 2).to_bytes(2) + payload


def strip_png(content: bytes, exif: bytes) -> bytes:
    chunks, offset = [], 8
    while offset < len(content) and (kind := content[offset + 4 : offset + 8]) != b"IEND":
        end = offset + 12 + int.from_bytes(content[offset : offset + 4])
        if kind in _PNG_CHUNKS:
            chunks.append(content[offset:end])
        elif kind == b"iCCP":  # the profile's name is free text
            profile = content[offset + 8 : end - 4].partition(b"\0")[2]
            chunks.append(_build_png_chunk(kind, b"ICC Profile\0" + profile))
        offset = end
    if exif:
        chunks.insert(1, _build_png_chunk(b"eXIf", exif))
    return b"".join((content[:8], *chunks, _build_png_chunk(b"IEND", b"")))


def _build_png_chunk(kind: bytes, payload: bytes) -> bytes:
    return len(payload).to_bytes(4) + kind + payload + zlib.crc32(kind + payload).to_bytes(4)


def strip_webp(content: bytes, exif: bytes) -> bytes:
    end = 8 + int.from_bytes(content[4:8], "little")
    body = bytearray().join(_filter_webp_chunks(content[12:end]))
    if body.startswith(b"VP8X"):
        body[8] &= ~(_WEBP_EXIF_FLAG | _WEBP_XMP_FLAG)
        if exif:
            body[8] |= _WEBP_EXIF_FLAG
            body += _build_riff_chunk(b"EXIF", exif)
    return _build_riff_chunk(b"RIFF", b"WEBP" + body)


def _filter_webp_chunks(body: bytes) -> Iterator[bytes]:
    offset = 0
    while offset < len(body):
        kind = body[offset : offset + 4]
        size = int.from_bytes(body[offset + 4 : offset + 8], "little")
        payload = body[offset + 8 : offset + 8 + size]
        if kind == b"ANMF":  # an animation frame: a 16-byte header, then chunks
            payload = payload[:16] + b"".join(_filter_webp_chunks(payload[16:]))
        if kind in _WEBP_CHUNKS:
            yield _build_riff_chunk(kind, payload)
        offset += 8 + size + size % 2


def _build_riff_chunk(kind: bytes, payload: bytes) -> bytes:
    return kind + len(payload).to_bytes(4, "little") + payload + bytes(len(payload) % 2)


def strip_gif(content: bytes) -> bytes:
    offset = 13 + _get_palette_size(content[10])
    blocks = [content[:offset]]
    while offset < len(content) and (introducer := content[offset]) != ord(";"):
        start = offset
        if introducer == ord(","):  # an image: descriptor, palette and LZW code size
            offset += 11 + _get_palette_size(content[offset + 9])
        elif introducer == ord("!"):  # an extension and its label
            offset += 2
        else:
            offset += 1  # padding, which decoders skip
            continue
        while size := content[offset]:
            offset += 1 + size
        offset += 1
        block = content[start:offset]
        is_application = block.startswith(b"!\xff\x0b") and block[3:14] in _GIF_APPLICATIONS
        if is_application or block.startswith((b",", b"!\xf9")):
            blocks.append(block)
    return b"".join((*blocks, b";"))


def _get_palette_size(flags: int) -> int:
    return 3 * (2 << (flags & 7)) if flags & 0x80 else 0


def strip_tiff(content: bytes) -> bytes:
    """TIFF interleaves metadata with structure, so its pixels are saved again, losslessly."""
    frames = []
    with Image.open(BytesIO(content)) as image:
        options = {key: image.info[key] for key in ("icc_profile", "dpi") if key in image.info}
        for page in ImageSequence.Iterator(image):
            frames.append(ImageOps.exif_transpose(page))
            frames[-1].info = {}
    file = BytesIO()
    frames[0].save(file, "TIFF", append_images=frames[1:], compression="tiff_lzw", **options)
    return file.getvalue()


def build_orientation_exif(content: bytes) -> bytes:
    """Return an EXIF block with only the orientation tag, or nothing for an upright image."""
    with Image.open(BytesIO(content)) as image:
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    if orientation not in range(2, 9):
        return b""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = int(orientation)
    return exif.tobytes().removeprefix(_EXIF_HEADER)
