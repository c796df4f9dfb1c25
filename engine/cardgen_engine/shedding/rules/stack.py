"""Draw stacks, which pass from player to player until one pays, cancels or challenges."""

from typing import TYPE_CHECKING

from cardgen_engine.shedding.rules import (
    going_out,
    out_of_turn,
    pile,
    plays,
    reactions,
    relics,
    triggers,
    turns,
)
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.pending import DrawStack

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def can_stack(table: Table, draw_stack: DrawStack, face: Card) -> bool:
    if face.amount and table.unlimited_seat is draw_stack.victim:
        return True
    last = draw_stack.face
    match = table.match_mask if last.wild and table.uses_matching else last.mask
    return limits.can_stack_on(table.rules.stacking, face, last, match)


def can_answer(table: Table, draw_stack: DrawStack, face: Card) -> bool:
    """Return whether `face`, a card or what it is played as, can answer `draw_stack`."""
    if draw_stack.victim in draw_stack.exhausted_seats:
        return False
    if face.joins_stack:
        return turns.can_use_card(table, draw_stack.victim, face)
    if can_stack(table, draw_stack, face):
        return True
    if face.counter_level < draw_stack.counter_level or not limits.can_counter(draw_stack.victim):
        return False
    return limits.can_counter_draw(face, draw_stack.face)


def add_charge(play: Play, face: Card, victim: Seat) -> None:
    """Open a draw stack or add to it. It is resolved at the end of the turn."""
    table = play.table
    amount = face.amount * relics.resolve_multiplier(play, [victim], face.amount)
    draw_stack = table.draw_stack
    if draw_stack is None:
        draw_stack = table.draw_stack = DrawStack(face, play.user, victim)
        draw_stack.penalty = face.penalty if play.challengeable else 0
        draw_stack.is_bluff = play.bluffing
    else:
        draw_stack.face, draw_stack.attacker, draw_stack.victim = face, play.user, victim
        draw_stack.penalty = draw_stack.counter_level = 0
    draw_stack.total += amount
    table.listener.on_event(Event.CHARGED, play.user, victim, None, draw_stack.total)


def resolve_stacks(table: Table) -> None:
    """Resolve the triggers, jump-ins, skips and draw stacks after a play, but not
    the win checks.
    """
    offered_turn = -1  # the last turn for which a jump-in was offered
    while True:
        if table.pending_triggers:
            triggers.fire_pending(table)
        if table.rules.jump_in and offered_turn != table.turns:
            offered_turn = table.turns
            if out_of_turn.offer_jump_in(table):
                continue
        draw_stack = table.draw_stack
        if draw_stack is None and not table.skips:
            return
        if table.hand_check_queue:
            going_out.check_calls(table)
        if table.skips:
            out_of_turn.resolve_skips(table)
        # A penalty's traps may remove the victim.
        elif draw_stack is not None and table.draw_stack is draw_stack:
            _offer_answer(table, draw_stack)


def _offer_answer(table: Table, draw_stack: DrawStack) -> None:
    victim = table.cursor = draw_stack.victim
    if not victim.active:
        table.draw_stack = None
        return

    def is_answer(face: Card) -> bool:
        return can_answer(table, draw_stack, face)

    options = reactions.list_answers(table, victim, is_answer)
    table.begin_turn(victim, options)
    table.last_draw_stack = draw_stack
    if turns.prepare_answer(table, victim):
        if table.draw_stack is not draw_stack:
            return
        options = reactions.list_answers(table, victim, is_answer)
    card = victim.player.pick_optional_card(
        decisions.STACK, options, draw_stack.face, draw_stack.attacker.number
    )
    if card is not None:
        _resolve_answer(table, draw_stack, reactions.begin_answer(table, victim, card, is_answer))
        return
    table.draw_stack = None
    if draw_stack.penalty and victim.player.confirm(
        decisions.CHALLENGE, draw_stack.face, draw_stack.attacker.number
    ):
        _resolve_challenge(table, draw_stack)
    else:
        _pay_stack(table, draw_stack)


def _pay_stack(table: Table, draw_stack: DrawStack) -> None:
    table.listener.on_event(Event.PAID, draw_stack.victim, None, None, draw_stack.total)
    pile.draw_cards(table, draw_stack.victim, draw_stack.total)


def _resolve_answer(table: Table, draw_stack: DrawStack, answer: Play) -> None:
    face, seat = answer.face, answer.user
    if face.cancels_draws:
        table.draw_stack = None
        table.listener.on_event(Event.CANCELLED, seat)
        plays.resolve_play(answer)
        if not reactions.resolve_counter_chain(answer, draw_stack.face, draw_stack.exhausted_seats):
            _pay_stack(table, draw_stack)
        return
    if face.reflects:
        if face.reusable:
            draw_stack.exhausted_seats.append(seat)
        draw_stack.attacker, draw_stack.victim = seat, draw_stack.attacker
        draw_stack.counter_level = face.counter_level
        draw_stack.penalty = 0
        table.listener.on_event(Event.REFLECTED, seat, draw_stack.victim, draw_stack.face)
        table.reverse_direction()
        draw_stack.total *= relics.resolve_multiplier(
            answer, [draw_stack.victim], draw_stack.total, True
        )
    plays.resolve_play(answer)


def _resolve_challenge(table: Table, draw_stack: DrawStack) -> None:
    amount = draw_stack.total + draw_stack.penalty
    if draw_stack.is_bluff:
        if table.rules.challenge_penalty == "challenger":
            amount = draw_stack.total
        table.listener.on_event(
            Event.CHALLENGE_WON, draw_stack.victim, draw_stack.attacker, None, amount
        )
        pile.draw_cards(table, draw_stack.attacker, amount)
        table.cursor = table.get_previous_seat(draw_stack.victim)
    else:
        table.listener.on_event(
            Event.CHALLENGE_LOST, draw_stack.victim, draw_stack.attacker, None, amount
        )
        pile.draw_cards(table, draw_stack.victim, amount)
