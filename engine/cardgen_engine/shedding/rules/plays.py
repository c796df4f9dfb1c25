"""Playing or using a card: remove it from the hand, apply its steps, and discard it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardgen_engine.kernel.spec import FIXTURE, RELIC
from cardgen_engine.shedding.rules import pile, triggers
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.effect import get_effect
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.invariants import check_table
from cardgen_engine.shedding.state.play import Play

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def play_plain(table: Table, seat: Seat, card: Card) -> None:
    """Fast path for a coloured card with no effect, the commonest play, which needs no `Play`."""
    seat.remove_card(card)
    table.discards.append(card)
    table.last_face = card
    table.match_mask = card.mask
    table.colour = card.colour
    table.last_number = card.number
    table.last_play_turn = table.turns
    table.listener.on_play(seat, card, card)
    if seat.count_cards() <= 1:
        table.queue_hand_check(seat, card)


def play_on_free_turn(
    table: Table, seat: Seat, card: Card, challengeable: bool = False, bluffing: bool = False
) -> Card | None:
    """Play a card on a free turn. Return the face that acted: None for a bare colour choice."""
    may_be_pure = card.may_be_pure or (card.wild and table.unlimited_seat is seat)
    pure = card.pure_only or (may_be_pure and seat.player.confirm(decisions.PURE, card))
    play = begin_play_as(table, seat, card, card) if pure else begin_play(table, seat, card, None)
    if pure or play.face.pure_only or play.face.copies_last:  # `copies_last`: nothing to copy
        table.listener.on_event(Event.PURE, seat, None, card)
        choose_colour(table, seat)
        finish_play(play)
        return None
    play.challengeable = challengeable
    play.bluffing = bluffing
    resolve_play(play)
    return play.face


def get_copy_source(table: Table, card: Card) -> Card:
    """Return the card that `card` would copy now, or `card` itself if it copies none."""
    last = table.last_face
    return last if card.copies_last and last is not None and not last.reusable else card


def list_faces(table: Table, card: Card) -> list[Card]:
    """List every face that `card` could be played as."""
    source = get_copy_source(table, card)
    is_two_player = table.active_count == 2
    return [face for face in source.disguises if not (is_two_player and face.needs_three)] or [
        source
    ]


def begin_play(
    table: Table, seat: Seat, card: Card, predicate: Callable[[Card], bool] | None
) -> Play:
    """Start a play.

    A mimicking card takes a face that satisfies `predicate`, and its cost is paid.
    """
    if not card.mimics:
        return begin_play_as(table, seat, card, card)
    source = get_copy_source(table, card)
    if not source.disguises:
        return begin_play_as(table, seat, card, source)
    options = [face for face in list_faces(table, card) if predicate is None or predicate(face)]
    face = seat.player.pick_card(decisions.IMPERSONATE, options)
    play = begin_play_as(table, seat, card, face)
    pile.deal_cards(table, seat, source.disguises.get(face, 0))
    return play


def begin_play_as(table: Table, seat: Seat, card: Card, face: Card) -> Play:
    seat.remove_card(card)
    table.resolving.append(card)
    table.last_play_turn = table.undiscarded_play_turn = table.turns
    table.last_number = -1
    table.listener.on_play(seat, card, face)
    table.queue_hand_check(seat, face)
    if card.play_triggers:
        triggers.queue_triggers(table, card.play_triggers, seat)
    play = Play(table, seat, card, face)
    play.in_flight = True
    return play


def begin_use(table: Table, seat: Seat, card: Card) -> Play:
    """Start the effect of a card that stays where it is."""
    table.used_on_turn[card] = table.turns
    if card.kind == RELIC:
        seat.relic_turn = table.turns
    elif card.kind == FIXTURE:
        table.fixtures.remove(card)
        table.spent_fixtures.append(card)
    elif card.reusable and card not in seat.revealed:
        seat.revealed.append(card)
    table.listener.on_use(seat, card)
    return Play(table, seat, card, card)


def resolve_play(play: Play) -> None:
    table = play.table
    if play.in_flight and not table.rules.winning_card_acts and play.user.count_cards() == 0:
        table.draw_stack, table.skips, table.pending_triggers = None, 0, []
        finish_play(play)
        return
    watched = table.cards.transfer_effect_cards
    if watched:
        triggers.check_owner_changes(table)
    table.effect_depth += 1
    for step in get_effect(play.face).steps:
        step.apply(play)
        if table.expected_counts:
            check_table(table)
    table.effect_depth -= 1
    finish_play(play)
    if watched:
        triggers.check_owner_changes(table)


def take_in_flight(play: Play) -> bool:
    """Remove the played card from `table.resolving` for the caller to place.

    Return False if it is not in flight.
    """
    if not play.in_flight:
        return False
    play.in_flight = False
    play.table.resolving.remove(play.card)
    return True


def finish_play(play: Play) -> None:
    if take_in_flight(play) and discard_or_return(play.table, play.card):
        play.table.undiscarded_play_turn = -1
        set_card_to_match(play.table, play.face)
        if play.named_colour >= 0:
            set_colour(play.table, play.named_colour)


def discard_or_return(table: Table, card: Card) -> bool:
    """Put a card on the discards, unless it belongs elsewhere. Return whether it went there."""
    if card.returns:
        pile.insert_randomly(table, card)
        return False
    if card.needs_three and table.active_count == 2:
        table.benched.append(card)
        return False
    table.discards.append(card)
    if not card.copies_last:
        table.last_face = card
    return True


def set_card_to_match(table: Table, face: Card) -> None:
    """Make `face` the card to match. A wild card keeps the current colour."""
    table.last_number = face.number
    if face.wild:
        table.match_mask = table.match_mask & table.cards.colour_bits | face.symbol_bit
    else:
        table.match_mask = face.mask
        table.colour = face.colour


def match_top_discard(table: Table, chooser: Seat) -> None:
    """Make the top discard, which nobody played, the card to match."""
    table.refresh_last_face()
    if table.discards:
        top = table.discards[-1]
        set_card_to_match(table, top)
        if top.wild:
            choose_colour(table, chooser)


def set_colour(table: Table, colour: int) -> None:
    table.colour = colour
    table.match_mask = table.match_mask & ~table.cards.colour_bits | 2 << colour


def choose_colour(table: Table, seat: Seat) -> None:
    if table.uses_matching:
        colour = seat.player.pick_colour(decisions.COLOUR, table.cards.colour_indices)
        set_colour(table, colour)
        table.listener.on_event(Event.COLOUR, seat, None, None, colour)
