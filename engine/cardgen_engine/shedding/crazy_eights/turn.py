"""A free turn: use effects, play or draw a card, then resolve the consequences."""

from typing import TYPE_CHECKING

from cardgen_engine.kernel.result import EXHAUSTED
from cardgen_engine.shedding.rules import endings, going_out, pile, plays, stack, triggers, turns
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.effect import get_effect
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.pending import OwedCards

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def play_turn(
    table: Table, seat: Seat, wild_allowed: bool = True, relic_allowed: bool = True
) -> None:
    table.wild_allowed = wild_allowed
    options = limits.list_playable(table, seat)
    table.begin_turn(seat, options)
    if not relic_allowed:
        seat.relic_turn = table.turns
    if table.has_teams and turns.offer_trade(table, seat):
        options = limits.list_playable(table, seat)
    if (table.has_effects_to_use or table.fixtures) and turns.offer_effects(table, seat):
        options = limits.list_playable(table, seat)
    if table.has_played or not seat.active:
        table.has_played = False
    else:
        card = seat.player.take_turn(options)
        if card is None:
            _draw_for_turn(table, seat)
        elif card.plain and table.field is None:
            plays.play_plain(table, seat, card)
        else:
            _play_card(table, seat, card, options)
    if (
        table.draw_stack is not None
        or table.hand_check_queue
        or table.always_resolve
        or table.pending_triggers
        or table.skips
    ):
        resolve_turn_end(table)


def resolve_turn_end(table: Table) -> None:
    stack.resolve_stacks(table)
    going_out.resolve_hand_checks(table)


def _play_card(table: Table, seat: Seat, card: Card, options: list[Card]) -> None:
    field_play = (
        None if table.field is None or card.number < 0 else get_effect(table.field).number_play_step
    )
    if field_play is not None:
        field_play.play_number(table, seat, card)
    elif not card.wild:
        plays.resolve_play(plays.begin_play_as(table, seat, card, card))
    elif table.unlimited_seat is seat:
        _play_unlimited(table, seat, card)
    else:
        plays.play_on_free_turn(table, seat, card, True, _is_bluff(table, options))


def _is_bluff(table: Table, options: list[Card]) -> bool:
    by_colour = table.rules.challenge == "colour"
    for card in options:  # noqa: SIM110 (a generator costs more than the checks)
        if not card.wild and (not by_colour or card.colour == table.colour):
            return True
    return False


def _play_unlimited(table: Table, seat: Seat, first: Card) -> None:
    """Play wild cards without limit.

    Each acts once, so one that returns to the hand is not offered again.
    """
    unplayed = [card for card in seat.hand if card.wild]
    card: Card | None = first
    while card is not None:
        unplayed.remove(card)
        saved_cursor = table.cursor
        plays.play_on_free_turn(table, seat, card)
        if table.draw_stack is not None:  # the next draw card's target is relative to its user
            table.cursor = saved_cursor
        options = [option for option in limits.list_playable(table, seat) if option in unplayed]
        card = (
            seat.player.pick_optional_card(decisions.PLAY_ANOTHER, options)
            if options and seat.active
            else None
        )


def _draw_for_turn(table: Table, seat: Seat) -> None:
    if table.rules.draw == "one":
        card = pile.draw_one(table, seat)
    else:
        card = _draw_until_playable(table, seat)
    if table.pending_triggers:
        triggers.fire_pending(table)
    if card is None:
        _pass_turn(table, seat)
    elif _is_playable_now(table, seat, card):
        options = [card]
        table.listener.on_offer(seat, options)
        if seat.player.pick_optional_card(decisions.PLAY_DRAWN, options) is not None:
            _play_card(
                table,
                seat,
                card,
                limits.filter_matching(table, seat.hand) if card.wild else options,
            )
    if table.turns - table.last_play_turn >= table.active_count:
        table.last_number = -1


def _draw_until_playable(table: Table, seat: Seat) -> Card | None:
    last = None
    while True:
        owed = OwedCards(seat, 1, is_voluntary=True)
        pile.draw_all(table, [owed])
        if owed.first_card is None:
            return last
        last = owed.first_card
        if owed.is_cancelled or _is_playable_now(table, seat, last):
            return last


def _is_playable_now(table: Table, seat: Seat, card: Card) -> bool:
    if not (
        table.rules.play_drawn_wild if card.wild else card.mask & table.match_mask or table.demand
    ):
        return False
    return seat.active and card in limits.list_playable(table, seat)


def _pass_turn(table: Table, seat: Seat) -> None:
    table.listener.on_event(Event.PASSED, seat)
    table.passes = table.passes + 1 if table.last_pass_turn == table.turns - 1 else 1
    table.last_pass_turn = table.turns
    if table.passes >= table.active_count:
        raise endings.make_game_over(table, EXHAUSTED, endings.find_leaders(table))
