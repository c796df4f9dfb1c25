"""Card sizes, and the margins that every size shares."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from cardgen.catalog.model import Card
from cardgen.core.diagnostics import Diagnostic, InputError, describe_unknown, raise_on_errors

MM = 72 / 25.4  # points
SAFE_MARGIN = 3.2  # mm inside the cut; print services ask for up to 3.175
MAX_BLEED = 10.0
CORNER_RADIUS = 3.0
MIN_SIDE = 12
MAX_SIDE = 300
MAX_TOKEN_SIDE = 40  # except for discs; the smallest common cards are 41 mm wide
_TOKEN_MARGIN_RATIO = 0.1  # of its shorter side

_NUMBER_PATTERN = r"(\d+(?:[.,]\d+)?)"
_RECTANGLE_PATTERN = re.compile(
    rf"{_NUMBER_PATTERN}\s*(?:mm|in)?\s*[x\u00d7]\s*{_NUMBER_PATTERN}\s*(mm|in)?"
)
_ROUND_OR_SQUARE_PATTERN = re.compile(rf"{_NUMBER_PATTERN}\s*(mm|in)?\s*(round|square)")


@dataclass(frozen=True)
class CardSize:
    """The cut size in mm. A custom size has no name."""

    name: str = field(compare=False)  # 63x88 is the same size as standard
    width: float
    height: float
    disc: bool = False
    even: bool = field(default=False, compare=False)  # it was written as round or square

    @property
    def label(self) -> str:
        """The size in the syntax of `parse_size`."""
        if self.disc:
            return f"{self.width:g} round"
        return self.name or f"{self.width:g}x{self.height:g}"

    @property
    def display_name(self) -> str:
        return f"{self.width:g} mm round" if self.disc else f"{self.width:g} x {self.height:g} mm"

    @property
    def is_token(self) -> bool:
        return self.disc or max(self.width, self.height) <= MAX_TOKEN_SIDE

    @property
    def safe_margin(self) -> float:
        """Reduced for small tokens, where the full margin would leave almost no usable area."""
        return min(SAFE_MARGIN, round(min(self.width, self.height) * _TOKEN_MARGIN_RATIO, 2))

    @property
    def width_pt(self) -> float:
        return self.width * MM

    @property
    def height_pt(self) -> float:
        return self.height * MM


SIZES = {
    size.name: size
    for size in (
        CardSize("standard", 63, 88),
        CardSize("poker", 63.5, 88.9),
        CardSize("bridge", 57.15, 88.9),
        CardSize("mini", 44.45, 63.5),
        CardSize("tarot", 69.85, 120.65),
    )
}


def parse_size(text: str) -> CardSize:
    """Read a size's name, WxH in mm (63x88) or in inches (2.5x3.5in), 25 round or 25 square."""
    normalised = text.strip().lower()
    if normalised in SIZES:
        return SIZES[normalised]
    if shape_match := _ROUND_OR_SQUARE_PATTERN.fullmatch(normalised):
        sides, unit = shape_match.group(1, 1), shape_match[2]
    elif rectangle_match := _RECTANGLE_PATTERN.fullmatch(normalised):
        sides, unit = rectangle_match.group(1, 2), rectangle_match[3]
    else:
        hint = "or give WxH in mm, such as 63x88, or a disc, such as 25 round"
        raise InputError(f"{describe_unknown('card size', text, SIZES)} ({hint})")
    scale = 25.4 if unit == "in" else 1
    width, height = (round(float(side.replace(",", ".")) * scale, 3) for side in sides)
    if min(width, height) < MIN_SIDE or max(width, height) > MAX_SIDE:
        raise InputError(
            f"card size '{text}': each side must be from {MIN_SIDE} to {MAX_SIDE} mm; "
            f"for inches, write {'1in round' if shape_match else '2.5x3.5in'}"
        )
    return CardSize("", width, height, disc=normalised.endswith("round"), even=bool(shape_match))


def group_cards_by_size(cards: Iterable[Card], deck_size: CardSize) -> dict[CardSize, list[Card]]:
    """In the order in which the sizes first appear."""
    groups: dict[CardSize, list[Card]] = {}
    errors: list[Diagnostic] = []
    for card in cards:
        try:
            groups.setdefault(parse_size(card.size) if card.size else deck_size, []).append(card)
        except InputError as error:
            errors += (
                replace(diagnostic, location=card.size_location) for diagnostic in error.diagnostics
            )
    raise_on_errors(errors)
    return groups


def get_piece_noun(size: CardSize, deck_size: CardSize) -> str:
    """Return "token" or "card". Small non-square pieces of the deck's own size are cards."""
    is_token = size.is_token and (size.width == size.height or size != deck_size)
    return "token" if is_token else "card"
