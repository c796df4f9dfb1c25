"""A Tabletop Simulator saved object, with atlases for its cards and images for its tokens."""

import hashlib
import json
from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import count
from typing import Any

from cardgen.catalog.cards.markup import to_plain_text
from cardgen.catalog.model import Card, Deck, Project
from cardgen.export.atlas import plan_atlases, render_atlas
from cardgen.export.groups import ExportGroup
from cardgen.export.image_set import encode_png
from cardgen.faces.layout import FaceSet
from cardgen.faces.sizes import SIZES
from cardgen.pdf.raster import rasterise_faces
from cardgen_engine.kernel.spec import SHUFFLED_KINDS

OBJECT_NAME = "saved-object.json"
# In Tabletop Simulator's units, at a scale of 1. A card's width follows from its image.
CARD_HEIGHT, TILE_SIDE, BAG_WIDTH = 3.06, 2.0, 3.0
OBJECT_SPACING, ROW_LENGTH = 0.8, 30.0
SQUARE_TILE, ROUND_TILE = 0, 2

Json = dict[str, Any]
UrlResolver = Callable[[str], str]
NamedFile = tuple[str, bytes]
SizedObject = tuple[Json, float, float]  # an object, its width and its depth


def iter_tabletop_files(
    project: Project,
    deck: Deck,
    groups: Sequence[ExportGroup],
    faces: FaceSet,
    resolve_url: UrlResolver,
) -> Iterator[NamedFile]:
    """`resolve_url` maps an image's file name to the URL from which Tabletop Simulator loads it."""
    card_groups = [group for group in groups if group.noun == "card"]
    # The most common cards have the default card size, and all other objects are scaled relative to
    # them.
    reference_size = (
        max(card_groups, key=lambda group: group.copy_count).image_format.size
        if card_groups
        else SIZES["standard"]
    )
    mm_per_unit = reference_size.height / CARD_HEIGHT
    numbers = count(1)
    objects: list[SizedObject] = []
    for group in groups:
        if group.noun == "token":
            objects += yield from _export_tokens(group, faces, resolve_url, mm_per_unit)
        else:
            name = (
                deck.name
                if group.image_format.size == reference_size
                else f"{deck.name}, {group.label}"
            )
            cards = yield from _export_cards(group, faces, resolve_url, mm_per_unit, numbers)
            width, depth = (
                group.image_format.size.width / mm_per_unit,
                group.image_format.size.height / mm_per_unit,
            )
            objects += [(pile, width, depth) for pile in _build_piles(name, group, cards)]
    saved = {
        "SaveName": f"{project.name}: {deck.name}",
        "ObjectStates": list(_arrange_in_rows(objects)),
    }
    yield OBJECT_NAME, (json.dumps(saved, indent=1) + "\n").encode()


def _export_cards(
    group: ExportGroup,
    faces: FaceSet,
    resolve_url: UrlResolver,
    mm_per_unit: float,
    numbers: Iterator[int],
) -> Generator[NamedFile, None, dict[str, Json]]:
    """Yield the atlas files, and return the object for each design by card id."""
    objects = {}
    for atlas, number in zip(plan_atlases(group.cards, faces), numbers, strict=False):
        stems = f"fronts-{number}", f"backs-{number}" if atlas.has_unique_backs else "back"
        fronts, backs = map(
            _name_by_content, stems, render_atlas(atlas, group.image_format.size), strict=False
        )
        yield from (fronts, backs)
        sheet = {
            "FaceURL": resolve_url(fronts[0]),
            "BackURL": resolve_url(backs[0]),
            "NumWidth": atlas.grid_size[0],
            "NumHeight": atlas.grid_size[1],
            "BackIsHidden": True,
            "UniqueBack": atlas.has_unique_backs,
            "Type": 0,
        }
        scale = group.image_format.size.height / mm_per_unit / CARD_HEIGHT
        for cell, card in enumerate(atlas.cards):
            objects[card.id] = _create_object("Card", card, scale, face_down=True) | {
                "CardID": 100 * number + cell,
                "Hands": True,
                "HideWhenFaceDown": True,
                "CustomDeck": {str(number): sheet},
            }
    return objects


def _build_piles(name: str, group: ExportGroup, objects: dict[str, Json]) -> Iterator[Json]:
    """Each class of cards that starts on the table gets its own pile, separate from the shuffled
    one.
    """
    shuffled: list[Json] = []
    piles_by_class: dict[str, list[Json]] = {}
    for card in group.cards:
        kind, title = card.spec.kind, card.card_class.name
        pile = shuffled if kind in SHUFFLED_KINDS else piles_by_class.setdefault(title, [])
        pile += [objects[card.id]] * card.copies
    for title, cards in ((name, shuffled), *piles_by_class.items()):
        if len(cards) == 1:  # Tabletop Simulator has no one-card deck
            yield cards[0]
        elif cards:
            yield {
                "Name": "DeckCustom",
                "Transform": cards[0]["Transform"],
                "Nickname": title,
                "DeckIDs": [card["CardID"] for card in cards],
                "CustomDeck": {n: sheet for c in cards for n, sheet in c["CustomDeck"].items()},
                "ContainedObjects": cards,
            }


def _export_tokens(
    group: ExportGroup, faces: FaceSet, resolve_url: UrlResolver, mm_per_unit: float
) -> Generator[NamedFile, None, list[SizedObject]]:
    """Tokens become tiles, since the other token types have one image for both sides.

    Copies share a bag.
    """
    size, urls = group.image_format.size, {}
    sides = dict.fromkeys(side[c.id] for c in group.cards for side in (faces.fronts, faces.backs))
    for face, image in zip(
        sides, rasterise_faces(sides, group.image_format.pixel_size), strict=True
    ):
        file = _name_by_content("token", encode_png(image))
        urls[face] = resolve_url(file[0])
        yield file
    objects: list[SizedObject] = []
    for card in group.cards:
        tile = _create_object(
            "Custom_Tile", card, min(size.width, size.height) / mm_per_unit / TILE_SIDE
        )
        tile["CustomImage"] = {
            "ImageURL": urls[faces.fronts[card.id]],
            "ImageSecondaryURL": urls[faces.backs[card.id]],
            "CustomTile": {
                "Type": ROUND_TILE if size.disc else SQUARE_TILE,
                "Thickness": 0.1,
                "Stackable": True,
                "Stretch": True,
            },
        }
        if card.copies == 1:
            objects.append((tile, size.width / mm_per_unit, size.height / mm_per_unit))
        elif card.copies:
            bag = _create_object("Bag", card, 1) | {"ContainedObjects": [tile] * card.copies}
            objects.append((bag, BAG_WIDTH, BAG_WIDTH))
    return objects


def _create_object(kind: str, card: Card, scale: float, face_down: bool = False) -> Json:
    position = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    return {
        "Name": kind,
        "Transform": position | {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)},
        "Nickname": card.name,
        "Description": to_plain_text(card.text),
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},  # tints a tile's image
    }


def _arrange_in_rows(objects: Sequence[SizedObject]) -> Iterator[Json]:
    x = z = row_depth = 0.0
    for state, width, depth in objects:
        if x and x + width > ROW_LENGTH:
            x, z, row_depth = 0, z + row_depth + OBJECT_SPACING, 0
        position = {"posX": round(x + width / 2, 2), "posZ": -round(z + depth / 2, 2)}
        yield state | {"Transform": state["Transform"] | position}
        x, row_depth = x + width + OBJECT_SPACING, max(row_depth, depth)


def _name_by_content(stem: str, content: bytes) -> NamedFile:
    # Tabletop Simulator caches by URL indefinitely, so a changed image needs a new name.
    return f"{stem}-{hashlib.sha256(content).hexdigest()[:8]}.png", content
