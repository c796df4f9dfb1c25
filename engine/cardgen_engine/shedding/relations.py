"""Derives from the cards' verbs which cards stack on and counter each other, for the rulebook."""

from cardgen_engine.kernel.language import mark_phrase
from cardgen_engine.kernel.ruleset import CardRelations
from cardgen_engine.kernel.spec import COLOURED, WILD
from cardgen_engine.kernel.transcript import Words
from cardgen_engine.shedding.options import CRAZY_EIGHTS
from cardgen_engine.shedding.state.cards import Card, CardSet
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.effect import get_effect
from cardgen_engine.shedding.state.limits import can_counter_draw, can_ever_stack
from cardgen_engine.shedding.verbs.draws import Charge


def can_counter_card(counter: Card, card: Card) -> bool:
    if card.trap:
        return (counter.cancels_draws and card.curable) or (
            "guard" in counter.verbs and "remove_user" in card.verbs
        )
    if card.counter_level and not card.win_block_amount:
        return (
            counter.reflects and counter.counter_level >= card.counter_level and not card.reusable
        )
    if card.amount:
        return can_counter_draw(counter, card)
    windows = (
        {step.get_reaction_window() for step in get_effect(card).all_steps}
        if card.kind in (COLOURED, WILD)
        else set()
    )
    if "stack" in windows and can_counter_draw(counter, card):
        return True
    if "race" in windows and counter.reflects_any_draw:
        return True
    if not card.answerable:
        return False
    if "group-draw" in windows and counter.cancels_draws:
        return True
    return counter.reflects and bool(windows & {"aimed", "group", "group-draw"})


def compute_relations(cards: CardSet, words: Words) -> dict[str, CardRelations]:
    counters = [card for card in cards.cards if card.counter_level]
    draws = [card for card in cards.cards if card.amount]
    return {
        card.id: CardRelations(
            stacks_on=tuple(last.id for last in draws if can_ever_stack(cards, card, last)),
            countered_by=tuple(
                counter.id for counter in counters if can_counter_card(counter, card)
            ),
            counters=tuple(
                c.id for c in cards.cards if card.counter_level and can_counter_card(card, c)
            ),
            pure=(card.may_be_pure or card.pure_only or card.only_picks_colour)
            and not card.no_pure,
            challenge_penalty=_get_challenge_penalty(card)
            if cards.deck.game == CRAZY_EIGHTS
            else 0,
            counter_level=card.counter_level,
            amount=card.amount,
            targeted=card.targeted,
            effect=_describe_effect(DescriptionContext(card, cards, words)),
            aimed_at_others=card.kind == WILD and not card.counter_level and _affects_others(card),
        )
        for card in cards.cards
    }


def _get_challenge_penalty(card: Card) -> int:
    faces = (step.face for step in get_effect(card).all_steps if isinstance(step, Charge))
    return max([card.penalty, *(face.penalty for face in faces if face)])


def _affects_others(card: Card) -> bool:
    return any(step.affects_others() for step in get_effect(card).all_steps)


def _describe_effect(context: DescriptionContext) -> str:
    effect = get_effect(context.card)
    sentences = [step.describe(context) for step in (*effect.steps, *effect.triggers)]
    if context.cards.rules.unique_effects:
        for template, steps in (
            (mark_phrase("When you get it from another player, {deeds}."), effect.when_gained),
            (mark_phrase("When you lose it to another player, {deeds}."), effect.when_lost),
        ):
            if steps:
                context.in_trigger = context.has_chosen = False
                clause = context.join_clauses([step.describe(context) for step in steps])
                sentences.append(context.translate(template, deeds=clause))
    return " ".join(filter(None, sentences))
