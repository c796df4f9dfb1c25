"""Statistics for each card, over all player counts. Cards that differ only in colour are pooled."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt

from cardgen.catalog import Deck
from cardgen.playtest.commands import GameReference
from cardgen.playtest.families import Family, get_family_id, get_family_name, list_families
from cardgen.playtest.statistics.estimates import (
    CRITICAL_Z,
    Estimate,
    compute_critical_z,
    estimate_pooled_ratio,
)
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen_engine.kernel.spec import HAND_KINDS, MARKER, RELIC

MIN_INFORMATIVE_GAMES = 30  # with fewer, the normal approximation is unreliable


@dataclass(frozen=True)
class CardStatistics:
    cards: Family
    seen: Estimate | None  # copies that reach a player per game; None if none ever can
    used: Estimate  # uses per game
    stuck: Estimate | None  # the proportion of the copies seen that are still held at the end
    forced: Estimate  # draws from the pile that it forces per game
    taken: Estimate | None  # the proportion of offers in which it is taken
    edge: Estimate | None  # the increase in win probability from holding it
    # The part of `edge` beyond noise, corrected for the number of cards tested.
    significant_edge: float
    win_example: GameReference | None

    @property
    def id(self) -> str:
        return get_family_id(self.cards)

    @property
    def name(self) -> str:
        return get_family_name(self.cards)

    @property
    def copies(self) -> int:
        return sum(card.copies for card in self.cards)


def compute_card_statistics(
    deck: Deck, tables: Sequence[TableStatistics]
) -> tuple[CardStatistics, ...]:
    """Strongest first, by the interval's lower bound, so that a noisy estimate
    cannot rank first.
    """
    families = list_families(deck)
    edges = [_estimate_edge(tables, family) for family in range(len(families))]
    z = compute_critical_z(sum(edge is not None for edge in edges))
    totals = [table.totals for table in tables]
    statistics = []
    uses_kinds = deck.ruleset.uses_card_kinds
    ends_in_hands = uses_kinds or any(any(total.stuck) for total in totals)
    for family, (cards, edge) in enumerate(zip(families, edges, strict=True)):
        kind = cards[0].spec.kind
        if kind == MARKER:
            continue
        seen = estimate_pooled_ratio([total.seen_rates[family] for total in totals])
        stuck = estimate_pooled_ratio([total.stuck_rates[family] for total in totals], maximum=1)
        is_held = kind in HAND_KINDS if uses_kinds else ends_in_hands
        significant = max(abs(edge.value) - z * edge.standard_error, 0) if edge else 0
        statistics.append(
            CardStatistics(
                cards=cards,
                seen=None if uses_kinds and kind not in (*HAND_KINDS, RELIC) else seen,
                used=estimate_pooled_ratio([total.use_rates[family] for total in totals]),
                stuck=stuck if is_held and seen.value else None,
                taken=_estimate_take_rate(tables, family),
                forced=estimate_pooled_ratio([total.forced_rates[family] for total in totals]),
                edge=edge,
                significant_edge=-significant if edge and edge.value < 0 else significant,
                win_example=_find_win_example(tables, family),
            )
        )
    return tuple(sorted(statistics, key=_get_strength_key, reverse=True))


def _get_strength_key(card: CardStatistics) -> tuple[float, float]:
    return (card.edge.interval[0] if card.edge and card.edge.interval else -inf, card.used.value)


def _estimate_take_rate(tables: Sequence[TableStatistics], family: int) -> Estimate | None:
    """Uses offers from a market or similar zone if there are any, otherwise offers of the player's
    own cards.
    """
    for source in (1, 0):
        rates = [table.totals.pick_rates[source][family] for table in tables]
        if any(rate.denominator for rate in rates):
            return estimate_pooled_ratio(rates, maximum=1)
    return None


def _estimate_edge(tables: Sequence[TableStatistics], family: int) -> Estimate | None:
    competitive_tables = [
        table for table in tables if not table.is_cooperative and table.wins.decided_count
    ]
    return (
        _estimate_competitive_edge(competitive_tables, family)
        if competitive_tables
        else _estimate_cooperative_edge(tables, family)
    )


def _estimate_cooperative_edge(tables: Sequence[TableStatistics], family: int) -> Estimate | None:
    """With no opponent as a baseline, regress winning on the copies held, across games."""
    rows = []  # (game count, deviation of copies, deviation of result), from the table's means
    for table in (table for table in tables if table.finished_count):
        games = Counter(
            {
                (0, 1): table.wins.decided_count,
                (0, 0): table.finished_count - table.wins.decided_count,
            }
        )
        for key, (count, _) in sorted(table.totals.holding_histograms[family].items()):
            won = min(key & 255, 1)
            games[0, won] -= count
            games[key >> 16 & 255, won] += count
        mean_copies = (
            sum(copies * count for (copies, _), count in games.items()) / table.finished_count
        )
        rows += [
            (n, copies - mean_copies, won - table.win_rate.value)
            for (copies, won), n in games.items()
        ]
    more, fewer = (sum(n for n, copies, _ in rows if copies * sign > 0) for sign in (1, -1))
    if min(more, fewer) < MIN_INFORMATIVE_GAMES or not any(n and won for n, _, won in rows):
        return None
    weight = sum(n * copies**2 for n, copies, _ in rows)
    value = sum(n * copies * won for n, copies, won in rows) / weight
    error = (
        sqrt(sum(n * (copies * (won - value * copies)) ** 2 for n, copies, won in rows)) / weight
    )
    return _build_clamped_estimate(value, error)


def _estimate_competitive_edge(tables: Sequence[TableStatistics], family: int) -> Estimate | None:
    """Within each game, compare the wins of the sides that held the card with those of the others.

    This is a regression of winning on the copies held, with each game as its own baseline and as
    one observation: the players of one game are not independent.
    """
    rows = []  # (game count, holders' surplus wins, game weight, null variance)
    for table in tables:
        sides = table.wins.side_count
        for key, (games, _) in sorted(table.totals.holding_histograms[family].items()):
            copies, winners_copies, winners = (key & 0xFFFFFF).to_bytes(3)
            mean_copies, pairs = copies / sides, key >> 24
            # The sides held different numbers of copies.
            if winners and sides * (pairs + copies) > copies**2:
                surplus = winners_copies / winners - mean_copies
                null_variance = mean_copies * (1 - mean_copies) + pairs / sides
                rows.append(
                    (games, surplus, sides * mean_copies * (1 - mean_copies) + pairs, null_variance)
                )
    if sum(row[0] for row in rows) < MIN_INFORMATIVE_GAMES:
        return None
    weight = sum(games * weight for games, _, weight, _ in rows)
    value = sum(games * surplus for games, surplus, _, _ in rows) / weight
    observed = sum(games * (surplus - value * weight) ** 2 for games, surplus, weight, _ in rows)
    expected = sum(games * variance for games, _, _, variance in rows)
    # A small lucky sample underestimates the variance.
    error = sqrt(max(observed, expected)) / weight
    return _build_clamped_estimate(value, error)


def _build_clamped_estimate(value: float, error: float) -> Estimate:
    return Estimate(
        value, (max(value - CRITICAL_Z * error, -1), min(value + CRITICAL_Z * error, 1)), error
    )


def _find_win_example(tables: Sequence[TableStatistics], family: int) -> GameReference | None:
    """A game won by the only side that had the card."""
    for table in tables:
        if entry := table.totals.holding_histograms[family].get(int.from_bytes((1, 1, 1))):
            return GameReference(table.player_count, entry[1])
    return None
