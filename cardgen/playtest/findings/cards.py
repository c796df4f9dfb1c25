"""Findings about individual cards, over all player counts."""

from collections.abc import Iterator, Sequence
from math import inf, log
from statistics import median_low

from cardgen.catalog import Card, Deck
from cardgen.core.formatting import format_count, format_truncated_list
from cardgen.playtest.commands import GameReference
from cardgen.playtest.families import (
    Family,
    get_family_id,
    get_family_name,
    list_families,
    list_text_only_cards,
)
from cardgen.playtest.findings.finding import Finding, build_more_games_command
from cardgen.playtest.statistics.cards import CardStatistics
from cardgen.playtest.statistics.estimates import SIGNIFICANCE_LEVEL
from cardgen.playtest.statistics.formatting import format_interval, format_points
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen_engine.kernel.advice import Advice, build_sweep_command
from cardgen_engine.kernel.spec import FIXTURE, MARKER

# The minimum uses per copy seen of a viable card, in games that use every card seen.
MIN_USE_RATE = 0.1
MAX_NAMES = 7


def check_cards(
    deck: Deck, tables: Sequence[TableStatistics], cards: Sequence[CardStatistics]
) -> Iterator[Finding]:
    yield from _check_not_simulated(deck)
    yield from _check_text_without_effect(deck)
    if any(table.finished_count for table in tables):
        yield from _check_unused_cards(deck, tables)
    yield from _check_strong_cards(deck, cards)


def _check_not_simulated(deck: Deck) -> Iterator[Finding]:
    if cards := [card for card in deck.cards if not card.is_simulated]:
        message = f"Printed, but left out of these games: {_format_names([c.name for c in cards])}."
        advice = Advice(
            "A card with neither an effect nor a colour has no behaviour to play.",
            "Give it an effect, or the class 'marker' if it only lies on the table.",
            tuple(card.id for card in cards),
        )
        yield Finding("warn", "not-simulated", message, advice)


def _check_text_without_effect(deck: Deck) -> Iterator[Finding]:
    if cards := list_text_only_cards(deck):
        names = list(dict.fromkeys(card.family_name or card.name for card in cards))
        message = (
            f"Played as plain cards, whatever their text says: {_format_names(names)} "
            f"({format_count(sum(card.copies for card in cards), 'card')})."
        )
        advice = Advice(
            "They have text, but no effect or trigger for the bots to play.",
            "Give each an effect. If the text is only flavour, put it all in *italics*, or add "
            "'traits: [no_effect]' to the card or its class.",
            tuple(card.id for card in cards),
        )
        yield Finding("warn", "no-effect", message, advice)


def _check_unused_cards(deck: Deck, tables: Sequence[TableStatistics]) -> Iterator[Finding]:
    totals = [table.totals for table in tables]
    designs = {card.id: index for index, card in enumerate(totals[0].job.deck.cards)}
    used = {card_id for card_id, design in designs.items() if _count_uses(tables, design)}
    endings = {ending for table in tables for ending, games in table.endings.items() if games}
    passive_ids = totals[0].job.game.find_passive_cards(used, endings)
    required_opportunities = _compute_min_opportunities(tables, list(designs.values()))

    def count_opportunities(card: Card) -> int:
        if card.spec.kind == FIXTURE and deck.ruleset.uses_card_kinds:
            return sum(table.finished_count for table in tables)
        return sum(total.seen[designs[card.id]] for total in totals)

    untested: list[Family] = []
    # Without card kinds, `passive_ids` is only inferred, so the designer is asked to confirm it.
    passive_families = [
        family
        for family in list_families(deck)
        if not deck.ruleset.uses_card_kinds
        and family[0].id in passive_ids
        and sum(map(count_opportunities, family)) >= required_opportunities
    ]
    if passive_families:
        message = (
            "Never played or chosen: "
            f"{_format_names([get_family_name(cards) for cards in passive_families])}."
        )
        advice = Advice(
            "No card of their class or type is, so they may be for keeping or turning up.",
            "If they are meant to be played, see what bars them, such as their cost.",
            tuple(cards[0].id for cards in passive_families),
        )
        yield Finding("note", "idle-card", message, advice)
    for family in list_families(deck):
        unused = [c for c in family if c.id not in used]
        if not unused or family[0].id in passive_ids or family[0].spec.kind == MARKER:
            continue
        for cards in [family] if len(unused) == len(family) else [(card,) for card in unused]:
            seen = sum(map(count_opportunities, cards))
            if seen >= required_opportunities:
                yield _build_dead_card_finding(
                    cards, seen, [designs[card.id] for card in cards], tables
                )
            else:
                untested.append(cards)
    if untested:
        names = _format_names([get_family_name(cards) for cards in untested])
        message = f"Never used, but with too few chances to judge: {names}."
        advice = Advice(
            "These games seldom or never brought such a card into play.",
            "Play more games, or at other table sizes.",
            tuple(cards[0].id for cards in untested),
            build_more_games_command(tables[0].game_count),
        )
        yield Finding("note", "untested-card", message, advice)


def _count_uses(tables: Sequence[TableStatistics], design: int) -> int:
    return sum(table.totals.uses[design] + table.totals.taken[design] for table in tables)


def _compute_min_opportunities(tables: Sequence[TableStatistics], designs: list[int]) -> float:
    """The number of times that a card must be seen without being used, for that to
    be significant.
    """
    seen = [sum(table.totals.seen[design] for table in tables) for design in designs]
    uses = [_count_uses(tables, design) for design in designs]
    used = sum(map(min, seen, uses, strict=False))
    if not used:
        return inf
    # Squared, because the cards that bots hold back are the first that a short game leaves out.
    rate = MIN_USE_RATE * (used / sum(seen)) ** 2
    return log(SIGNIFICANCE_LEVEL / len(designs)) / log(1 - rate)


def _build_dead_card_finding(
    cards: Sequence[Card], seen: int, designs: list[int], tables: Sequence[TableStatistics]
) -> Finding:
    offers = sum(table.totals.offers[design] for table in tables for design in designs)
    wording = tables[0].capabilities.wording
    if offers:
        cause = (
            f"It could have been used {format_count(offers, 'time')}, and the bots never wanted to."
        )
        remedy = wording["unwanted_remedy"]
    else:
        cause, remedy = wording["barred_cause"], wording["barred_remedy"]
    stuck_examples = (
        GameReference(table.player_count, game)
        for table in tables
        for design in designs
        if (game := table.totals.first_stuck[design]) >= 0
    )
    return Finding(
        "warn",
        "dead-card",
        f"{get_family_name(cards)} {wording['seen']} {format_count(seen, 'time')} and was never "
        "used.",
        Advice(
            cause,
            remedy,
            tuple(card.id for card in cards),
            build_sweep_command(
                f"copies:{get_family_id(cards) if len(cards) > 1 else cards[0].id}=0"
            ),
        ),
        tuple(table.player_count for table in tables),
        next(stuck_examples, GameReference(tables[0].player_count, 0)),
    )


def _check_strong_cards(deck: Deck, cards: Sequence[CardStatistics]) -> Iterator[Finding]:
    limit, wording = deck.playtest.strong_card, deck.capabilities.wording
    # Where cards are prizes, all correlate with winning, so each is compared with the median edge.
    edges = [card.edge.value for card in cards if card.edge]
    baseline = max(median_low(edges), 0) if edges and "picks" in deck.capabilities.features else 0
    strong = [
        (card, card.edge)
        for card in cards
        if card.edge
        and card.edge.value - baseline > limit
        and card.significant_edge - baseline > limit / 2
    ]
    if strong:
        best, edge = strong[0]
        amount = f"{format_points(edge.value)} points ({format_interval(edge, format_points)})"
        message = wording["strong"].format(card=best.name, edge=amount)
        if others := [
            f"{card.name} ({format_points(other_edge.value)})" for card, other_edge in strong[1:]
        ]:
            message += f" Also strong: {_format_names(others)}."
        advice = Advice(
            wording["strong_cause"],
            "Weaken it or give it a cost, or see the game without it.",
            tuple(card.cards[0].id for card, _ in strong),
            ("playtest", *(argument for card, _ in strong for argument in ("--without", card.id))),
        )
        yield Finding("note", "strong-card", message, advice, example=best.win_example)


def _format_names(names: list[str]) -> str:
    return format_truncated_list(names, MAX_NAMES)
