"""Verbs for relics and other cards that are collected."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgen_engine.kernel.language import Phrases, mark_phrase
from cardgen_engine.kernel.params import bool_field, int_field
from cardgen_engine.kernel.spec import RELIC, REUSABLE, TRAP, WILD
from cardgen_engine.shedding.rules import endings, relics
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.verb import USED_KINDS, Verb, register_verb

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table
    from cardgen_engine.shedding.state.view import View


_SECOND_TURNS: Phrases[tuple[bool, bool]] = {  # by whether a wild card, and a relic, may be used
    (True, True): "With {held} or more {relic} cards you may take a second turn.",
    (False, True): "With {held} or more {relic} cards you may take a second turn, with no {wild} "
    "card.",
    (True, False): "With {held} or more {relic} cards you may take a second turn, with no {relic}.",
    (False, False): "With {held} or more {relic} cards you may take a second turn, with no {wild} "
    "card or {relic}.",
}


@dataclass(eq=False, repr=False)
class WinWithSet(Verb):
    size: int = int_field("How many.")
    two_player_size: int = int_field(
        "How many in a two-player game, where only that many relics are dealt; 0 for no change.",
        0,
        low=0,
    )

    def annotate_card(self, card: Card) -> None:
        card.set_size = self.size

    def describe(self, context: DescriptionContext) -> str:
        kind = context.card.spec.card_class
        return context.translate(
            "You win at once if you hold {size} different {kind} cards, or {fewer} with "
            "two players."
            if self.two_player_size
            else "You win at once if you hold {size} different {kind} cards.",
            size=self.size,
            fewer=self.two_player_size,
            kind=context.words.classes.get(kind, kind),
        )


register_verb(
    WinWithSet,
    "win_with_set",
    about="A player who holds enough different cards of this class wins at once.",
    kinds=(WILD, REUSABLE, RELIC),
    passive=True,
)


@dataclass(eq=False, repr=False)
class ExtraTurn(Verb):
    held: int = int_field("Relics needed.")
    wild: bool = bool_field("A wild card may be played in it.")
    relic: bool = bool_field("A relic may be used in it.")

    def describe(self, context: DescriptionContext) -> str:
        return context.translate(_SECOND_TURNS[self.wild, self.relic], held=self.held)


register_verb(
    ExtraTurn,
    "extra_turn",
    about=(
        "A player with enough relics may take a second turn. Only the highest step that they "
        "reach applies."
    ),
    kinds=(RELIC,),
    passive=True,
)


@dataclass(eq=False, repr=False)
class GrabLast(Verb):
    """The rules look it up by name."""


register_verb(
    GrabLast,
    "grab_last",
    about=(
        "A player one relic short of the set must race its holder for it between their turns. "
        "If they lose, their relics are dealt out again."
    ),
    rule=mark_phrase(
        "If you lack one {relic} of the set, race its holder for it. If you lose, yours are dealt"
        " out again."
    ),
    kinds=(RELIC,),
    passive=True,
)


@dataclass(eq=False, repr=False)
class DoubleAmount(Verb):
    reflected: bool | None = bool_field(
        "Also a draw stack that they send back with a counter.", None
    )

    def describe(self, context: DescriptionContext) -> str:
        return context.translate(
            "You may double a draw or deal that a card of yours puts on others, or a "
            "stack that you "
            "send back."
            if self.reflected
            else "You may double a draw or deal that a card of yours puts on others."
        )


register_verb(
    DoubleAmount,
    "double_amount",
    about="The holder may double a draw or deal that a card of theirs puts on others.",
    kinds=(RELIC,),
    passive=True,
)


@dataclass(eq=False, repr=False)
class RepeatTurn(Verb):
    """The rules look it up by name."""


register_verb(
    RepeatTurn,
    "repeat_turn",
    about=(
        "The holder may take their turn again or, once between their turns, make another player "
        "do so. A player who drew for a stack faces its last card again."
    ),
    rule=mark_phrase(
        "Take your turn again or, once between your turns, make another player do so."
    ),
    kinds=(RELIC,),
    passive=True,
)


@dataclass(eq=False, repr=False)
class SwapSeats(Verb):
    def _list_partners(self, table: Table, seat: Seat, card: Card) -> list[Seat]:
        others = [other for other in table.get_other_seats(seat) if not other.barred_from_relics]
        return [other for other in others if limits.can_target_pair(table, seat, card, seat, other)]

    def is_usable(self, table: Table, seat: Seat, card: Card) -> bool:
        return bool(self._list_partners(table, seat, card))

    def apply(self, play: Play) -> None:
        table, user, seating = play.table, play.user, play.table.seating
        if not self.is_usable(table, user, play.card):
            return
        other = table.pick_seat(
            user, decisions.ROB_RELICS, self._list_partners(table, user, play.card)
        )
        limits.record_pair(table, user, play.card, user, other)
        user_index, other_index = seating.index(user), seating.index(other)
        seating[user_index], seating[other_index] = other, user
        user.relics, other.relics = other.relics, user.relics
        table.link_seats()
        table.cursor = user
        table.listener.on_event(Event.SWAPPED_SEATS, user, other)

    def estimate_value(self, view: View, card: Card) -> float:
        max_relics = max(
            [view.count_relics(rival) for rival in view.get_targetable_rivals(card)], default=0
        )
        return 2.0 * (max_relics - view.count_relics(view.player_index))


register_verb(
    SwapSeats,
    "swap_seats",
    about="The user swaps seats with a chosen player. Relics stay at the seats.",
    rule=mark_phrase("Swap seats with another player. Each {relic} stays where it is."),
    kinds=(RELIC,),
    nests=False,
)


@dataclass(eq=False, repr=False)
class ExposeHands(Verb):
    secret: int = int_field("Cards that each player keeps hidden.", 1, low=0)

    def apply(self, play: Play) -> None:
        table = play.table
        for seat in table.get_play_order(play.user):
            options = list(seat.get_visible_cards())
            hidden_cards = seat.hidden_cards = []
            while options and len(hidden_cards) < self.secret:
                hidden_cards.append(seat.player.pick_card(decisions.HIDE, options))
                options.remove(hidden_cards[-1])
        table.exposer = play.user
        table.listener.on_event(Event.EXPOSED, play.user)

    def estimate_value(self, view: View, card: Card) -> float:
        # Knowing a rival's last cards tells a player with a wild card which colour stops them.
        has_wild = any(held.wild for held in view.get_hand())
        return (
            3.0
            if has_wild and view.count_own_cards() > 3 and view.get_min_rival_cards() == 2
            else 0.0
        )


register_verb(
    ExposeHands,
    "expose_hands",
    about="All hands lie face up until the user's next free turn.",
    rule=mark_phrase(
        "Until your next ordinary turn all hands lie face up, but for {secret:card} each."
    ),
    kinds=USED_KINDS,
)


@dataclass(eq=False, repr=False)
class LiftLimits(Verb):
    refill: int = int_field("Cards dealt to a restored player whose hand is empty.", 5)

    def apply(self, play: Play) -> None:
        play.table.unlimited_seat = play.user
        play.table.wild_allowed = True

    def estimate_value(self, view: View, card: Card) -> float:
        # With three players it would hand every relic, and the game, to the one who is left.
        if (
            view.get_stack_total() == 0
            and all(held.wild for held in view.get_hand())
            and view.count_own_cards() > 1
        ):
            return 5.0
        return (
            2.0
            if view.count_active_players() > 4
            and view.get_min_rival_cards() == 1
            and view.count_own_cards() > 4
            else 0.0
        )


register_verb(
    LiftLimits,
    "lift_limits",
    about=(
        "For this turn the user's wild cards have no limits. Afterwards the user removes one "
        "player, restores one removed earlier, and never holds a relic again."
    ),
    rule=mark_phrase(
        "This turn your {wild} cards have no limits. Then remove one player, restore one removed "
        "earlier (with {refill:card} if they have none), and never hold a {relic} again."
    ),
    kinds=(RELIC,),
    nests=False,
    before_answer=True,
)


@dataclass(eq=False, repr=False)
class RedealRelics(Verb):
    def apply(self, play: Play) -> None:
        relics.redeal_relics(play.table)


register_verb(
    RedealRelics,
    "redeal_relics",
    about="All relics in play are shuffled and dealt again.",
    rule=mark_phrase("Every {relic} in play is shuffled and dealt again."),
)


@dataclass(eq=False, repr=False)
class SnatchRelic(Verb):
    def annotate_card(self, card: Card) -> None:
        card.fires_immediately = True

    def apply(self, play: Play) -> None:
        table, user = play.table, play.user
        holders = [seat for seat in table.get_other_seats(user) if seat.relics]
        if holders and user.active and not user.barred_from_relics:
            holder = table.pick_seat(user, decisions.ROB_RELICS, holders)
            relic = user.player.pick_card(decisions.TAKE, holder.relics)
            if relics.resolve_race(table, user, holder):
                relics.transfer_relic(table, holder, user, relic)
                endings.check_sets(table)


register_verb(
    SnatchRelic,
    "snatch_relic",
    about=(
        "The user races a chosen player for one of their relics. It acts before any trap "
        "beneath it."
    ),
    rule=mark_phrase("Race another player for a {relic} of theirs."),
    kinds=(TRAP,),
)
