"""Reads the objects of a PDF that a `SheetCanvas` wrote, so that its forms can be copied into
another.
"""

import os
import re
from collections.abc import Iterable
from typing import BinaryIO, NamedTuple

_TAIL_LENGTH = 64  # bytes at the end of the file that contain the xref offset
_STREAM_KEYWORD = b"\nstream\n"
REFERENCE_PATTERN = re.compile(r"\b(\d+) 0 R\b")
_NAMED_FORM_PATTERN = re.compile(r"/(FormXob\.\S+) (\d+) 0 R")


class PdfObject(NamedTuple):
    head: str  # everything but the stream; references look like "7 0 R"
    start: int = 0  # file offset of the stream
    length: int = 0


def read_objects(file: BinaryIO) -> dict[int, PdfObject]:
    """Return the objects by number. Only one stream is in memory at a time."""
    file.seek(-_TAIL_LENGTH, os.SEEK_END)
    xref_offset = int(file.read().rpartition(b"startxref")[2].split()[0])
    file.seek(xref_offset)
    offsets = [int(start) for start in re.findall(rb"(\d{10}) 00000 n", file.read())]
    objects = {}
    for start, end in zip(sorted(offsets), [*sorted(offsets)[1:], xref_offset], strict=True):
        file.seek(start)
        opening, has_stream, _ = file.read(end - start).partition(_STREAM_KEYWORD)
        if not opening.partition(b"\n")[0].endswith(b" 0 obj"):
            raise ValueError("its table of objects is wrong")
        number, _, head = opening.decode("latin-1").partition(" 0 obj")
        if has_stream:
            length = int(re.findall(r"/Length (\d+)\b(?! 0 R)", head)[0])
            pdf_object = PdfObject(
                " ".join(head.split()), start + len(opening + _STREAM_KEYWORD), length
            )
        else:
            pdf_object = PdfObject(" ".join(head.rpartition("endobj")[0].split()))
        objects[int(number)] = pdf_object
    return objects


def find_page_forms(objects: dict[int, PdfObject]) -> dict[str, int]:
    """The forms that the pages draw, by name."""
    pages = (
        pdf_object.head
        for pdf_object in objects.values()
        if re.search(r"/Type /Page\b", pdf_object.head)
    )
    return {
        name: int(number) for page in pages for name, number in _NAMED_FORM_PATTERN.findall(page)
    }


def collect_dependencies(
    numbers: Iterable[int], objects: dict[int, PdfObject]
) -> dict[int, PdfObject]:
    """Return the objects `numbers` and all that they reference transitively, in file order."""
    visited, pending = set(), list(numbers)
    while pending:
        if (number := pending.pop()) not in visited:
            visited.add(number)
            pending += map(int, REFERENCE_PATTERN.findall(objects[number].head))
    return {number: pdf_object for number, pdf_object in objects.items() if number in visited}
