"""Verbs that only a trap has."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgen_engine.kernel.language import mark_phrase
from cardgen_engine.kernel.params import bool_field, card_class_field, int_field
from cardgen_engine.kernel.result import DESTROYED, SPECIAL, GameOver
from cardgen_engine.kernel.spec import TRAP
from cardgen_engine.shedding.rules import endings, pile, plays, reactions, roster, turns
from cardgen_engine.shedding.rules.discarding import check_empty_hand, discard_chosen
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.decisions import DecisionKind
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.pending import OwedCards
from cardgen_engine.shedding.state.seat import ELIMINATED, REMOVED
from cardgen_engine.shedding.state.verb import Verb, register_verb
from cardgen_engine.shedding.verbs.salvage import take_from_discards

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table


@dataclass(eq=False, repr=False)
class _ImmediateTrap(Verb):
    """A trap that acts before any trap beneath it."""

    def annotate_card(self, card: Card) -> None:
        card.fires_immediately = True


@dataclass(eq=False, repr=False)
class StopDrawing(_ImmediateTrap):
    def apply(self, play: Play) -> None:
        pile.cancel_owed_cards(play.table, play.user)


register_verb(
    StopDrawing,
    "stop_drawing",
    about="The user owes no more draws.",
    rule=mark_phrase("Stop drawing: you owe no more."),
    kinds=(TRAP,),
)


@dataclass(eq=False, repr=False)
class GuessColour(Verb):
    amount: int = int_field("Cards discarded or drawn.", 1)

    def apply(self, play: Play) -> None:
        table = play.table
        seats = table.get_play_order(play.user)
        guesses = []
        for seat in seats:
            guesses.append(
                seat.player.pick_colour(decisions.GUESS, [*table.cards.colour_indices, -1])
            )
            table.listener.on_event(Event.NAMED_COLOUR, seat, None, None, guesses[-1])
        if not pile.ensure_drawable(table):
            return
        pile.reinsert_traps(table, [])
        shown = table.pile.pop()
        table.lifted_traps.append(shown)
        pile.reinsert_traps(table, [])
        table.listener.on_event(Event.REVEALED, None, None, shown)
        correct = [guess == shown.colour for guess in guesses]
        debts = [OwedCards(s, 0 if correct[n] else self.amount) for n, s in enumerate(seats)]
        table.owed.extend(debts)
        for seat, is_correct, owed in zip(seats, correct, debts, strict=True):
            if not is_correct:
                pile.draw_owed(table, owed)
            elif seat.is_in_game() and discard_chosen(play, seat, self.amount, optional=True):
                check_empty_hand(play, seat)
        del table.owed[-len(debts) :]


register_verb(
    GuessColour,
    "guess_colour",
    about=(
        "Everybody guesses the next card's colour. A right guess may discard; a wrong one draws."
    ),
    rule=mark_phrase(
        "Everybody guesses the next card's colour. A right guess may discard {amount:card}, and a"
        " wrong one draws as many."
    ),
    kinds=(TRAP,),
)


@dataclass(eq=False, repr=False)
class Summon(Verb):
    of_class: str = card_class_field("The class.")
    discards: bool = bool_field("The discards may be searched instead of the pile.")

    def describe(self, context: DescriptionContext) -> str:
        return context.translate(
            "Everybody shows their {kind} cards. You may search the pile or the discards "
            "for another, "
            "for a player with the fewest."
            if self.discards
            else "Everybody shows their {kind} cards. You may search the pile for another, for a "
            "player with the fewest.",
            kind=context.words.classes.get(self.of_class, self.of_class),
        )

    def _filter_by_class(self, cards: list[Card]) -> list[Card]:
        return [card for card in cards if card.spec.card_class == self.of_class and not card.trap]

    def apply(self, play: Play) -> None:
        table, user = play.table, play.user
        seats = [seat for seat in table.get_play_order(user) if seat.active]
        held = [self._filter_by_class(seat.get_visible_cards()) for seat in seats]
        for seat, cards in zip(seats, held, strict=True):
            seat.revealed = [card for card in seat.revealed if card not in cards] + cards
            for card in cards:
                table.listener.on_event(Event.REVEALED, seat, None, card)
        if sum(map(len, held)) >= sum(
            c.spec.copies for c in self._filter_by_class(table.cards.cards)
        ):
            return
        in_pile = user.player.confirm(decisions.SEARCH_PILE)
        if not in_pile and not (self.discards and user.player.confirm(decisions.SEARCH_DISCARDS)):
            return
        candidates = self._filter_by_class(table.pile if in_pile else table.discards)
        if not candidates:
            return
        card = user.player.pick_card(
            decisions.TAKE, sorted(candidates, key=lambda card: card.index)
        )
        min_count = min(map(len, held))
        eligible = [seat for index, seat in enumerate(seats) if len(held[index]) == min_count]
        taker = table.pick_seat(user, decisions.HARM, eligible)
        if in_pile:
            table.pile.remove(card)
            taker.add_card(card)
            table.listener.on_deal(taker, card)
            pile.reinsert_traps(table, [])
        else:
            take_from_discards(table, taker, card)
        taker.revealed.append(card)
        endings.check_sets(table)


register_verb(
    Summon,
    "summon",
    about=(
        "Players show their cards of one class. The user may search for another, "
        "and gives it to a player with the fewest."
    ),
    kinds=(TRAP,),
)


@dataclass(eq=False, repr=False)
class Claim(Verb):
    def apply(self, play: Play) -> None:
        table, user = play.table, play.user
        table.lifted_traps.remove(play.card)
        user.claimed.append(play.card)
        table.listener.on_event(Event.CLAIMED, user, None, play.card, len(user.claimed))
        victory = table.rules.victory
        if victory == "harmony":
            victory = "survival" if table.game_number % 2 else "speed"
        if victory == "speed" or (victory == "dark" and _count_team_claims(table, user) >= 2):
            raise endings.make_game_over(table, SPECIAL, [user])
        if victory == "survival":
            roster.remove_player(table, user, ELIMINATED)
        _check_all_claimed(table)


register_verb(
    Claim,
    "claim",
    about=(
        "The trap stays in front of its user for good. The deck's `victory` rule says how that "
        "ends the game."
    ),
    rule=mark_phrase("Keep this in front of you for good."),
    kinds=(TRAP,),
    nests=False,
)


def _count_team_claims(table: Table, seat: Seat) -> int:
    return sum(len(mate.claimed) for mate in table.seats if mate.team == seat.team)


def _check_all_claimed(table: Table) -> None:
    if any("claim" in card.verbs for card in table.pile + table.lifted_traps):
        return
    if table.rules.victory == "chaos":
        raise endings.make_game_over(table, SPECIAL, endings.find_leaders(table))
    if table.rules.victory == "light":
        seats = [seat for seat in table.seats if seat.is_in_game()]
        min_count = min(_count_team_claims(table, seat) for seat in seats)
        winners = [seat for seat in seats if _count_team_claims(table, seat) == min_count]
        raise endings.make_game_over(table, SPECIAL, winners)


@dataclass(eq=False, repr=False)
class RemoveUser(_ImmediateTrap):
    def apply(self, play: Play) -> None:
        if self._offer_guard(play, decisions.GUARD):
            return
        if not (
            self._offer_guard_transfer(play) and self._offer_guard(play, decisions.GUARD_GIVEN)
        ):
            roster.remove_player(play.table, play.user, REMOVED)

    def _offer_guard(self, play: Play, decision: DecisionKind) -> bool:
        table, user = play.table, play.user
        answer = reactions.offer_counter(
            table, user, decision, lambda face: "guard" in face.verbs, play.face, user
        )
        if answer is None:
            return False
        table.listener.on_event(Event.CANCELLED, user, None, play.card)
        plays.resolve_play(answer)
        return reactions.resolve_counter_chain(answer, play.face, [])

    def _offer_guard_transfer(self, play: Play) -> bool:
        table, user = play.table, play.user
        for seat in table.get_other_seats(user) if limits.can_counter(user) else []:
            guards = [card for card in seat.get_visible_cards() if "guard" in card.verbs]
            guard = (
                seat.player.pick_optional_card(decisions.GIVE_GUARD, guards, None, user.number)
                if guards
                else None
            )
            if guard is not None:
                price = None
                if user.get_visible_cards() and seat.player.confirm(
                    decisions.SELL, guard, user.number
                ):
                    price = user.player.pick_card(decisions.GIVE, user.get_visible_cards())
                turns.exchange_cards(table, seat, guard, user, price)
                if price is None:
                    table.queue_hand_check(seat)
                return True
        return False


register_verb(
    RemoveUser,
    "remove_user",
    about="The user is removed from the game, unless a `guard` card saves them.",
    rule=mark_phrase("You are removed from the game."),
    kinds=(TRAP,),
    harms=True,
)


@dataclass(eq=False, repr=False)
class RestorePlayers(_ImmediateTrap):
    amount: int = int_field("Cards dealt to one whose hand is empty.", 5)

    def apply(self, play: Play) -> None:
        table = play.table
        seats = roster.list_restorable(table)
        for seat in seats:
            roster.activate_seat(table, seat)
        if seats:
            roster.update_seating(table)
            roster.refill_hands(table, seats, self.amount)


register_verb(
    RestorePlayers,
    "restore_players",
    about="Every removed player comes back, to the same seat and hand.",
    rule=mark_phrase("Every removed player comes back. One with no cards is dealt {amount}."),
    kinds=(TRAP,),
)


@dataclass(eq=False, repr=False)
class Doom(_ImmediateTrap):
    def apply(self, play: Play) -> None:
        table = play.table
        if not table.pile and not pile.ensure_drawable(table):
            return
        card = table.pile[-1]
        table.listener.on_event(Event.REVEALED, None, None, card)
        if not card.wild:
            raise GameOver(DESTROYED, [])
        (table.lifted_traps if card.returns or card.bound else table.removed_cards).append(
            table.pile.pop()
        )
        table.listener.on_event(Event.AVERTED, None, None, card)
        if "claim" in card.verbs:
            _check_all_claimed(table)


register_verb(
    Doom,
    "doom",
    about=(
        "The next card is shown. A coloured card makes everybody lose; any other leaves the game."
    ),
    rule=mark_phrase(
        "Show the next card. If it is coloured, everybody loses; if not, it leaves the game."
    ),
    kinds=(TRAP,),
)
