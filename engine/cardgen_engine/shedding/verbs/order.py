"""Verbs that change whose turn it is, or what may be played."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgen_engine.kernel.language import Phrases, mark_phrase
from cardgen_engine.kernel.params import choice_field, int_field, optional_choice_field
from cardgen_engine.kernel.spec import WILD, Step
from cardgen_engine.kernel.transcript import capitalise_first
from cardgen_engine.shedding.options import CRAZY_EIGHTS
from cardgen_engine.shedding.rules import plays, reactions
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.effect import get_effect
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.pending import NumberDemand
from cardgen_engine.shedding.state.seat import WaitingCard
from cardgen_engine.shedding.state.targets import (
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
    estimate_total_value,
    register_verb,
)

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.view import View

_NEXT_TARGETS = (None, "next")


_WAITING_PHRASES: Phrases[str] = {
    "skip": "This waits in front of {player} until their next ordinary turn, when they miss it.",
    "reverse": "This waits in front of {player} until their next ordinary turn, when they miss it "
    "and play changes direction.",
    "steal": "This waits in front of {player} until their next ordinary turn, when you take it "
    "instead.",
}


@dataclass(eq=False, repr=False)
class ChooseColour(Verb):
    def apply(self, play: Play) -> None:
        if not play.colour_settled and play.user.active:
            plays.choose_colour(play.table, play.user)
            if not play.face.wild:
                play.named_colour = play.table.colour

    def describe(self, context: DescriptionContext) -> str:
        sentence = context.translate("Name the colour that play goes on in.")
        return sentence * (context.cards.deck.game == CRAZY_EIGHTS)


register_verb(
    ChooseColour, "choose_colour", about="The user picks the colour that play goes on in."
)


@dataclass(eq=False, repr=False)
class Reverse(Verb):
    def apply(self, play: Play) -> None:
        table = play.table
        skips = table.rules.two_player_reverse == "skip" and not play.face.amount
        if table.active_count == 2 and skips and table.uses_matching and play.user.active:
            table.get_next_seat(play.user).turns_to_miss += 1
        table.reverse_direction()

    def describe(self, context: DescriptionContext) -> str:
        if context.cards.rules.two_player_reverse == "skip" and not context.card.amount:
            return context.translate(
                "Play changes direction. With two players, the other misses a turn."
            )
        return context.translate("Play changes direction.")


register_verb(
    Reverse,
    "reverse",
    about="The direction of play flips. With two players, the rule `two_player_reverse` applies.",
)


@dataclass(eq=False, repr=False)
class Skip(Verb):
    target: str | None = optional_choice_field(
        "Who misses one. Left out, the next player.", *TARGETS
    )

    def annotate_card(self, card: Card) -> None:
        card.skips = card.skips or self.target in _NEXT_TARGETS

    def get_reaction_window(self) -> str:
        return (
            "group"
            if self.target in GROUP_TARGETS
            else ""
            if self.target in ("user", "actor")
            else "aimed"
        )

    def apply(self, play: Play) -> None:
        if self.target in _NEXT_TARGETS and play.actor is None:
            self._skip_next_player(play)
            return
        seats = resolve_targets(play, self.target or "next")
        if self.get_reaction_window() == "aimed":
            seats = [reactions.resolve_reflections(play, seats[0])[1]]
        for seat in (
            reactions.filter_unshielded(play, seats)
            if self.get_reaction_window() == "group"
            else seats
        ):
            seat.turns_to_miss += 1

    def _skip_next_player(self, play: Play) -> None:
        table = play.table
        two_players = table.active_count == 2
        victim = (
            table.get_next_target(play.user) if two_players else table.get_next_seat(table.cursor)
        )
        if not play.face.amount:
            victim = reactions.resolve_reflections(play, victim)[1]
        elif two_players:
            return
        stacks = table.rules.stack_skips and table.uses_matching and not play.face.amount
        if stacks and table.cursor is play.user and victim is not play.user:
            table.skips += 1
        else:
            if table.skips and table.cursor is not play.user:  # an earlier skip of this card
                table.listener.on_event(Event.SKIPPED, table.cursor)
                table.cursor.turns_to_miss += table.skips - 1
                table.skips = 0
            table.listener.on_event(Event.SKIPPED, victim)
            victim.turns_to_miss += max(table.skips - 1, 0)
            table.skips = 0
        table.cursor = victim

    def estimate_value(self, view: View, card: Card) -> float:
        if self.target not in _NEXT_TARGETS:
            return estimate_harm_value(view, card, self.target or "", 2)
        return 0.0 if card.amount else 2 * estimate_harm_weight(view, False)

    def describe(self, context: DescriptionContext) -> str:
        card, passes_over = context.card, self.target in _NEXT_TARGETS and not context.in_trigger
        if passes_over and card.amount:
            sentence = context.translate(
                "The next player is passed over, and the one after them counts as next."
            )
            return "" if has_skip_after_charge(card.spec.effect) else sentence
        if passes_over and context.cards.rules.stack_skips:
            return context.translate(
                "The next player misses a turn, unless they pass it on with a skip; the "
                "turns add up."
            )
        return context.translate_for_target(
            self.target or "next", "You miss your next turn.", "{player} misses a turn."
        )


register_verb(
    Skip,
    "skip",
    about=(
        "Players miss a turn. Before a `charge`, the draw passes over the next player instead. "
        "Under `stack_skips` only a skip of the next player can be answered, by a card that "
        "always skips the next player and has no `charge`."
    ),
    kinds=PLAYED_KINDS,
    harms=True,
)


def has_skip_after_charge(steps: tuple[Step, ...]) -> bool:
    """Whether a card skips the next player only after its `charge`, when it changes nothing."""
    verbs = [
        step.verb
        for step in steps
        if step.verb == "charge"
        or (step.verb == "skip" and step.params.get("target") in _NEXT_TARGETS)
    ]
    return verbs[:2] == ["charge", "skip"]


@dataclass(eq=False, repr=False)
class DemandNumber(Verb):
    low: int = int_field("The lowest that may be named.", 0, 0, 999)
    high: int = int_field("The highest.", 999, 0, 999)

    def get_parameter_error(self) -> str:
        return "`low` is above `high`; swap them" * (self.low > self.high)

    def apply(self, play: Play) -> None:
        table = play.table
        numbers = [number for number in table.cards.numbers if self.low <= number <= self.high]
        if numbers and table.uses_matching:
            number = play.user.player.pick_number(decisions.NAME_NUMBER, numbers)
            table.demand = NumberDemand(
                number, play.face.symbol_bit, table.turns + table.active_count
            )
            table.listener.on_event(Event.DEMANDED, play.user, None, None, number)

    def estimate_value(self, view: View, card: Card) -> float:
        can_follow = any(self.low <= held.number <= self.high for held in view.get_hand())
        return 2 * estimate_harm_weight(view, True) if can_follow else 0.0

    def describe(self, context: DescriptionContext) -> str:
        numbers = [number for number in context.cards.numbers if self.low <= number <= self.high]
        if not numbers or context.cards.deck.game != CRAZY_EIGHTS:
            return ""
        return context.translate(
            "Name a number from {low} to {high}. Until the end of your next turn, only that number "
            "can be played."
            if context.card.wild
            else "Name a number from {low} to {high}. Until the end of your next turn, only that "
            "number or another card like this can be played.",
            low=numbers[0],
            high=numbers[-1],
        )


register_verb(
    DemandNumber,
    "demand_number",
    about=(
        "The user names a number. Until their next turn ends, only that number or a "
        "coloured card with this card's symbol can be played."
    ),
    kinds=PLAYED_KINDS,
    triggers=False,
)


@dataclass(eq=False, repr=False)
class Stay(Verb):
    def apply(self, play: Play) -> None:
        if plays.take_in_flight(play):
            play.user.front.append(play.card)
            play.table.listener.on_event(Event.WAITS, play.user, play.user, play.card)

    def estimate_value(self, view: View, card: Card) -> float:
        """A trigger may act a few times in what is left of the game."""
        lasting = [t for t in get_effect(card).triggers if getattr(t, "while_", "") == "in-front"]
        return min(view.count_own_cards() - 1, 4) * estimate_total_value(lasting, view, card)


register_verb(
    Stay,
    "stay",
    about=(
        "The card lies in front of its user for the rest of the game, where its `in-front` "
        "triggers act. The card to match does not change."
    ),
    rule=mark_phrase("Keep this card in front of you; the top discard is still the card to match."),
    kinds=PLAYED_KINDS,
    triggers=False,
    eager=True,
)


@dataclass(eq=False, repr=False)
class HoldTurn(Verb):
    then: str = choice_field(
        "The turn is lost, lost with a reverse, or taken by the user.", "skip", "reverse", "steal"
    )
    target: str | None = optional_choice_field(
        "Before whom it waits. Left out, `chosen`.", *SINGLE_TARGETS
    )

    def get_reaction_window(self) -> str:
        return "aimed"

    def apply(self, play: Play) -> None:
        table = play.table
        target = resolve_single_target(play, self.target or "chosen")
        if not play.card.copies_last:
            table.last_face = play.card
        if play.in_flight:
            play.in_flight = False  # so that a counter does not discard it
            user, victim = reactions.resolve_reflections(play, target)
            table.resolving.remove(play.card)
            victim.waiting.append(WaitingCard(play.card, self.then, user))
            table.listener.on_event(Event.WAITS, user, victim, play.card)

    def estimate_value(self, view: View, card: Card) -> float:
        return 2 * estimate_harm_weight(view, True) + (0.5 if self.then == "steal" else 0.0)

    def describe(self, context: DescriptionContext) -> str:
        rival = context.describe_rival(self.target or "chosen")
        return capitalise_first(context.translate(_WAITING_PHRASES[self.then], player=rival))


register_verb(
    HoldTurn,
    "hold_turn",
    about=(
        "The card waits in front of a chosen player, who cannot counter meanwhile. "
        "It costs them their next free turn, and they pick the colour."
    ),
    kinds=(WILD,),
    triggers=False,
    harms=True,
)


@dataclass(eq=False, repr=False)
class Suppress(Verb):
    def apply(self, play: Play) -> None:
        table = play.table
        if table.suppressor is None and plays.take_in_flight(play):
            table.suppressor = play.user
            play.user.front.insert(0, play.card)
            table.listener.on_event(Event.WAITS, play.user, play.user, play.card)

    def estimate_value(self, view: View, card: Card) -> float:
        return 2.0 if view.count_own_cards() <= 2 else 0.0


register_verb(
    Suppress,
    "suppress",
    about=(
        "Until the user's next free turn only coloured cards can be played, "
        "no effect can be used, and traps go back unfired."
    ),
    rule=mark_phrase(
        "Until your next ordinary turn only coloured cards can be played, "
        "and no effect or trap acts."
    ),
    kinds=(WILD,),
    triggers=False,
)
