"""The main loop of Crazy Eights, which runs until `GameOver` is raised."""

from typing import TYPE_CHECKING

from cardgen_engine.shedding.crazy_eights import relic_turns, turn
from cardgen_engine.shedding.rules import going_out, turns
from cardgen_engine.shedding.state.invariants import check_between_turns

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def run_game_loop(table: Table) -> None:
    table.has_effects_to_use = (
        table.has_relics or table.cards.has_reusables or table.field is not None
    )
    turn_triggers = table.cards.turn_triggers
    while True:
        if table.expected_counts:
            check_between_turns(table)
        seat = table.cursor = table.cursor.left if table.clockwise else table.cursor.right
        if table.has_relics:
            relic_turns.resolve_grabs(table, seat)
        mover: Seat | None = seat
        if seat.waiting or seat.turns_to_miss or table.suppressor is seat or table.exposer is seat:
            mover = turns.open_turn(table, seat)
        if turn_triggers and mover is not None and not going_out.fire_turn_triggers(table, mover):
            continue
        if table.demand is not None and table.turns >= table.demand.end_turn:
            table.demand = None
        if mover is not None:
            turn.play_turn(table, mover)
            if table.has_relics:
                relic_turns.resolve_after_turn(table, mover)
