"""Verbs that give players cards from the pile."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgen_engine.kernel.language import mark_phrase
from cardgen_engine.kernel.params import bool_field, choice_field, int_field, optional_choice_field
from cardgen_engine.kernel.transcript import capitalise_first
from cardgen_engine.shedding.options import CRAZY_EIGHTS
from cardgen_engine.shedding.rules import pile, reactions, relics, stack
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.effect import get_effect, make_synthetic_face
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.pending import OwedCards
from cardgen_engine.shedding.state.targets import (
    AIMED_TARGETS,
    GROUP_TARGETS,
    SINGLE_TARGETS,
    TARGETS,
    resolve_single_target,
    resolve_targets,
)
from cardgen_engine.shedding.state.verb import (
    PLAYED_KINDS,
    Verb,
    estimate_harm_value,
    estimate_harm_weight,
    register_verb,
)

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card, CardSet
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.view import View


@dataclass(eq=False, repr=False)
class Charge(Verb):
    amount: int = int_field("Cards to draw.")
    target: str = choice_field(
        "Who owes them. Play goes on from the player who draws.", *SINGLE_TARGETS
    )
    penalty: int = int_field(
        "Extra cards for losing a challenge; 0 if it cannot be challenged.", 2, low=0
    )
    face: Card | None = None  # the face that others answer, if this step is nested

    def annotate_card(self, card: Card) -> None:
        card.amount = self.amount
        card.targeted = self.target == "chosen"
        card.penalty = self.penalty if card.wild else 0

    def link_to_deck(self, card: Card, cards: CardSet) -> None:
        if self not in get_effect(card).steps:
            self.face = make_synthetic_face(card, card.spec, [self])
            self.face.penalty *= cards.rules.challenge != "none"

    def get_reaction_window(self) -> str:
        return "stack"

    def apply(self, play: Play) -> None:
        stack.add_charge(play, self.face or play.face, resolve_single_target(play, self.target))

    def estimate_value(self, view: View, card: Card) -> float:
        return self.amount * estimate_harm_weight(view, self.target != "next")

    def describe(self, context: DescriptionContext) -> str:
        face, cards = self.face or context.card, context.cards
        answers = {
            other.amount for other in cards.cards if limits.can_ever_stack(cards, other, face)
        }
        responses = []
        if answers and cards.rules.stacking == "matching":
            responses.append(
                context.translate(
                    "unless they|pass it on with a draw card that could be played on it"
                )
            )
        elif answers:
            amounts = context.format_list([f"+{amount}" for amount in sorted(answers)], "or")
            responses.append(
                context.translate("unless they|pass it on with a {amounts}", amounts=amounts)
            )
        if any(c.counter_level and limits.can_counter_draw(c, face) for c in cards.cards):
            responses.append(context.translate("unless they|counter it"))
        if face.penalty and cards.deck.game == CRAZY_EIGHTS:
            responses.append(context.translate("unless they|challenge it"))
        sentence = context.translate(
            "{player} draws {amount:card} and misses a turn, unless they {ways}."
            if responses
            else "{player} draws {amount:card} and misses a turn.",
            player=context.describe_rival(self.target),
            amount=self.amount,
            ways=context.format_list(responses, "or"),
        )
        return capitalise_first(sentence)


register_verb(
    Charge,
    "charge",
    about=(
        "A player must draw and miss a turn, unless they stack a draw card, counter, or challenge. "
        "Under `if` or `one_of` it can be stacked on, but its card answers no draw."
    ),
    kinds=PLAYED_KINDS,
    triggers=False,
    harms=True,
)


@dataclass(eq=False, repr=False)
class _PileVerb(Verb):
    amount: int = int_field("Cards for each player.")
    target: str = choice_field("Who gets them.", *TARGETS)
    user_amount: int = int_field("With `all`: the user's share, if it differs.", 0, low=0)

    def get_affected_seats(self, play: Play) -> list[Seat]:
        return resolve_targets(play, self.target)

    def affects_others(self) -> bool:
        return self.target != "user"

    def resolve_owed_cards(self, play: Play) -> list[OwedCards]:
        seats = resolve_targets(play, self.target)
        if self.get_reaction_window() == "aimed":
            seats = [reactions.resolve_reflections(play, seats[0])[1]]
        elif self.get_reaction_window():
            seats = reactions.filter_unshielded(play, seats, draws=True)
        victims = [seat for seat in seats if seat is not play.user]
        multiplier = relics.resolve_multiplier(play, victims, self.amount) if victims else 1
        user_count = self.get_user_amount()
        return [
            OwedCards(seat, self.amount * multiplier if seat in victims else user_count)
            for seat in seats
        ]

    def get_user_amount(self) -> int:
        return (self.user_amount if self.target == "all" else 0) or self.amount

    def estimate_value(self, view: View, card: Card) -> float:
        if self.target not in ("chosen", "all", "others"):
            return estimate_harm_value(view, card, self.target, self.amount)
        worst = self.amount * estimate_harm_weight(view, True)
        return worst - 0.2 * self.amount if self.target == "all" else worst

    def _describe_amounts(
        self, context: DescriptionContext, second_person: str, third_person: str, combined: str
    ) -> str:
        if self.get_user_amount() != self.amount:
            return context.translate(combined, amount=self.amount, own=self.user_amount)
        return context.translate_for_target(
            self.target, second_person, third_person, amount=self.amount
        )


@dataclass(eq=False, repr=False)
class Draw(_PileVerb):
    def get_reaction_window(self) -> str:
        return (
            "aimed"
            if self.target in AIMED_TARGETS
            else "group-draw"
            if self.target in GROUP_TARGETS
            else ""
        )

    def apply(self, play: Play) -> None:
        debts = self.resolve_owed_cards(play)
        if debts:
            pile.draw_all(play.table, debts)

    def describe(self, context: DescriptionContext) -> str:
        return self._describe_amounts(
            context,
            mark_phrase("You draw {amount:card}."),
            mark_phrase("{player} draws {amount:card}."),
            mark_phrase("Each other player draws {amount:card}, and you draw {own}."),
        )


register_verb(
    Draw,
    "draw",
    about="Players draw at once, firing traps. Nobody stacks on it or misses a turn.",
    harms=True,
    hands_back=True,
)


@dataclass(eq=False, repr=False)
class Deal(_PileVerb):
    up_to: bool | None = bool_field("Deal only what a hand lacks of the amount.", None)

    def apply(self, play: Play) -> None:
        if self.up_to:
            debts = [
                OwedCards(
                    seat,
                    (self.get_user_amount() if seat is play.user else self.amount)
                    - seat.count_cards(),
                )
                for seat in resolve_targets(play, self.target)
            ]
            pile.deal_all(play.table, [owed for owed in debts if owed.remaining > 0])
        else:
            pile.deal_all(play.table, self.resolve_owed_cards(play))

    def estimate_value(self, view: View, card: Card) -> float:
        if not self.up_to:
            return super().estimate_value(view, card)
        hands = view.get_target_hand_sizes(self.target, card.kind in PLAYED_KINDS)
        shortfalls = {player: max(self.amount - cards, 0) for player, cards in hands.items()}
        user_count = shortfalls.pop(view.player_index, 0)
        return float(max(shortfalls.values(), default=0) - user_count)

    def describe(self, context: DescriptionContext) -> str:
        if self.up_to:
            return self._describe_amounts(
                context,
                mark_phrase("You are dealt up to {amount:card}."),
                mark_phrase("{player} is dealt up to {amount:card}."),
                mark_phrase(
                    "Each other player is dealt up to {amount:card}, and you are dealt up to {own}."
                ),
            )
        return self._describe_amounts(
            context,
            mark_phrase("You are dealt {amount:card}."),
            mark_phrase("{player} is dealt {amount:card}."),
            mark_phrase("Each other player is dealt {amount:card}, and you are dealt {own}."),
        )


register_verb(
    Deal,
    "deal",
    about="Players are dealt cards. No trap or trigger fires, and no counter answers it.",
    harms=True,
    hands_back=True,
)


@dataclass(eq=False, repr=False)
class RedrawHand(Verb):
    target: str | None = optional_choice_field("Who does. Left out, the user.", *TARGETS)

    def apply(self, play: Play) -> None:
        for seat in resolve_targets(play, self.target or "user"):
            cards = seat.take_all_except([])
            play.table.listener.on_event(Event.RETURNED, seat, None, None, len(cards))
            pile.shuffle_in(play.table, cards)
            pile.deal_cards(play.table, seat, len(cards))

    def estimate_value(self, view: View, card: Card) -> float:
        if view.player_index not in view.get_target_hand_sizes(self.target or "user", False):
            return 0.1
        stuck = sum(1 for held in view.get_hand() if held.bound or held.not_last)
        return stuck - 0.5 * sum(held.wild and held is not card for held in view.get_hand())

    def describe(self, context: DescriptionContext) -> str:
        return context.translate_for_target(
            self.target or "user",
            "You shuffle your hand into the pile and are dealt as many cards.",
            "{player} shuffles their hand into the pile and is dealt as many cards.",
        )


register_verb(
    RedrawHand,
    "redraw_hand",
    about="Players shuffle their hands into the pile and are dealt as many cards.",
)


@dataclass(eq=False, repr=False)
class Peek(Verb):
    amount: int = int_field("Cards seen.")

    def apply(self, play: Play) -> None:
        for card in play.table.pile[: -self.amount - 1 : -1]:
            play.table.listener.on_event(Event.PEEKED, play.user, None, card)


register_verb(
    Peek,
    "peek",
    about="The user looks at the top of the pile, and leaves it as it is.",
    rule=mark_phrase("Look at {amount:card} from the top of the pile, without changing the order."),
)


@dataclass(eq=False, repr=False)
class Race(Verb):
    amount: int = int_field("Cards for the slowest.")

    def get_reaction_window(self) -> str:
        return "race"

    def apply(self, play: Play) -> None:
        table = play.table
        others = table.get_other_seats(play.user)
        times = [seat.player.get_reaction_time() for seat in others]
        loser = others[times.index(max(times))]
        table.listener.on_event(Event.TOO_SLOW, loser)
        if not reactions.offer_shields(play, [loser], lambda face: face.reflects_any_draw):
            pile.draw_cards(
                table, loser, self.amount * relics.resolve_multiplier(play, [loser], self.amount)
            )

    def estimate_value(self, view: View, card: Card) -> float:
        return self.amount / view.count_active_players()


register_verb(
    Race,
    "race",
    about="Everybody slaps the table. The slowest player other than the user draws.",
    rule=mark_phrase("Everybody slaps the table. The slowest other player draws {amount:card}."),
    kinds=PLAYED_KINDS,
    harms=True,
)


@dataclass(eq=False, repr=False)
class Feint(Verb):
    amount: int = int_field("Cards for each player who slaps, if only some do.")
    all_amount: int = int_field("Cards for each, if all do.")
    user_amount: int = int_field("Cards for the user, if nobody does.")

    def apply(self, play: Play) -> None:
        table = play.table
        others = table.get_other_seats(play.user)
        fooled = [seat for seat in others if seat.player.confirm(decisions.SLAP)]
        for seat in fooled:
            table.listener.on_event(Event.SLAPPED, seat)
        if fooled:
            amount = self.all_amount if len(fooled) == len(others) else self.amount
            amount *= relics.resolve_multiplier(play, fooled, amount)
            pile.draw_all(table, [OwedCards(seat, amount) for seat in fooled])
        else:
            pile.draw_cards(table, play.user, self.user_amount)


register_verb(
    Feint,
    "feint",
    about=(
        "The user slaps the table as if for a race. Whoever follows draws; if nobody does, the "
        "user draws."
    ),
    rule=mark_phrase(
        "Slap the table as if for a race. Each player who follows draws {amount:card}, or "
        "{all_amount} if all do. If nobody does, you draw {user_amount}."
    ),
    kinds=PLAYED_KINDS,
    hands_back=True,
)
