"""Copies the face forms of an existing PDF into a new one, so that no image is encoded twice.

This uses ReportLab's private API.
"""

from contextlib import suppress
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from cardgen.pdf.objects import (
    REFERENCE_PATTERN,
    PdfObject,
    collect_dependencies,
    find_page_forms,
    read_objects,
)

_FACE_FORM_PREFIX = pdfdoc.xObjectName("f-")  # the rest of the name identifies the content


def copy_face_forms(pdf_canvas: Canvas, source_pdf: BinaryIO) -> None:
    """`source_pdf` must stay open until `pdf_canvas` is saved.

    Faces that it lacks are drawn normally.
    """
    names: dict[int, str] = {}
    objects: dict[int, PdfObject] = {}
    with suppress(ValueError, LookupError):  # another program has rewritten the file
        all_objects = read_objects(source_pdf)
        faces = {
            n: name
            for name, n in find_page_forms(all_objects).items()
            if name.startswith(_FACE_FORM_PREFIX)
        }
        objects = collect_dependencies(faces, all_objects)
        names = {number: f"borrowed{number}" for number in objects} | faces
    canvas: Any = pdf_canvas
    for number, pdf_object in objects.items():
        canvas._doc.Reference(
            _CopiedObject(pdf_object, names, source_pdf, canvas._filename), names[number]
        )


class _CopiedObject(pdfdoc.PDFObject):
    def __init__(
        self, original: PdfObject, names: dict[int, str], source: BinaryIO, output: BinaryIO
    ) -> None:
        self._original, self._names, self._source, self._output = original, names, source, output

    def format(self, document: Any) -> Any:
        accumulator, original = document.__accum__, self._original
        self._output.writelines(accumulator.strings)  # avoids buffering the whole file
        accumulator.strings.clear()

        def renumber_reference(match: Any) -> str:
            return "{} {} R".format(
                *document.idToObjectNumberAndVersion[self._names[int(match[1])]]
            )

        head = REFERENCE_PATTERN.sub(renumber_reference, original.head).encode("latin-1")
        if not original.start:
            return head
        self._source.seek(original.start)
        return b"%b\nstream\n%b\nendstream" % (head, self._source.read(original.length))
