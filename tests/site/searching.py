"""Search every byte of a directory for strings, through each encoding that a site uses."""

import base64
import binascii
import html
import io
import re
import zipfile
import zlib
from contextlib import closing, suppress
from urllib.parse import unquote_to_bytes

import pypdfium2

_PDF_STREAM = re.compile(rb"stream\r?\n(.*?)endstream", re.DOTALL)
_BASE64 = re.compile(rb"[A-Za-z0-9+/]{64,}={0,2}")
_JSON_ESCAPE = re.compile(rb"\\u00([0-7][0-9a-fA-F])")
_ZLIB_HEADER = re.compile(rb"\x78[\x01\x5e\x9c\xda]")


def find_strings(directory, strings):
    """Map each string that occurs, in any letter case, to the files that have it."""
    patterns = {
        string: [string.lower().encode(codec) for codec in ("utf-8", "utf-16-le", "utf-16-be")]
        for string in strings
    }
    matches = {}
    for path in sorted(directory.rglob("*")):
        name = path.relative_to(directory).as_posix()
        layers = [name.encode(), *(decode_layers(path.read_bytes()) if path.is_file() else ())]
        content = b"\n".join(layers).lower()
        for string, encodings in patterns.items():
            if any(encoded in content for encoded in encodings):
                matches.setdefault(string, []).append(name)
    return matches


def decode_layers(content, depth=3):
    """The bytes themselves, and everything that is encoded or compressed in them."""
    yield content
    if depth:
        for inner in _decode_once(content):
            if inner != content:
                yield from decode_layers(inner, depth - 1)


def _decode_once(content):
    if content.startswith(b"%PDF"):
        with closing(pypdfium2.PdfDocument(content)) as document:
            for page in document:
                yield page.get_textpage().get_text_range().encode(errors="replace")
        for stream in _PDF_STREAM.findall(content):
            if stream.rstrip().endswith(b"~>"):
                with suppress(ValueError):
                    yield base64.a85decode(stream.strip(), adobe=True)
    if content.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            yield from (archive.read(name) for name in archive.namelist())
    # PDF streams, the print kit's concatenated streams, PNG chunks and WOFF tables.
    for header in _ZLIB_HEADER.finditer(content):
        with suppress(zlib.error):
            yield zlib.decompressobj().decompress(memoryview(content)[header.start() :])
    for encoded in _BASE64.findall(content):
        with suppress(binascii.Error):
            yield base64.b64decode(encoded)
    with suppress(UnicodeDecodeError):
        text = html.unescape(content.decode()).replace("\N{SOFT HYPHEN}", "")
        unescaped = _JSON_ESCAPE.sub(lambda match: bytes([int(match[1], 16)]), text.encode())
        yield unquote_to_bytes(_BASE64.sub(b"", unescaped))
