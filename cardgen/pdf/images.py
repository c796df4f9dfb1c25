"""Image XObjects in a ReportLab PDF.

Each image is stored once, and spooled to disk until the PDF is saved.

ReportLab's default keeps every image's pixels in memory, and then three copies of the whole file.
"""

import hashlib
import math
import weakref
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from cardgen.core import progress
from cardgen.core.cache import get_or_compute
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.faces.artwork import encoding
from cardgen.faces.artwork.bitmaps import ORIENTATION_MATRICES
from cardgen.faces.artwork.encoding import EncodedImage
from cardgen.faces.marks import Picture, Source

_MAX_MEMORY_BYTES = 32_000_000
_STEPS_PER_DOUBLING = 8  # widths within one step share a stored image
_COLOUR_SPACES = {"RGB": "DeviceRGB", "L": "DeviceGray", "CMYK": "DeviceCMYK"}


def draw_image(canvas: Canvas, mark: Picture, dpi: float | None) -> None:
    """Draw `mark` on the unit square.

    Pass `dpi` only for a PDF that is written to be rasterised.
    """
    name, orientation = _get_image_store(canvas).get_or_add(mark, dpi)
    if orientation == 1:
        canvas.doForm(name)
        return
    a, b, c, d, e, f = ORIENTATION_MATRICES[orientation]
    canvas.saveState()
    canvas.transform(a, -b, -c, d, c + e, 1 - d - f)  # the same transform with y upwards
    canvas.doForm(name)
    canvas.restoreState()


def store_image(canvas: Canvas, image: EncodedImage) -> str:
    """Store an encoded image and return its name, which `canvas.doForm` draws on
    the unit square.
    """
    return _get_image_store(canvas).add_image(image)


def _get_image_store(canvas: Canvas) -> _ImageStore:
    if canvas not in _image_stores:
        _image_stores[canvas] = _ImageStore(canvas)
    return _image_stores[canvas]


class _ImageStore:
    def __init__(self, canvas: Any) -> None:
        self._document, self._output = weakref.proxy(canvas._doc), canvas._filename
        self._names: dict[tuple[Source, float, bool, float | None], tuple[str, int]] = {}
        self._spool = SpooledTemporaryFile(_MAX_MEMORY_BYTES)  # noqa: SIM115
        self._unwritten_count = 0
        weakref.finalize(canvas, self._spool.close)

    def get_or_add(self, mark: Picture, dpi: float | None) -> tuple[str, int]:
        """Return the image's XObject name and its EXIF orientation."""
        box, aspect_ratio = mark.box, mark.source.width / mark.source.height
        # It may be stretched along either axis.
        width = max(box.width, box.height * aspect_ratio, 1)
        steps = math.ceil(math.log2(width / 72) * _STEPS_PER_DOUBLING)
        key = source, width_inches, washed, _ = (
            mark.source,
            2 ** (steps / _STEPS_PER_DOUBLING),
            mark.washed,
            dpi,
        )
        if key not in self._names:
            try:
                if dpi:
                    encoded = encoding.encode_for_raster(source, width_inches * dpi, washed)
                else:
                    encode = partial(encoding.encode_for_print, source, width_inches, washed)
                    encoded = get_or_compute(("print", key), encode)
                    progress.report_progress("Placing pictures", len(self._names) + 1)
            except (OSError, ValueError, SyntaxError) as error:
                message = f"cannot draw this picture: {error}"
                raise InputError(Diagnostic(message, SourceLocation(source.file))) from None
            self._names[key] = self.add_image(encoded), encoded.orientation
        return self._names[key]

    def add_image(self, image: EncodedImage) -> str:
        mask = self.add_image(image.mask) if image.mask else ""
        digest = hashlib.sha256(image.content)
        digest.update(f"{image.size}{image.mode}{mask}".encode())
        name = f"a-{digest.hexdigest()[:16]}"
        if not self._document.hasForm(name):
            entries: dict[str, Any] = {
                "Type": "/XObject",
                "Subtype": "/Image",
                "Width": image.size[0],
                "Height": image.size[1],
                "BitsPerComponent": 8,
                "ColorSpace": f"/{_COLOUR_SPACES[image.mode]}",
            }
            if image.filter:
                entries["Filter"] = f"/{image.filter}"
            if mask:
                entries["SMask"] = pdfdoc.PDFObjectReference(pdfdoc.xObjectName(mask))
            stored_image = _StoredImage(
                self, entries, self._spool.tell(), self._spool.write(image.content)
            )
            self._document.Reference(stored_image, pdfdoc.xObjectName(name))
            self._unwritten_count += 1
        return name

    def read_content(self, start: int, length: int) -> bytes:
        self._spool.seek(start)
        content = self._spool.read(length)
        self._unwritten_count -= 1
        if not self._unwritten_count:
            self._spool.close()  # the canvas may be garbage-collected much later
        return content

    def enable_streaming(self, accumulator: Any) -> None:
        """Make ReportLab's `accumulator` write each chunk to the output file instead of buffering
        it.
        """
        self._output.writelines(accumulator.strings)
        accumulator.strings.clear()
        accumulator.write = self._output.write


class _StoredImage(pdfdoc.PDFObject):
    def __init__(
        self, store: _ImageStore, entries: dict[str, Any], start: int, length: int
    ) -> None:
        self._store, self._entries, self._extent = store, entries, (start, length)

    def format(self, document: Any) -> Any:
        self._store.enable_streaming(document.__accum__)
        content = self._store.read_content(*self._extent)
        return pdfdoc.PDFStream(pdfdoc.PDFDictionary(self._entries), content, []).format(document)


_image_stores: weakref.WeakKeyDictionary[Canvas, _ImageStore] = weakref.WeakKeyDictionary()
