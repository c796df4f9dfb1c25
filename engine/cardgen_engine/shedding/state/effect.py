"""Builds a `Card` with its compiled verbs."""

from typing import Final

from cardgen_engine.kernel.spec import WILD, CardSpec, Step
from cardgen_engine.shedding.state.cards import Card
from cardgen_engine.shedding.state.verb import Verb, estimate_total_value
from cardgen_engine.shedding.state.view import View

COLOUR_CHOICE: Final = Step("choose_colour")


class Effect:
    """A card's verbs, grouped by when the rules call them."""

    __slots__ = (
        "all_steps",
        "conditions",
        "hinted_steps",
        "number_play_step",
        "steps",
        "triggers",
        "when_gained",
        "when_lost",
    )

    def __init__(self, steps: list[Verb], when_gained: list[Verb], when_lost: list[Verb]) -> None:
        self.steps, self.when_gained, self.when_lost = steps, when_gained, when_lost
        self.triggers: list[Verb] = []
        self.all_steps = flatten_steps(steps)
        self.conditions = [step for step in steps if type(step).is_usable is not Verb.is_usable]
        self.hinted_steps = [
            step for step in steps if type(step).estimate_value is not Verb.estimate_value
        ]
        overriding_steps = [
            step for step in steps if type(step).play_number is not Verb.play_number
        ]
        self.number_play_step = overriding_steps[-1] if overriding_steps else None


def flatten_steps(steps: list[Verb]) -> list[Verb]:
    return [nested for step in steps for nested in (step, *flatten_steps(step.get_nested_steps()))]


def get_effect(card: Card) -> Effect:
    effect = card.effect
    assert isinstance(effect, Effect)
    return effect


def estimate_card_value(card: Card, view: View) -> float:
    """Estimate the current value of the effect of `card` from its verbs' hints."""
    return (
        estimate_total_value(get_effect(card).hinted_steps, view, card)
        if card.has_value_hint
        else 0.0
    )


def make_synthetic_face(card: Card, spec: CardSpec, steps: list[Verb]) -> Card:
    """Create a face that is in no deck, with the index, colour and symbol of `card` and the given
    `steps`.
    """
    face = make_card(spec, card.index, Effect(steps, [], []))
    face.colour, face.symbol_bit, face.mask = card.colour, card.symbol_bit, card.mask
    return face


def make_card(spec: CardSpec, index: int, effect: Effect) -> Card:
    card, steps = Card(spec, index, effect), effect.steps
    for step in steps:
        step.annotate_card(card)
    card.has_effect = bool(steps)
    card.plain = not card.wild and not steps and not card.returns
    card.usable_on_turn = any(step.entry.on_turn for step in steps)
    card.joins_stack = any(step.entry.joins_stack for step in steps)
    card.usable_before_answer = any(step.entry.before_answer for step in steps)
    card.mimics = card.copies_last or any(step.entry.mimics for step in steps)
    card.can_answer = bool(card.amount or card.counter_level or card.mimics or card.joins_stack)
    # Played on its holder's own turn, such a card can only choose a colour.
    card.pure_only = card.reusable or (card.counter_level > 0 and not card.returns)
    card.only_picks_colour = spec.effect == (COLOUR_CHOICE,)
    card.may_be_pure = spec.kind == WILD and not (
        card.no_pure or card.amount or card.pure_only or card.only_picks_colour
    )
    card.has_value_hint = bool(effect.hinted_steps)
    card.eager = any(step.entry.eager for step in effect.all_steps)
    card.harms = any(step.entry.harms for step in effect.all_steps)
    card.hands_back = any(step.entry.hands_back for step in effect.all_steps)
    card.is_poor_last_card = card.not_last or (card.hands_back and card.no_pure)
    return card
