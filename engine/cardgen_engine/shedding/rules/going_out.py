"""The last-card call when a player has one card, and the win check when they have none."""

from typing import TYPE_CHECKING

from cardgen_engine.kernel.result import OUT
from cardgen_engine.shedding.rules import endings, pile, plays, reactions, relics, roster, triggers
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.seat import FINISHED, RESTING

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def resolve_hand_checks(table: Table, since_turn: int = -1) -> None:
    """Run the queued checks in order.

    An empty hand counts only if its player has had a turn since `since_turn`.
    """
    while True:
        if table.pending_triggers:
            triggers.fire_pending(table)
        if table.has_teams:
            roster.reactivate_resting(table)
        if not table.hand_check_queue:
            return
        check_calls(table)
        if table.hand_check_queue and not table.pending_triggers:
            seat = table.hand_check_queue.pop(0)
            if seat.last_turn >= since_turn:
                check_going_out(table, seat)


def fire_turn_triggers(table: Table, seat: Seat) -> bool:
    """Fire the start-of-turn triggers. Return whether `seat` still has the turn."""
    triggers.queue_triggers(table, table.cards.turn_triggers, seat)
    if table.pending_triggers:
        resolve_hand_checks(table)
    if seat.turns_to_miss:
        seat.turns_to_miss -= 1
        table.listener.on_event(Event.SKIPPED, seat)
        return False
    return seat.active


def check_calls(table: Table) -> None:
    for seat in [seat for seat in table.hand_check_queue if seat.count_cards()]:
        if seat in table.hand_check_queue:
            table.hand_check_queue.remove(seat)
            if (
                table.uses_matching
                and table.rules.call_penalty
                and seat.active
                and seat.count_cards() == 1
            ):
                _check_call(table, seat)


def _check_call(table: Table, seat: Seat) -> None:
    if seat.player.confirm(decisions.CALL):
        table.listener.on_event(Event.CALLED, seat)
        return
    for rival in table.get_rivals(seat):
        if rival.player.confirm(decisions.CATCH, None, seat.number):
            table.listener.on_event(Event.CAUGHT, seat, rival, None, table.rules.call_penalty)
            pile.draw_cards(table, seat, table.rules.call_penalty)
            return


def check_going_out(table: Table, seat: Seat) -> None:
    """If a player has no cards and owes none, let their rivals block the win, or grant it."""
    if not seat.active or endings.count_held_and_owed(table, seat):
        return
    blocker = None
    if seat.went_out_on is None or "sure_win" not in seat.went_out_on.spec.traits:
        blocker = _offer_win_block(table, seat)
    if seat.active and seat.count_cards() == 0:
        _go_out(table, seat)
    if blocker is not None and table.uses_matching:
        check_going_out(table, blocker)


def _offer_win_block(table: Table, seat: Seat) -> Seat | None:
    for rival in table.get_rivals(seat):
        answer = reactions.offer_counter(
            table, rival, decisions.BLOCK_WIN, lambda face: face.win_block_amount > 0, None, seat
        )
        if answer is not None:
            table.listener.on_event(Event.WIN_BLOCKED, rival, seat)
            amount = answer.face.win_block_amount
            pile.deal_cards(table, seat, amount * relics.resolve_multiplier(answer, [seat], amount))
            plays.resolve_play(answer)
            return rival
    return None


def _go_out(table: Table, seat: Seat) -> None:
    rules = table.rules
    table.listener.on_event(Event.WENT_OUT, seat)
    if rules.match == "last-player-standing":
        table.finished.append(seat)
        roster.remove_player(table, seat, FINISHED)
    elif table.has_teams and rules.team_victory == "competitive":
        roster.remove_player(table, seat, RESTING)
    else:
        raise endings.make_game_over(table, OUT, [seat])
