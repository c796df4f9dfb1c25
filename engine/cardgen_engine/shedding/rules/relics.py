"""Dealing and transferring relics, and the `double_amount` relic."""

from typing import TYPE_CHECKING

from cardgen_engine.shedding.rules import endings, plays
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.events import Event

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


def redeal_relics(table: Table, holders: list[Seat] | None = None) -> None:
    """Collect the relics of `holders`, or of all players, and deal them in seat order, the dealer
    last.
    """
    if not table.has_relics:
        return
    relics = table.spare_relics
    for seat in table.seats if holders is None else holders:
        relics.extend(seat.relics)
        seat.relics = []
    table.rng.shuffle(relics)
    eligible = [seat for seat in table.seating if seat.active and not seat.barred_from_relics]
    in_play = sum(len(seat.relics) for seat in table.seats)
    max_in_play = len(relics) + in_play
    if table.began_with_two and relics:
        max_in_play = endings.get_two_player_set_size(relics[0]) or max_in_play
    for index in range(min(len(relics), max_in_play - in_play) if eligible else 0):
        seat = eligible[index % len(eligible)]
        seat.relics.append(relics.pop())
        table.listener.on_event(Event.RELIC_DEALT, seat, None, seat.relics[-1])
    endings.check_sets(table)


def transfer_relic(table: Table, giver: Seat, taker: Seat, relic: Card) -> None:
    giver.relics.remove(relic)
    taker.relics.append(relic)
    table.listener.on_event(Event.GAVE, giver, taker, relic)


def resolve_race(table: Table, attacker: Seat, defender: Seat) -> bool:
    attacker_wins = attacker.player.get_reaction_time() < defender.player.get_reaction_time()
    table.listener.on_event(Event.TOO_SLOW, defender if attacker_wins else attacker)
    return attacker_wins


def resolve_multiplier(
    play: Play, victims: list[Seat], amount: int, reflected: bool = False
) -> int:
    """Return the multiplier for this card's draw or deal on other players.

    The user is asked once per play.
    """
    if play.multiplier == 0:
        play.multiplier = 1
        if play.user.relics and victims and _offer_doubling(play, victims, reflected):
            play.multiplier = 2
            play.table.listener.on_event(Event.DOUBLED, play.user, None, None, 2 * amount)
    return play.multiplier


def _offer_doubling(play: Play, victims: list[Seat], reflected: bool) -> bool:
    table, user = play.table, play.user
    is_pair = len(victims) == 1
    options = [
        relic
        for relic in user.relics
        if "double_amount" in relic.verbs
        and (not reflected or relic.verbs["double_amount"].get("reflected"))
        and (not is_pair or limits.can_target_pair(table, user, relic, user, victims[0]))
    ]
    if not options or not limits.can_use_relic(table, user):
        return False
    table.listener.on_offer(user, options)
    chosen = user.player.pick_optional_card(decisions.DOUBLE, options, play.face, victims[0].number)
    if chosen is None:
        return False
    plays.begin_use(table, user, chosen)
    if is_pair:
        limits.record_pair(table, user, chosen, user, victims[0])
    return True
