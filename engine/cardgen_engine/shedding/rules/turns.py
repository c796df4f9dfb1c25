"""Turn phases that both games share: waiting cards, reusable effects and team trades."""

from typing import TYPE_CHECKING

from cardgen_engine.kernel.spec import FIELD, RELIC
from cardgen_engine.shedding.rules import endings, plays, triggers
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.effect import get_effect
from cardgen_engine.shedding.state.events import Event

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def open_turn(table: Table, seat: Seat) -> Seat | None:
    """Resolve the cards waiting for the free turn of `seat`. Return who takes the turn, or None."""
    if seat.turns_to_miss:
        seat.turns_to_miss -= 1
        table.listener.on_event(Event.SKIPPED, seat)
        return None
    end_lasting_effects(table, seat)
    if not seat.waiting or table.suppressor is not None:
        return seat
    hold = seat.waiting.pop()
    table.listener.on_event(Event.EXPIRED, seat, None, hold.card)
    plays.discard_or_return(table, hold.card)
    plays.set_card_to_match(table, hold.card)
    plays.choose_colour(table, seat)
    if hold.outcome != "steal":
        table.listener.on_event(Event.SKIPPED, seat)
        if hold.outcome == "reverse":
            table.reverse_direction()
        return None
    if not hold.user.active:
        return seat
    table.listener.on_event(Event.TURN_STOLEN, hold.user, seat)
    return open_turn(table, hold.user)


def end_lasting_effects(table: Table, seat: Seat) -> None:
    if table.exposer is seat:
        table.exposer = None
    if table.suppressor is seat:
        card = seat.front.pop(0)
        table.listener.on_event(Event.EXPIRED, seat, None, card)
        plays.discard_or_return(table, card)
        table.suppressor = None


def can_use_card(table: Table, seat: Seat, card: Card) -> bool:
    if card.needs_three and table.active_count == 2:
        return False
    for step in get_effect(card).conditions:  # noqa: SIM110 (a generator costs more than the checks)
        if not step.is_usable(table, seat, card):
            return False
    return True


def _list_usable_effects(table: Table, seat: Seat) -> list[Card]:
    cards = []
    if table.suppressor is None and table.wild_allowed:
        cards = table.fixtures
        if table.cards.has_reusables:
            cards = cards + [card for card in seat.get_visible_cards() if card.reusable]
    if seat.relics and limits.can_use_relic(table, seat):
        cards = cards + seat.relics
    if table.field is not None:
        cards = [*cards, table.field]
    return [
        card
        for card in cards
        if card.usable_on_turn
        and table.used_on_turn.get(card) != table.turns
        and can_use_card(table, seat, card)
    ]


def offer_effects(table: Table, seat: Seat) -> bool:
    """Let a player use effects before their play. Return whether they used any."""
    used = False
    while seat.active and not table.has_played:
        options = _list_usable_effects(table, seat)
        if not options or not _offer_effect(table, seat, options):
            break
        used = True
    return used


def _offer_effect(table: Table, seat: Seat, options: list[Card]) -> bool:
    table.listener.on_offer(seat, options)
    card = seat.player.pick_optional_card(decisions.USE, options)
    if card is None:
        return False
    if card.kind not in (RELIC, FIELD) and table.uses_matching and table.unlimited_seat is not seat:
        table.wild_allowed = False
    plays.resolve_play(plays.begin_use(table, seat, card))
    return True


def prepare_answer(table: Table, seat: Seat) -> bool:
    """Let a player who faces a draw trade, or use a relic. Return whether they did."""
    changed = table.has_teams and offer_trade(table, seat)
    if seat.relics and limits.can_use_relic(table, seat):
        options = [
            card
            for card in seat.relics
            if card.usable_before_answer and can_use_card(table, seat, card)
        ]
        if options and _offer_effect(table, seat, options):
            return True
    return changed


def offer_trade(table: Table, seat: Seat) -> bool:
    team_turns = sum(mate.turns for mate in table.seats if mate.team == seat.team)
    if not table.rules.team_trades or team_turns - table.last_trades.get(seat.team, -2) < 2:
        return False
    mates = [
        mate
        for mate in table.get_other_seats(seat)
        if mate.team == seat.team and mate.get_visible_cards()
    ]
    if not mates or not seat.get_visible_cards() or not seat.player.confirm(decisions.TRADE):
        return False
    table.last_trades[seat.team] = team_turns
    mate = table.pick_seat(seat, decisions.HELP, mates)
    table.listener.on_event(Event.TRADED, seat, mate)
    triggers.check_owner_changes(table)  # before they pick, as it may move their cards
    if seat.get_visible_cards() and mate.get_visible_cards():
        given = seat.player.pick_card(decisions.GIVE, seat.get_visible_cards())
        returned = mate.player.pick_card(decisions.HELP, mate.get_visible_cards())
        exchange_cards(table, seat, given, mate, returned)
        triggers.check_owner_changes(table)
    return True


def exchange_cards(
    table: Table, first: Seat, given: Card | None, second: Seat, returned: Card | None
) -> None:
    """Exchange `given` and `returned` between two players, hidden from the others."""
    for giver, card, taker in ((first, given, second), (second, returned, first)):
        if card is not None:
            giver.remove_card(card)
            giver.revealed = []
            taker.add_card(card)
            table.listener.on_event(Event.GAVE, giver, taker, card)
    endings.check_sets(table)
