"""An existing print that still matches the whole deck, and the same cards imposed on another paper
size.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from cardgen.catalog.model import Deck, Project
from cardgen.core.diagnostics import InputError
from cardgen.faces.layout import FaceSet, lay_out_cards
from cardgen.faces.sizes import parse_size
from cardgen.sheets.cards import PDF_NAME, impose_copies
from cardgen.sheets.imposition.layouts import ImposedPage
from cardgen.sheets.manifest.records import (
    MANIFEST_NAME,
    Manifest,
    build_inventory,
    compute_print_code,
    read_manifest,
)
from cardgen.sheets.manifest.selection import list_copies
from cardgen.sheets.options import PrintOptions
from cardgen.sheets.renderer import draw_pages
from cardgen.sheets.titles import format_deck_title


@dataclass(frozen=True)
class CurrentPrint:
    project: Project
    deck: Deck
    manifest: Manifest
    code: str
    faces: FaceSet
    pdf: Path


def load_current_print(project: Project, deck: Deck, directory: Path) -> CurrentPrint | None:
    try:
        manifest, manifest_content = read_manifest(directory / MANIFEST_NAME)
        printed_metadata = manifest.project, manifest.version, manifest.deck_name, manifest.language
        current_metadata = project.name, project.version, deck.name, project.language.code
        is_resized = parse_size(deck.size) not in map(
            parse_size, (manifest.size, manifest.deck_size)
        )
        if manifest.only or manifest.since or printed_metadata != current_metadata or is_resized:
            return None
        faces = lay_out_cards(project, deck.cards, parse_size(manifest.size), manifest.low_ink)
    except InputError:
        return None
    if manifest.inventory != build_inventory(deck, faces):
        return None
    return CurrentPrint(
        project, deck, manifest, compute_print_code(manifest_content), faces, directory / PDF_NAME
    )


class Reimposition:
    """The same cards on `paper`. It has the first print's code, and no back offset."""

    def __init__(self, original: CurrentPrint, paper: str) -> None:
        """Raises InputError if the cards do not fit `paper`."""
        manifest, self._first = original.manifest, original
        is_for_shop = manifest.layout == "single"
        self.options = PrintOptions(
            paper=paper,
            layout=PrintOptions.layout if is_for_shop else manifest.layout,
            flip=manifest.flip,
            bleed=0 if is_for_shop else manifest.bleed,
            back_offset="0,0",
        )
        copies = [copy for card in original.deck.cards for copy in list_copies(card)]
        self.pages: list[ImposedPage] = impose_copies(
            original.project, copies, self.options, original.faces, []
        )[0]

    def draw(self, file: BinaryIO) -> None:
        original = self._first
        title = format_deck_title(original.project, original.deck, [])
        with original.pdf.open("rb") as pdf:
            source_pdf = None if original.manifest.layout == "single" else pdf  # it may be in CMYK
            draw_pages(
                original.project,
                self.pages,
                original.faces,
                self.options,
                title,
                original.code,
                file,
                source_pdf,
            )
