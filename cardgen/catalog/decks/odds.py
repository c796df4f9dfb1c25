"""A deck's draw pile, and the exact probabilities of a draw."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb

from cardgen.catalog.decks.queries import filter_cards
from cardgen.catalog.model import NO_GAME, Card, Deck
from cardgen.core.diagnostics import InputError
from cardgen.core.formatting import format_count, format_number_range
from cardgen_engine.kernel.spec import MARKER, SHUFFLED_KINDS


@dataclass(frozen=True)
class DrawPile:
    cards: tuple[Card, ...]
    excluded: tuple[Card, ...]  # printed but not shuffled in

    @property
    def size(self) -> int:
        return sum(card.copies for card in self.cards)


@dataclass(frozen=True)
class DrawOdds:
    pile: DrawPile
    targets: tuple[Card, ...]
    draw_count: int
    min_hits: int
    combination_counts: tuple[int, ...]  # for drawing exactly 0, 1, 2... target cards

    def get_probability_exactly(self, hit_count: int) -> Fraction:
        return Fraction(self.combination_counts[hit_count], sum(self.combination_counts))

    def get_probability_at_least(self, hit_count: int) -> Fraction:
        return Fraction(sum(self.combination_counts[hit_count:]), sum(self.combination_counts))

    @property
    def probability(self) -> Fraction:
        return self.get_probability_at_least(self.min_hits)

    @property
    def target_copies(self) -> int:
        return sum(card.copies for card in self.targets)


def build_draw_pile(deck: Deck, players: int | None = None, among: Sequence[str] = ()) -> DrawPile:
    """Excludes markers, side decks and pieces of another size, unless `among`
    selects only those.
    """
    selected = filter_cards(deck.cards, among, "--among")
    if not selected:
        raise InputError("no card meets every --among; give fewer")
    cards = [card for card in selected if card.spec.kind != MARKER] or selected
    if deck.game != NO_GAME and not deck.ruleset.reads_fields:
        cards = [card for card in cards if card.spec.kind in SHUFFLED_KINDS] or cards
    sizes = Counter[str]()
    for card in cards:
        sizes[card.size or deck.size] += card.copies
    ((main_size, _),) = sizes.most_common(1)
    cards = [card for card in cards if (card.size or deck.size) == main_size]
    if players is not None:
        cards = _apply_player_count(deck, cards, players)
    included_ids = {card.id for card in cards}
    return DrawPile(tuple(cards), tuple(card for card in selected if card.id not in included_ids))


def _apply_player_count(deck: Deck, cards: Sequence[Card], players: int) -> list[Card]:
    if players not in deck.players:
        raise InputError(
            f"--players is {players}; this deck is for {format_number_range(deck.players)}"
        )
    is_dealt, max_players = deck.ruleset.can_be_dealt, deck.ruleset.players[-1]
    return [
        replace(card, copies=card.spec.copies + card.spec.copies_per_player * players)
        for card in cards
        if is_dealt(card.spec, players) or not is_dealt(card.spec, max_players)
    ]


def compute_odds(
    deck: Deck, pile: DrawPile, draw_count: int, conditions: Sequence[str], min_hits: int = 1
) -> DrawOdds:
    if not conditions:
        raise InputError("say which cards you hope for, such as --want colour=red")
    if not 1 <= draw_count <= pile.size:
        size_text = format_count(pile.size, "card")
        raise InputError(
            f"--draw is {draw_count}, and the pile has {size_text}; give 1 to {pile.size}"
        )
    if not 0 <= min_hits <= draw_count:
        raise InputError(f"--at-least is {min_hits}, of {draw_count} drawn; give 0 to {draw_count}")
    ids = {card.id for card in filter_cards(deck.cards, conditions, "--want")}
    targets = tuple(card for card in pile.cards if card.id in ids)
    target_count = sum(card.copies for card in targets)
    return DrawOdds(
        pile,
        targets,
        draw_count,
        min_hits,
        _count_combinations(target_count, pile.size - target_count, draw_count),
    )


def _count_combinations(target_count: int, other_count: int, draw_count: int) -> tuple[int, ...]:
    """Computes each term from the previous one, since a large pile has thousands of very large
    terms.
    """
    min_hits = max(0, draw_count - other_count)
    counts = [0] * min_hits + [
        comb(target_count, min_hits) * comb(other_count, draw_count - min_hits)
    ]
    for hits in range(min_hits, min(target_count, draw_count)):
        counts.append(
            counts[-1]
            * (target_count - hits)
            * (draw_count - hits)
            // ((hits + 1) * (other_count - draw_count + hits + 1))
        )
    return tuple(counts)
