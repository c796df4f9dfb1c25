"""The relative size and shape of card images, when the cards are not all of one size."""

from collections import Counter
from collections.abc import Iterable, Mapping

from cardgen.catalog.model import Card
from cardgen.core.diagnostics import InputError
from cardgen.faces.sizes import CORNER_RADIUS, SIZES, CardSize, parse_size
from cardgen_engine.kernel.language import Language

MIN_RELATIVE_WIDTH = 0.4  # a smaller token would be illegible
_TOKEN_CORNER_RATIO = 0.06  # of its shorter side


class CardShapes:
    def __init__(self, sizes: Mapping[str, CardSize]) -> None:
        """`sizes` is by card id."""
        self.sizes = sizes
        counts = Counter(sizes.values())
        cards = [size for size, _ in counts.most_common() if not size.is_token]
        widest = max(counts, key=lambda size: size.width, default=SIZES["standard"])
        self.default_size = cards[0] if cards else widest  # a page's image slots fit this size

    @classmethod
    def from_cards(cls, cards: Iterable[Card], size: str) -> CardShapes:
        deck_size = _try_parse_size(size) or SIZES["standard"]
        return cls({card.id: _try_parse_size(card.size) or deck_size for card in cards})

    def format_piece_count(self, language: Language, copies: Mapping[str, int]) -> str:
        """Such as "51 cards and 20 tokens". `copies` is by card id."""
        tokens = sum(
            n for id, n in copies.items() if self.sizes.get(id, self.default_size).is_token
        )
        cards = sum(copies.values()) - tokens
        counts = [language.translate("{count:card}", count=cards)] if cards or not tokens else []
        return language.format_list(
            counts + [language.translate("{count:token}", count=tokens)] * bool(tokens)
        )

    def get_css_style(self, card_id: str) -> str:
        """CSS for the card's <img>. Stylesheets multiply a slot's width by --share."""
        size = self.sizes.get(card_id, self.default_size)
        if size == self.default_size and size.name:
            return ""
        relative_width = min(1, max(MIN_RELATIVE_WIDTH, size.width / self.default_size.width))
        return (
            f"--share: {relative_width:.3g}; border-radius: {format_border_radius(size)}; "
            f"aspect-ratio: {size.width:g} / {size.height:g};"
        )


def format_border_radius(size: CardSize) -> str:
    if size.disc:
        return "50%"
    radius = _TOKEN_CORNER_RATIO * min(size.width, size.height) if size.is_token else CORNER_RADIUS
    return f"{radius / size.width:.1%} / {radius / size.height:.1%}"


def _try_parse_size(size: str) -> CardSize | None:
    try:
        return parse_size(size) if size else None
    except InputError:
        return None  # card layout reports the error
