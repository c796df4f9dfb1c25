"""Card thumbnails to embed in a report."""

from base64 import b64encode
from collections.abc import Collection
from dataclasses import replace

from cardgen.catalog import Deck, Project
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.faces.layout import lay_out_cards
from cardgen.faces.sizes import parse_size
from cardgen.pdf.raster import compute_image_size, render_thumbnails

DEFAULT_THUMBNAIL_WIDTH = 168  # pixels: twice the largest size at which the playtest shows a card


def render_card_thumbnails(
    project: Project,
    deck: Deck,
    ids: Collection[str],
    page_name: str,
    pixel_width: int = DEFAULT_THUMBNAIL_WIDTH,
) -> tuple[dict[str, dict[str, object]], tuple[Diagnostic, ...]]:
    """A layout error gives a warning and no thumbnails, so that the statistics are
    still reported.
    """
    cards = [card for card in deck.cards if card.id in ids]
    try:
        faces = lay_out_cards(project, cards, parse_size(deck.size))
    except InputError as error:
        first = error.diagnostics[0]
        message = f"{page_name} has no pictures until 'cardgen check' passes: {first.message}"
        return {}, (replace(first, message=message, level="warning"),)
    images = render_thumbnails(faces.fronts.values(), pixel_width)
    width, height = compute_image_size(faces.size, pixel_width)
    return {
        card.id: {
            "name": card.name,
            "width": width,
            "height": height,
            "source": "data:image/jpeg;base64,"
            + b64encode(images[faces.fronts[card.id].digest]).decode(),
        }
        for card in cards
    }, ()
