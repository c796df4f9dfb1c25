"""The reaction window: who may answer a card, with what, and what the answer does."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardgen_engine.shedding.rules import plays
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.decisions import DecisionKind
from cardgen_engine.shedding.state.effect import get_effect
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.play import Play

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def list_answers(table: Table, seat: Seat, predicate: Callable[[Card], bool]) -> list[Card]:
    """List the cards with which `seat` could answer, as themselves or in disguise."""
    options = []
    for card in seat.get_visible_cards():
        if not card.can_answer or (card.wild and table.suppressor is not None):
            continue
        if not (
            any(map(predicate, plays.list_faces(table, card))) if card.mimics else predicate(card)
        ):
            continue
        if card.reusable or limits.can_be_last(table, card) or seat.count_cards() > 1:
            options.append(card)
    return options


def begin_answer(table: Table, seat: Seat, card: Card, predicate: Callable[[Card], bool]) -> Play:
    if card.reusable:
        return plays.begin_use(table, seat, card)
    return plays.begin_play(table, seat, card, predicate)


def offer_counter(
    table: Table,
    seat: Seat,
    decision: DecisionKind,
    predicate: Callable[[Card], bool],
    subject: Card | None,
    other: Seat,
) -> Play | None:
    """Offer a player their counters. The caller resolves the play that this returns."""
    options = list_answers(table, seat, predicate) if limits.can_counter(seat) else None
    if not options:
        return None
    table.listener.on_offer(seat, options)
    card = seat.player.pick_optional_card(decision, options, subject, other.number)
    return None if card is None else begin_answer(table, seat, card, predicate)


def _make_reflect_predicate(level: int) -> Callable[[Card], bool]:
    return lambda face: face.reflects and face.counter_level >= level


def resolve_reflections(play: Play, target: Seat) -> tuple[Seat, Seat]:
    """Let `target` reflect an aimed effect. Return the effect's final user and target."""
    table, user = play.table, play.user
    level = 0
    spent: list[Seat] = []
    answerable = play.face.answerable and play.actor is None
    while answerable and target is not user and target not in spent:
        answer = offer_counter(
            table, target, decisions.REFLECT, _make_reflect_predicate(level), play.face, user
        )
        if answer is None:
            break
        if answer.card.reusable:
            spent.append(target)
        else:
            play.colour_settled = True
            plays.finish_play(play)  # the counter goes on top of it
        level = answer.face.counter_level
        user, target = target, user
        table.listener.on_event(Event.REFLECTED, user, target, play.face)
        table.reverse_direction()
        plays.resolve_play(answer)
    return user, target


def filter_unshielded(play: Play, seats: list[Seat], draws: bool = False) -> list[Seat]:
    """Offer each of `seats` a shield, once per play.

    Return those that the group effect still affects.
    """
    if play.shielded is None:
        play.shielded = []
        if play.face.answerable:
            play.shielded = offer_shields(
                play, seats, lambda face: face.reflects or (draws and face.cancels_draws)
            )
    return [seat for seat in seats if seat not in play.shielded]


def offer_shields(play: Play, seats: list[Seat], predicate: Callable[[Card], bool]) -> list[Seat]:
    table = play.table
    shield_plays: list[Play] = []
    for seat in seats:
        if seat is not play.user:
            answer = offer_counter(table, seat, decisions.SHIELD, predicate, play.face, play.user)
            if answer is not None:
                table.listener.on_event(Event.SHIELDED, seat, None, play.face)
                answer.colour_settled = True  # the card's own user picks it last
                shield_plays.append(answer)
                plays.resolve_play(answer)
    spent = [answer.user for answer in shield_plays if answer.card.reusable]
    return [
        answer.user for answer in shield_plays if resolve_counter_chain(answer, play.face, spent)
    ]


def resolve_counter_chain(shield: Play, subject: Card, spent: list[Seat]) -> bool:
    """Let rivals break `shield` and its owner restore it, alternately. Return whether it holds."""
    table, owner = shield.table, shield.user
    level = shield.face.counter_level
    is_shielded = True
    while True:
        answer = None
        for seat in table.get_rivals(owner) if is_shielded else [owner]:
            if answer is None and seat not in spent:
                decision = decisions.BREAK_SHIELD if is_shielded else decisions.SHIELD
                answer = offer_counter(
                    table, seat, decision, _make_reflect_predicate(level), subject, owner
                )
        if answer is None:
            return is_shielded
        if is_shielded:
            table.listener.on_event(Event.SHIELD_BROKEN, answer.user, owner)
        else:
            table.listener.on_event(Event.SHIELDED, owner, None, subject)
        if answer.card.reusable:
            spent.append(answer.user)
        is_shielded = not is_shielded
        level = answer.face.counter_level
        answer.colour_settled = shield.colour_settled
        plays.resolve_play(answer)


def fire_trap(table: Table, seat: Seat, trap: Card) -> None:
    """The table's `TrapHook`.

    It is a callback because a draw can fire a trap whose effect draws.
    """
    table.listener.on_use(seat, trap)
    play = Play(table, seat, trap, trap)
    if not (trap.curable and _offer_trap_cancel(play)):
        plays.resolve_play(play)


def _offer_trap_cancel(play: Play) -> bool:
    """Let each player affected by a curable trap cancel it for everybody.

    Return whether one did.
    """
    table = play.table
    affected = [
        seat for step in get_effect(play.face).steps for seat in step.get_affected_seats(play)
    ]
    for seat in table.get_play_order(play.user):
        if seat in affected:
            answer = offer_counter(
                table,
                seat,
                decisions.CANCEL_TRAP,
                lambda face: face.cancels_draws,
                play.face,
                play.user,
            )
            if answer is not None:
                table.listener.on_event(Event.CANCELLED, seat, None, play.card)
                plays.resolve_play(answer)
                if resolve_counter_chain(answer, play.face, []):
                    table.lifted_traps.remove(play.card)
                    table.removed_cards.append(play.card)
                    return True
    return False
