"""The files from which the deck builder assembles a PDF: an index, and bundles of the PDF's
streams.

They are scripts, since fetch fails from file://. They are in the downloads directory, which the
service worker does not precache.
"""

import base64
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from tempfile import TemporaryFile
from typing import BinaryIO

from cardgen.catalog.model import Deck, Project
from cardgen.core.artifacts import collect_files
from cardgen.core.diagnostics import Diagnostic
from cardgen.faces.layout import FaceSet
from cardgen.pdf.objects import PdfObject
from cardgen.sheets.print_kit import build_print_kit
from cardgen.site.assets import encode_data_script
from cardgen.site.builder.kit_faces import KitFaces, lay_out_kit_faces, warn_oversized_packs
from cardgen.site.builder.print_plan import PrintPlan
from cardgen.site.urls import DOWNLOADS_DIRECTORY

KIT_URL_PREFIX = f"{DOWNLOADS_DIRECTORY}kit."  # no deck's id has a dot
KIT_INDEX = f"{KIT_URL_PREFIX}js"

_BUNDLE_BYTES = 1_000_000


@dataclass
class PrintKit:
    """Faces are laid out and drawn lazily."""

    project: Project
    decks: Sequence[Deck]
    plan: PrintPlan
    sized_project: Project
    existing_faces: FaceSet

    @cached_property
    def _faces(self) -> KitFaces:
        sizes = list(self.plan.by_size)
        return lay_out_kit_faces(
            self.project, self.decks, sizes, self.sized_project, self.existing_faces
        )

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(warn_oversized_packs(self.project, self._faces))

    @cached_property
    def cached_files(self) -> Mapping[str, bytes]:
        """For the preview server, which serves one file at a time."""
        return collect_files(self.iter_files())

    def iter_files(self) -> Iterator[tuple[str, bytes]]:
        plan, cards = self.plan, self.project.cards
        requested_faces = {
            (size, deck, id): [(face, plan.by_size[size][cards[id].size]) for face in sides or ()]
            for (size, deck), variant_sides in self._faces.sides.items()
            for id, sides in variant_sides.items()
        }
        faces = (pair for pairs in requested_faces.values() for pair in pairs)
        objects: dict[int, tuple[object, ...]] = {}
        bundles: list[str] = []
        with TemporaryFile() as file:
            kit = build_print_kit(self.project, faces, plan.pieces, plan.papers, file)
            for content, offsets in _iter_stream_bundles(kit.objects, file):
                for number, start in offsets.items():
                    pdf_object = kit.objects[number]
                    objects[number] = pdf_object.head, len(bundles), start, pdf_object.length
                # Named by its content, so that no cache can mix two versions of the site.
                bundles.append(f"{KIT_URL_PREFIX}{hashlib.sha256(content).hexdigest()[:12]}.js")
                yield (
                    bundles[-1],
                    encode_data_script("kitBundle", base64.b64encode(content).decode()),
                )
        sides: dict[str, dict[str, dict[str, list[int]]]] = {}
        for (size, deck, id), pairs in requested_faces.items():
            sides.setdefault(size, {}).setdefault(deck, {})[id] = [kit.faces[p] for p in pairs]
        index = {
            "sides": sides,
            "heavy": self._faces.oversized_packs,
            "version": plan.version,
            "papers": kit.papers,
            "numerals": kit.numerals,
            "parts": kit.parts,
            "forms": kit.forms,
            "objects": objects,
            "bundles": bundles,
        }
        yield KIT_INDEX, encode_data_script("kit", index)


def _iter_stream_bundles(
    objects: Mapping[int, PdfObject], file: BinaryIO
) -> Iterator[tuple[bytes, dict[int, int]]]:
    """Concatenated streams, with the offset of each.

    Images are bundled separately, as few custom decks need them all.
    """
    for is_image_bundle in (False, True):
        content, offsets = bytearray(), {}
        for number, pdf_object in objects.items():
            if ("/Subtype /Image" in pdf_object.head) == is_image_bundle:
                offsets[number] = len(content)
                file.seek(pdf_object.start)
                content += file.read(pdf_object.length)
                if len(content) >= _BUNDLE_BYTES:
                    yield bytes(content), offsets
                    content, offsets = bytearray(), {}
        if offsets:
            yield bytes(content), offsets
