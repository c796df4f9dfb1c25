"""Compiles a `DeckSpec` into a playable `CardSet`."""

from cardgen_engine.kernel.spec import DeckSpec
from cardgen_engine.shedding.state.cards import CardSet
from cardgen_engine.shedding.state.effect import Effect, flatten_steps, get_effect, make_card
from cardgen_engine.shedding.verbs import build_verbs


def compile_deck(deck: DeckSpec) -> CardSet:
    cards = []
    for index, spec in enumerate(deck.cards):
        effect = Effect(
            build_verbs(spec.effect), build_verbs(spec.when_gained), build_verbs(spec.when_lost)
        )
        effect.triggers = build_verbs(spec.triggers)
        cards.append(make_card(spec, index, effect))
    compiled = CardSet(deck, cards)
    for card in cards:
        effect = get_effect(card)
        reactive_steps = [*effect.when_gained, *effect.when_lost, *effect.triggers]
        for step in (*effect.all_steps, *flatten_steps(reactive_steps)):
            step.link_to_deck(card, compiled)
    return compiled
