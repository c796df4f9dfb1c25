"""Every face that the builder may print: at each deck's size, and as each deck adjusts it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from cardgen.catalog.decks.builder import deck_from_data
from cardgen.catalog.model import NO_GAME, Card, Deck, Project
from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.core.formatting import format_truncated_list
from cardgen.faces.artwork.encoding import BYTES_PER_SQUARE_INCH, JPEG_BUDGET_FACTOR
from cardgen.faces.layout import FaceSet, lay_out_cards
from cardgen.faces.marks import Face, Picture, Source
from cardgen.faces.sizes import parse_size

Sides = tuple[Face, Face]
Variant = tuple[str, str]  # a deck's size, and the deck that adjusts the card, or ""


@dataclass
class KitFaces:
    # None: does not fit.
    sides: dict[Variant, dict[str, Sides | None]] = field(default_factory=dict)
    # Omitted, as their images exceed the size limit.
    oversized_packs: list[str] = field(default_factory=list)


def lay_out_kit_faces(
    project: Project,
    decks: Sequence[Deck],
    sizes: Sequence[str],
    sized_project: Project,
    existing_faces: FaceSet,
) -> KitFaces:
    """`existing_faces` are those of `sized_project`, which is the project with each card at one
    size.
    """
    result = KitFaces()
    adjusted = {deck.id: _list_adjusted_cards(project, deck) for deck in decks if deck.adjust}
    for size in sizes:
        is_default_size = parse_size(size) == existing_faces.size
        reused: dict[str, Sides | None] = {
            id: (existing_faces.fronts[id], existing_faces.backs[id])
            for id, card in project.cards.items()
            if sized_project.cards[id].size == card.size and (card.size or is_default_size)
        }
        pending = [card for id, card in project.cards.items() if id not in reused]
        result.sides[size, ""] = reused | _try_lay_out(project, pending, size)
        for deck_id, cards in adjusted.items():
            result.sides[size, deck_id] = _try_lay_out(project, cards, size)
    _remove_oversized_packs(project, result)
    return result


def warn_oversized_packs(project: Project, faces: KitFaces) -> Iterator[Diagnostic]:
    if faces.oversized_packs:
        message = (
            "the site's deck builder cannot print "
            f"{format_truncated_list(faces.oversized_packs, 6)}, as it holds at most "
            f"{limits.MAX_SITE_PRINT_BYTES // 1_000_000} MB of pictures; players get those cards "
            "from the decks that you build"
        )
        yield Diagnostic(message, subject=project.name, level="warning")


def _list_adjusted_cards(project: Project, deck: Deck) -> list[Card]:
    """Includes cards that the deck lacks, such as the same card in a colour that a
    visitor may add.
    """
    named = [card for card in project.cards.values() if {card.id, card.family} & deck.adjust.keys()]
    copies = dict.fromkeys(project.cards, 0) | {card.id: 1 for card in named}
    deck_settings = {"game": NO_GAME, "packs": list(project.packs), "adjust": deck.adjust}
    cards = deck.cards
    with suppress(InputError):
        cards = deck_from_data(project, deck.id, deck_settings | {"copies": copies}).cards
    return [card for card in cards if card.adjusted]


def _try_lay_out(project: Project, cards: Sequence[Card], size: str) -> dict[str, Sides | None]:
    """None for a card that does not fit `size`, which is allowed if no deck prints
    it at that size.
    """
    if not cards:
        return {}
    try:
        faces = lay_out_cards(project, cards, parse_size(size))
    except InputError:
        if len(cards) == 1:
            return {cards[0].id: None}
        return {id: v for card in cards for id, v in _try_lay_out(project, [card], size).items()}
    return {card.id: (faces.fronts[card.id], faces.backs[card.id]) for card in cards}


def _remove_oversized_packs(project: Project, faces: KitFaces) -> None:
    """Sizes are estimated before any image is decoded, so an omitted pack costs nothing."""
    image_bytes: dict[tuple[Source, int], float] = {}
    for pack in project.packs.values():
        ids = [card.id for card in pack.cards]
        sides = (
            variant_sides.get(id) or () for variant_sides in faces.sides.values() for id in ids
        )
        images = (image for pair in sides for face in pair for image in face.images)
        extended_bytes = image_bytes | {
            (image.source, round(image.box.width)): _estimate_image_bytes(image) for image in images
        }
        if sum(extended_bytes.values()) <= limits.MAX_SITE_PRINT_BYTES:
            image_bytes = extended_bytes
            continue
        faces.oversized_packs.append(pack.id)
        for variant_sides in faces.sides.values():
            for id in ids:
                variant_sides.pop(id, None)


def _estimate_image_bytes(image: Picture) -> float:
    """The approximate size of `image` in a PDF."""
    estimate = BYTES_PER_SQUARE_INCH * image.box.width * image.box.height / 72**2
    stored = image.source.file.stat().st_size
    return (
        stored
        if stored <= estimate * JPEG_BUDGET_FACTOR and not image.source.is_vector
        else estimate
    )
