"""`strip_metadata`, which every image file passes through before its bytes reach an output."""

import base64
import re
import warnings
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image, UnidentifiedImageError

from cardgen.core.sanitize import heif, rasters
from cardgen.core.sanitize.comments import strip_css_comments

_EXIF_FORMATS = {  # by signature; these store their orientation in EXIF
    rb"\xff\xd8\xff": rasters.strip_jpeg,
    rb"\x89PNG\r\n\x1a\n": rasters.strip_png,
    rb"RIFF....WEBP": rasters.strip_webp,
}
_OTHER_FORMATS = {
    rb"GIF8[79]a": rasters.strip_gif,
    rb"II[*+]\0|MM\0[*+]": rasters.strip_tiff,
    rb"....ftyp(?:avi[fs]|hei[cxms]|hev[cx]|m[is]f1)": heif.strip_heif,
}
_DECODING_ERRORS = (OSError, SyntaxError, ValueError, EOFError, LookupError, RecursionError)
# The payload may be wrapped over lines. One that a template expression completes is not matched.
_BASE64_URL = re.compile(
    r"(?i)data:[\w/+.;=-]{0,100};base64,[\w+/=%]++"
    r"(?:(?:\s++[\w+/=%]++)++(?=\s*[\"')]))?(?!\{)"
)
_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_RENDERED_NAMESPACES = {"", _SVG, _XLINK, "http://www.w3.org/XML/1998/namespace"}
_RENDERED_NAMESPACES |= {"http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML"}
_METADATA_ELEMENTS = ("metadata", "title", "desc")
_EDITOR_ATTRIBUTES = ("data-name", "content")  # Illustrator's layer names; draw.io's source

ElementTree.register_namespace("xlink", _XLINK)


def strip_metadata(content: bytes, *, is_svg: bool = False, keep_orientation: bool = True) -> bytes:
    """Return the image with only its pixels, colour information and orientation.

    A raster format is recognised by its signature, whatever the file is called. Other content is
    returned unchanged unless `is_svg`. `keep_orientation=False` is for a caller that applies the
    orientation itself. Raises ValueError if the image cannot be parsed.
    """
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of malformed EXIF
            for signature, rewrite in _EXIF_FORMATS.items():
                if re.match(signature, content, re.DOTALL):
                    exif = rasters.build_orientation_exif(content) if keep_orientation else b""
                    return rewrite(content, exif)
            for signature, strip in _OTHER_FORMATS.items():
                if re.match(signature, content, re.DOTALL):
                    return strip(content)
        return _strip_svg(content) if is_svg else content
    except Image.DecompressionBombError:
        raise ValueError("the image has too many pixels") from None
    except UnidentifiedImageError:
        raise ValueError("the image's header is damaged") from None
    except _DECODING_ERRORS as error:
        raise ValueError(f"the image is damaged: {error}") from None


def strip_data_url(url: str) -> str:
    """Apply `strip_metadata` to the content of one `data:` URL."""
    header, _, payload = url.partition(",")
    content = unquote_to_bytes(payload)
    if header.lower().endswith(";base64"):
        content, header = base64.b64decode(content + b"=="), header[: -len(";base64")]
    stripped = strip_metadata(content, is_svg="svg" in header.lower())
    return url if stripped == content else f"{header};base64,{base64.b64encode(stripped).decode()}"


def strip_embedded_images(text: str) -> str:
    """Apply `strip_metadata` to every base64 `data:` URL in HTML or CSS."""
    return _BASE64_URL.sub(lambda match: strip_data_url(match[0]), text)


def _strip_svg(content: bytes) -> bytes:
    """The parser itself drops comments, processing instructions and the doctype."""
    root = ElementTree.fromstring(content.lstrip())
    _strip_element(root)
    root.set("xmlns", _SVG)
    return ElementTree.tostring(root, "unicode").encode()


def _strip_element(element: Element) -> None:
    element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    for name, value in list(element.attrib.items()):
        if not _is_rendered(name) or name in _EDITOR_ATTRIBUTES:
            del element.attrib[name]
        elif value.lstrip().startswith("data:"):
            element.set(name, strip_data_url(value.strip()))
        elif name == "style":
            element.set(name, strip_embedded_images(strip_css_comments(value)))
    if element.tag == "style":
        element.text = strip_embedded_images(strip_css_comments(element.text or ""))
    children: list[Element] = []
    for child in element:
        if _is_rendered(child.tag) and child.tag.rpartition("}")[2] not in _METADATA_ELEMENTS:
            _strip_element(child)
            children.append(child)
        elif children:  # the text after a removed element belongs to its parent
            children[-1].tail = (children[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    element[:] = children


def _is_rendered(qualified_name: str) -> bool:
    return qualified_name.rpartition("}")[0].removeprefix("{") in _RENDERED_NAMESPACES
