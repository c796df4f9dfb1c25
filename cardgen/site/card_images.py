"""A cache of card images. When it is reused, only the changed cards are laid out and rendered."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.catalog.model import Project
from cardgen.faces.frames.sides import build_back_spec, build_front_spec
from cardgen.faces.layout import FaceSet, lay_out_cards
from cardgen.faces.marks import Face
from cardgen.pdf.raster import render_thumbnails

IMAGE_WIDTH = 400


class CardImageCache:
    def __init__(self) -> None:
        self._layouts: dict[object, tuple[Face, Face]] = {}
        self._jpegs: dict[Face, bytes] = {}
        self.last_rendered_count = 0  # cache misses in the last call to render_images

    def invalidate_layouts(self) -> None:
        """Call this when a frame, a font, an icon or an image may have changed."""
        self._layouts = {}

    def lay_out_faces(self, project: Project) -> FaceSet:
        keys = {
            id: (
                build_front_spec(card, project),
                build_back_spec(card, project),
                card.size,
                project.size,
                project.fonts,
            )
            for id, card in project.cards.items()
        }
        pending = [project.cards[id] for id, key in keys.items() if key not in self._layouts]
        new_faces = lay_out_cards(project, pending)
        sides = {
            id: self._layouts.get(key) or (new_faces.fronts[id], new_faces.backs[id])
            for id, key in keys.items()
        }
        # A layout that produced a diagnostic is not cached, so that the diagnostic is reported on
        # every run.
        locations = {
            p
            for card in pending
            for p in (card.location, *(location for _, location in card.cells))
        }
        all_on_cards = {diagnostic.location for diagnostic in new_faces.diagnostics} <= locations
        cacheable_ids = (id for id in project.cards if id not in new_faces.diagnosed_card_ids)
        self._layouts = {keys[id]: sides[id] for id in cacheable_ids if all_on_cards}
        fronts = {id: front for id, (front, _) in sides.items()}
        return replace(
            new_faces, fronts=fronts, backs={id: back for id, (_, back) in sides.items()}
        )

    def render_images(self, faces: Mapping[str, Face]) -> dict[str, bytes]:
        new = [face for face in dict.fromkeys(faces.values()) if face not in self._jpegs]
        rendered = render_thumbnails(new, IMAGE_WIDTH, full_chroma=False)
        jpegs = self._jpegs | {face: rendered[face.digest] for face in new}
        self._jpegs = {face: jpegs[face] for face in faces.values()}
        self.last_rendered_count = len(new)
        return {url: jpegs[face] for url, face in faces.items()}
