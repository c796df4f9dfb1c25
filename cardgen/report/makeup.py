"""The deck composition page: its cost curve, its card counts and sample opening hands."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from cardgen.catalog import NO_GAME, Card, Deck, Project
from cardgen.catalog.cards.markup import to_plain_text
from cardgen.catalog.decks.odds import DrawPile, build_draw_pile
from cardgen.catalog.decks.queries import NO_VALUE, QueryKey, group_cards, parse_number
from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.core.artifacts import ArtifactGroup
from cardgen.core.formatting import format_count, format_truncated_list
from cardgen.faces.field_visibility import collect_visible_fields
from cardgen.playtest.statistics.formatting import format_number, format_percent
from cardgen.report.thumbnails import render_card_thumbnails
from cardgen.spreadsheets.field_names import get_canonical_name, get_category_rank
from cardgen_engine.kernel.transcript import capitalise_first

MAKEUP_HTML_NAME = "makeup.html"
SAMPLE_HAND_COUNT = 3
DEFAULT_HAND_SIZE = 7  # for a game that specifies none
# A field with more distinct values identifies cards, and does not categorise them.
MAX_CATEGORIES = 24
_THUMBNAIL_WIDTH = 260


def build_makeup_report(project: Project, deck: Deck) -> ArtifactGroup:
    pile = build_draw_pile(deck)
    hands = _sample_hands(deck, pile)
    ids = {card.id for hand in hands for card in hand}
    thumbnails, diagnostics = render_card_thumbnails(
        project, deck, ids, MAKEUP_HTML_NAME, _THUMBNAIL_WIDTH
    )
    charts = list(_build_charts(project, deck))
    templates = TemplateRenderer(project.directory)
    templates.filters.update(number=format_number, percent=format_percent, counted=format_count)
    page = templates.render(
        "report/makeup.html",
        css=templates.read_source("report/report.css"),
        project_name=project.name,
        deck=deck,
        curves=[chart for chart in charts if chart["mean"] is not None],
        counts=[chart for chart in charts if chart["mean"] is None],
        hands=hands,
        hand_size_known=bool(_get_hand_size(deck)),
        is_own_game=not deck.ruleset.uses_card_kinds and deck.game != NO_GAME,
        left_out=format_truncated_list([card.name for card in pile.excluded], 6),
        pictures=thumbnails,
    )
    return ArtifactGroup("makeup", {MAKEUP_HTML_NAME: page.encode()}, diagnostics)


def _build_charts(project: Project, deck: Deck) -> Iterator[dict[str, Any]]:
    """Only fields that the cards show: the others may be a designer's private notes."""
    labels: dict[str, str] = {}
    card_ids_by_field: dict[str, set[str]] = {}
    for card_id, shown in collect_visible_fields(project, deck.cards).items():
        for item in shown:
            if item.form not in ("text", "paragraph", "flavour"):
                labels.setdefault(item.field, item.label or item.field.replace("_", " "))
                card_ids_by_field.setdefault(item.field, set()).add(card_id)
    for field in sorted(labels, key=lambda name: get_canonical_name(name) != "cost"):
        groups = group_cards(deck.cards, _create_field_key(field, card_ids_by_field[field]))
        is_category = get_canonical_name(field) == "cost" or get_category_rank(field) is not None
        values = groups.keys() - {NO_VALUE}
        is_identifier = len(values) == len(deck.cards) and None in map(parse_number, values)
        if is_category or (1 < len(groups) <= MAX_CATEGORIES and not is_identifier):
            yield _build_chart(labels[field], groups, deck)
    pack_names = {pack.id: pack.name for pack in deck.packs}
    for key in (
        QueryKey("Colour", lambda card: card.colour.name if card.colour else ""),
        QueryKey("Class", lambda card: card.card_class.name),
        QueryKey("Pack", lambda card: pack_names[card.pack]),
    ):
        if len(groups := group_cards(deck.cards, key)) > 1:
            yield _build_chart(key.name, groups, deck)


def _create_field_key(field: str, card_ids: set[str]) -> QueryKey:
    return QueryKey(
        field, lambda card: to_plain_text(card.fields.get(field, "")) * (card.id in card_ids)
    )


def _build_chart(title: str, groups: dict[str, list[Card]], deck: Deck) -> dict[str, Any]:
    """A mostly numeric field is drawn as a curve, with an empty column for each missing value."""
    counts = {value: sum(card.copies for card in cards) for value, cards in groups.items()}
    numbers = {
        n: count for value, count in counts.items() if (n := parse_number(value)) is not None
    }
    missing_count = counts.get(NO_VALUE, 0)
    is_curve = (
        2 * sum(numbers.values()) > deck.total - missing_count and len(counts) <= MAX_CATEGORIES
    )
    mean = None
    if is_curve:
        mean = float(sum(n * count for n, count in numbers.items()) / sum(numbers.values()))
        text_counts = {
            v: count for v, count in counts.items() if parse_number(v) is None and v != NO_VALUE
        }
        low, high = min(numbers), max(numbers)
        if all(n == int(n) for n in numbers) and high - low < MAX_CATEGORIES:
            steps = {str(n): 0 for n in range(int(low), int(high) + 1)}
            counts = steps | {str(int(n)): count for n, count in numbers.items()} | text_counts
        counts.pop(NO_VALUE, None)
    max_count = max(counts.values())
    return {
        "title": capitalise_first(title),
        "mean": mean,
        "without": missing_count,
        "bars": [
            {
                "value": value,
                "count": count,
                "share": count / deck.total,
                "length": round(100 * count / max_count, 1),
                "ink": "" if is_curve else _get_common_colour(groups[value]),
            }
            for value, count in counts.items()
        ],
    }


def _get_common_colour(cards: Sequence[Card]) -> str:
    colours = {card.colour.hex if card.colour else card.tint for card in cards}
    return colours.pop() if len(colours) == 1 else ""


def _get_hand_size(deck: Deck) -> int:
    size = deck.capabilities.hand_size or deck.rules.get("hand_size")
    return size if isinstance(size, int) and size > 0 else 0


def _sample_hands(deck: Deck, pile: DrawPile) -> list[list[Card]]:
    """Each hand comes from a separate shuffle, with a fixed seed so that builds
    are reproducible.
    """
    dealt = [card for card in pile.cards if deck.ruleset.can_be_dealt(card.spec, deck.players[-1])]
    cards = dealt if dealt and deck.capabilities.hand_size else list(pile.cards)
    copies = [card.copies for card in cards]
    size, rng = min(_get_hand_size(deck) or DEFAULT_HAND_SIZE, sum(copies)), Random(0)
    return [
        [cards[index] for index in sorted(rng.sample(range(len(cards)), size, counts=copies))]
        for _ in range(SAMPLE_HAND_COUNT)
    ]
