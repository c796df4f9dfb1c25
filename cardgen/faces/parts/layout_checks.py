"""Checks for content that a layout omitted, and attribution of an error to a spreadsheet cell."""

import re
from collections.abc import Iterable, Iterator, Mapping

from cardgen.catalog.cards import markup
from cardgen.catalog.model import Card
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.faces.frames.frame_files import Frame
from cardgen.faces.frames.sides import SideSpec
from cardgen.faces.marks import Face, Picture
from cardgen.faces.parts.context import LayoutContext


def check_omitted_content(side: SideSpec, frame: Frame, surface: LayoutContext) -> list[str]:
    """Return a warning for the card's art and for its text if the frame does not print them."""
    missing = []
    drawn_sources = (mark.source for mark in surface.marks if isinstance(mark, Picture))
    if surface.art and surface.art[1] not in drawn_sources:
        missing.append("art")
    if side.card_values.text and not surface.contains_text(side.card_values.text):
        missing.append("text")
    return [
        f"frame '{frame.name}' leaves no room for its {content_kind}" for content_kind in missing
    ]


def check_omitted_fields(side: SideSpec, frame: Frame, surface: LayoutContext) -> list[Diagnostic]:
    printed = markup.to_plain_text(" ".join(surface.texts)) if side.shown else ""
    return [
        Diagnostic(
            f"frame '{frame.name}' has no place for the shown field '{item.field}'; place it, or "
            "extend the plain frame, or take it out of `show`",
            level="warning",
        )
        for item in side.shown or ()
        if (item.label if item.form == "tag" else markup.to_plain_text(item.value)) not in printed
        and item.value not in printed
        and not (item.form == "type" and surface.scope.size.is_token)  # its colour shows the type
    ]


def check_identical_tokens(
    cards: Iterable[Card], fronts: Mapping[str, Face]
) -> Iterator[Diagnostic]:
    """Warn of different tokens that have identical faces because a small token omits its name."""
    first_by_face: dict[Face, Card] = {}
    for card in (card for card in cards if fronts[card.id].size.is_token and card.has_title):
        if (first := first_by_face.setdefault(fronts[card.id], card)).name != card.name:
            message = (
                f"it looks the same as '{first.id}', as their names are not printed; give one "
                "another icon, number or colour, or use a larger size"
            )
            yield Diagnostic(message, card.location, f"card '{card.id}'", "warning")


def find_error_location(card: Card, message: str, text: str) -> SourceLocation:
    """For a card from a spreadsheet, return the cell that supplies most of `text`, else a cell that
    `message` quotes, else the card's location.
    """
    quoted = re.findall(r"'(.+?)'", message)
    quoted_locations = (location for value, location in card.cells if value in quoted)
    contained_cells = [
        (value, location)
        for value, location in card.cells
        if value in text or markup.simplify(value) in text
    ]
    contained_cells.sort(
        key=lambda cell: (not any(len(q) == 1 and q in cell[0] for q in quoted), -len(cell[0]))
    )
    return next((location for _, location in contained_cells), None) or next(
        quoted_locations, card.location
    )
