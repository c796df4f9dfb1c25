"""Images with planted metadata, and a search of every encoding that outputs use."""

import base64
import re
import zipfile
import zlib
from contextlib import suppress
from io import BytesIO
from random import Random

import pypdfium2
from PIL import ExifTags, Image, PngImagePlugin
from pypdf import PdfReader
from pypdf.generic import StreamObject

COLOURS = ((220, 30, 30), (30, 200, 30), (30, 30, 220), (230, 220, 30))
XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/">SECRET_XMP</x:xmpmeta>'


def create_quadrants(size=(480, 320)):
    image = Image.new("RGB", (2, 2))
    image.putdata(COLOURS)
    return image.resize(size, Image.Resampling.NEAREST)


def create_noise(size):
    return Image.frombytes("RGB", size, Random(1).randbytes(size[0] * size[1] * 3))


def build_segment(marker, payload):
    return bytes((0xFF, marker)) + (len(payload) + 2).to_bytes(2) + payload


def encode_with_metadata(image, kind, orientation=1, **options):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "SECRET_ARTIST"
    exif[ExifTags.Base.Orientation] = orientation
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "SECRET_GPS"
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "SECRET_TEXT")
    text.add_itxt("Comment", "SECRET_COMPRESSED", zip=True)
    text.add(b"prVt", b"SECRET_PRIVATE", after_idat=True)
    file = BytesIO()
    image.save(
        file, kind, exif=exif.tobytes(), xmp=XMP, comment=b"SECRET_COMMENT", pnginfo=text, **options
    )
    content = file.getvalue()
    if kind == "JPEG":
        thumbnail = build_segment(0xE0, b"JFXX\0\x10\xff\xd8\xff\xdaSECRET_THUMBNAIL\xff\xd9")
        iptc = build_segment(0xED, b"Photoshop 3.0\0SECRET_IPTC")
        vendor = build_segment(0xE2, b"FPXR\0SECRET_VENDOR")
        head, marker, tail = content[2:].rpartition(b"\xff\xda")
        late_comment = build_segment(0xFE, b"SECRET_BEFORE_LAST_SCAN")
        content = content[:2] + thumbnail + iptc + vendor + head + late_comment + marker + tail
    return content + b"SECRET_TRAILER" * (kind in ("JPEG", "PNG", "GIF", "WEBP"))


def build_data_url(content, kind="jpeg"):
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def build_svg_with_metadata():
    photo = build_data_url(encode_with_metadata(create_quadrants(), "JPEG"))
    return f"""<?xml version="1.0"?><!-- SECRET_GENERATOR --><?editor SECRET_INSTRUCTION?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 xmlns:e="http://www.inkscape.org/namespaces/inkscape" e:export-filename="/home/SECRET_PATH.png"
 width="480" height="320" viewBox="0 0 480 320"><title>SECRET_TITLE</title><desc>SECRET_DESC</desc>
<metadata>SECRET_METADATA</metadata><e:view name="SECRET_VIEW"/>
<style>/* SECRET_CSS */ circle {{ fill: #fff }}</style>
<g data-name="SECRET_LAYER"><image width="480" height="320" xlink:href="{photo}"/></g>
<circle cx="240" cy="160" r="50"/></svg>""".encode()


def unpack_content(content):
    """Yield `content` and, recursively, all that is compressed or base64-encoded in it."""
    yield content
    if content.startswith(b"%PDF"):
        reader = PdfReader(BytesIO(content))
        for number in (*reader.xref[0], *reader.xref_objStm):
            item = reader.get_object(number)
            yield item.get_data() if isinstance(item, StreamObject) else repr(item).encode()
        for page in pypdfium2.PdfDocument(content):
            yield page.get_textpage().get_text_range().encode()
    elif content.startswith(b"PK\3\4"):
        with zipfile.ZipFile(BytesIO(content)) as archive:
            for name in archive.namelist():
                yield from unpack_content(archive.read(name))
    elif content.startswith(b"\x89PNG"):
        with Image.open(BytesIO(content)) as image:
            yield repr(image.text).encode()
    else:
        for match in re.finditer(rb"[A-Za-z0-9+/]{100,}", content):
            with suppress(ValueError):
                yield from unpack_content(base64.b64decode(match[0] + b"=="))
        for match in re.finditer(rb"stream\r?\n", content):  # the print kit's PDF objects
            with suppress(zlib.error):
                yield zlib.decompressobj().decompress(content[match.end() :])


def find_secrets(directory, pattern=rb"(?i)SECRET[_-][A-Z_]+"):
    """Return the matches of `pattern` by file name."""
    files = [file for file in directory.rglob("*") if file.is_file()]
    assert files
    matches = {
        file.relative_to(directory).as_posix(): {
            match
            for part in unpack_content(file.read_bytes())
            for match in re.findall(pattern, part)
        }
        for file in files
    }
    return {name: secrets for name, secrets in matches.items() if secrets}


def write_inputs(directory, files):
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content.encode() if isinstance(content, str) else content)
