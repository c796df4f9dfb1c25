"""Triggers are queued when their event occurs, and fire after the current play or draw."""

from typing import TYPE_CHECKING, Final

from cardgen_engine.shedding.state.effect import Effect, get_effect
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.pending import PendingTrigger
from cardgen_engine.shedding.state.play import EndlessTurnError, Play

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card, Trigger
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table
    from cardgen_engine.shedding.state.verb import Verb

MAX_TRIGGER_DEPTH: Final = 20  # of triggers caused by other triggers


def queue_triggers(table: Table, triggers: list[Trigger], actor: Seat) -> None:
    """Queue each trigger once for every copy of its card that a player has."""
    if table.suppressor is not None:
        return
    for holder in table.get_play_order(actor):
        for trigger in triggers:
            if trigger.by == "anyone" or (holder is actor) == (trigger.by == "user"):
                copies = _get_trigger_zone(trigger, holder).count(trigger.card)
                table.pending_triggers += [
                    PendingTrigger(trigger, holder, actor, table.trigger_depth + 1)
                ] * copies


def fire_pending(table: Table) -> None:
    """Fire the queued triggers depth first, so that an infinite chain is detected early."""
    queued, table.pending_triggers = table.pending_triggers, []
    for firing in queued:
        trigger, holder = firing.trigger, firing.holder
        if holder.is_in_game() and trigger.card in _get_trigger_zone(trigger, holder):
            if firing.depth > MAX_TRIGGER_DEPTH:
                raise EndlessTurnError(trigger.card)
            table.trigger_depth = firing.depth
            check_owner_changes(table)
            _apply_trigger(table, firing)
            check_owner_changes(table)
            fire_pending(table)
    table.trigger_depth = 0


def _get_trigger_zone(trigger: Trigger, holder: Seat) -> list[Card]:
    return holder.front if trigger.in_front else holder.get_visible_cards()


def _apply_trigger(table: Table, firing: PendingTrigger) -> None:
    card, holder, effect = firing.trigger.card, firing.holder, firing.trigger.effect
    assert isinstance(effect, Effect)
    if not firing.trigger.in_front and card not in holder.revealed:
        holder.revealed.append(card)
    table.listener.on_event(Event.TRIGGERED, holder, firing.actor, card)
    play = Play(table, holder, card, card)
    play.actor, play.discards_to_bottom, play.shielded = firing.actor, True, []
    for step in effect.steps:
        step.apply(play)


def check_owner_changes(table: Table) -> None:
    """Apply `when_lost` and `when_gained` for the cards that have changed owner since the last
    call.
    """
    previous_owners = table.owners
    current_owners: dict[Card, list[Seat]] = {
        card: [] for card in table.cards.transfer_effect_cards
    }
    for seat in table.seats if current_owners else []:
        for held in seat.get_cards():
            if held.has_transfer_effect and seat not in current_owners[held]:
                current_owners[held].append(seat)
    table.owners = current_owners
    if current_owners == previous_owners:
        return
    for card, holders in current_owners.items():
        losers = [seat for seat in previous_owners.get(card, []) if seat not in holders]
        gainers = [seat for seat in holders if seat not in previous_owners.get(card, [])]
        for loser, gainer in zip(losers, gainers, strict=False):
            _apply_transfer_steps(table, loser, card, get_effect(card).when_lost)
            _apply_transfer_steps(table, gainer, card, get_effect(card).when_gained)


def _apply_transfer_steps(table: Table, seat: Seat, card: Card, steps: list[Verb]) -> None:
    if steps and seat.is_in_game():
        table.listener.on_use(seat, card)
        play = Play(table, seat, card, card)
        play.discards_to_bottom = True
        play.shielded = []
        for step in steps:
            step.apply(play)
