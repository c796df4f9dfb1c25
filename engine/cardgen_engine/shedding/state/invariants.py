"""Invariant checks: after each step, every card is in exactly one zone, which must
be valid for it.
"""

from typing import TYPE_CHECKING

from cardgen_engine.kernel.spec import RELIC, REUSABLE, WILD

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.table import Table


class InvariantError(Exception):
    """The engine broke one of its own invariants."""


def count_copies(table: Table) -> list[int]:
    """Count the copies of each design across all zones, by card index."""
    zones = [
        table.pile,
        table.discards,
        table.resolving,
        table.lifted_traps,
        table.benched,
        table.removed_cards,
    ]
    zones += [table.fixtures, table.spent_fixtures, table.spare_relics, table.field_deck]
    zones += [
        table.old_fields,
        table.get_extra_zone_cards(),
        [] if table.field is None else [table.field],
    ]
    counts = [0] * len(table.cards.cards)
    for seat in table.seats:
        zones += [seat.get_cards(), seat.claimed, seat.relics, seat.front]
        for hold in seat.waiting:
            counts[hold.card.index] += 1
    for zone in zones:
        for card in zone:
            counts[card.index] += 1
    return counts


def check_table(table: Table) -> None:
    counts = count_copies(table)
    if counts != table.expected_counts:
        changes = [
            f"{card.id}: {before} became {after}"
            for card, before, after in zip(
                table.cards.cards, table.expected_counts, counts, strict=True
            )
            if before != after
        ]
        raise InvariantError(f"cards were lost or duplicated ({'; '.join(changes)})")
    for seat in table.seats:
        for card in seat.get_cards():
            if card.wild and card.kind not in (WILD, REUSABLE):
                raise InvariantError(f"player {seat.number + 1} holds the {card.kind} {card.id}")
        if any(card.kind != RELIC for card in seat.relics):
            raise InvariantError(f"player {seat.number + 1} has a relic that is none")
    for card in table.discards:
        if card.trap or card.returns:
            raise InvariantError(f"{card.id} reached the discards")


def check_between_turns(table: Table) -> None:
    check_table(table)
    if (
        table.resolving
        or table.lifted_traps
        or table.owed
        or table.draw_stack
        or table.pending_triggers
    ):
        raise InvariantError("a turn ended with an effect unfinished")
    if table.turns and table.pile and table.pile[-1].trap and any(not c.trap for c in table.pile):
        raise InvariantError("a trap was left showing")
