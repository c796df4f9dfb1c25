"""Relic effects between turns: grabs, extra turns, repeats and the cost of `lift_limits`."""

from typing import TYPE_CHECKING

from cardgen_engine.shedding.crazy_eights import turn
from cardgen_engine.shedding.rules import endings, plays, relics, roster, turns
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.decisions import DecisionKind
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.pending import DrawStack
from cardgen_engine.shedding.state.seat import REMOVED

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def resolve_grabs(table: Table, mover: Seat) -> None:
    """During another player's turn, a player who lacks one relic of the set must race its holder
    for it.
    """
    for seat in table.seats:
        held = seat.relics
        if not held or "grab_last" not in held[0].verbs or len(held) != held[0].set_size - 1:
            continue
        holders = [other for other in table.get_other_seats(seat) if other.relics]
        if seat is mover or not seat.may_grab or not holders or table.suppressor is not None:
            continue
        seat.may_grab = False
        holder = holders[0]
        forfeits = holder.player.confirm(decisions.SLAP)
        if forfeits:
            table.listener.on_event(Event.SLAPPED, holder)
        if forfeits or relics.resolve_race(table, seat, holder):
            relics.transfer_relic(table, holder, seat, holder.relics[0])
            endings.check_sets(table)
        else:
            relics.redeal_relics(table, [seat])


def resolve_after_turn(table: Table, mover: Seat) -> None:
    """At most one extra turn follows, because an extra turn never grants another."""
    mover.may_grab = mover.may_repeat = True
    _pay_lift_limits_cost(table)
    if table.suppressor is None and (
        _try_extra_turn(table, mover) or _try_repeat_self(table, mover) or _try_repeat_other(table)
    ):
        _pay_lift_limits_cost(table)
    table.last_draw_stack = None


def _play_extra_turn(
    table: Table, seat: Seat, wild_allowed: bool = True, relic_allowed: bool = True
) -> None:
    table.listener.on_event(Event.EXTRA_TURN, seat)
    mover = turns.open_turn(table, seat)
    if mover is not None:
        turn.play_turn(table, mover, wild_allowed, relic_allowed)


def _try_extra_turn(table: Table, seat: Seat) -> bool:
    steps = seat.relics[0].spec.effect if seat.relics else ()
    tiers = [step.params for step in steps if step.verb == "extra_turn"]
    reached = [(t["held"], t["wild"], t["relic"]) for t in tiers if t["held"] <= len(seat.relics)]
    if not reached or not seat.player.confirm(decisions.EXTRA_TURN):
        return False
    _, wild, relic = max(reached)
    _play_extra_turn(table, seat, wild, relic)
    return True


def _offer_repeat(table: Table, holder: Seat, seat: Seat, decision: DecisionKind) -> bool:
    options = [
        relic
        for relic in holder.relics
        if "repeat_turn" in relic.verbs
        and (holder is seat or limits.can_target_pair(table, holder, relic, holder, seat))
    ]
    if not options:
        return False
    table.listener.on_offer(holder, options)
    chosen = holder.player.pick_optional_card(decision, options, None, seat.number)
    if chosen is None:
        return False
    plays.begin_use(table, holder, chosen)
    if holder is not seat:
        holder.may_repeat = False
        limits.record_pair(table, holder, chosen, holder, seat)
    return True


def _try_repeat_self(table: Table, seat: Seat) -> bool:
    if seat.relic_turn >= seat.last_turn or not _offer_repeat(
        table, seat, seat, decisions.REPEAT_TURN
    ):
        return False
    _play_extra_turn(table, seat, relic_allowed=False)
    return True


def _try_repeat_other(table: Table) -> bool:
    seat, faced = table.last_mover, table.last_draw_stack
    if faced is not None and faced.victim is not seat:
        faced = None
    decision = decisions.REPEAT_TURN if faced is None else decisions.REPEAT_DRAW
    holders = (
        [other for other in table.get_other_seats(seat) if other.may_repeat] if seat.active else []
    )
    if not any(_offer_repeat(table, holder, seat, decision) for holder in holders):
        return False
    if faced is None:
        _play_extra_turn(table, seat)
    else:
        table.listener.on_event(Event.EXTRA_TURN, seat)
        table.draw_stack = DrawStack(faced.face, faced.attacker, seat)
        table.draw_stack.total = faced.face.amount
        turn.resolve_turn_end(table)
    return True


def _pay_lift_limits_cost(table: Table) -> None:
    user = table.unlimited_seat
    if user is None:
        return
    table.unlimited_seat = None
    used = table.used_on_turn
    relic = max((card for card in used if "lift_limits" in card.verbs), key=used.__getitem__)
    user.barred_from_relics = True
    restored = []
    if user.active:
        victim = table.pick_seat(user, decisions.HARM, table.get_other_seats(user))
        restorable_seats = roster.list_restorable(table)
        roster.deactivate_seat(table, victim, REMOVED)
        if restorable_seats:
            restored.append(table.pick_seat(user, decisions.HELP, restorable_seats))
            roster.activate_seat(table, restored[0])
    roster.update_seating(table)
    roster.refill_hands(table, restored, relic.verbs["lift_limits"]["refill"])
    turn.resolve_turn_end(table)
