from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from cardgen.catalog import build_deck_spec, load_deck
from cardgen.playtest.display_names import build_display_names
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.relations import compute_relations
from cardgen_engine.shedding.validation import find_card_errors
from cardgen_engine.shedding.verbs import VERBS, instantiate_step
from tests.engine.helpers import load_card_set
from tests.engine.random_cards import PARAMS, generate_random_card


@pytest.fixture(scope="module")
def card_relations(soloverse):
    return compute_relations(
        load_card_set(soloverse, "everything"),
        build_display_names(soloverse, load_deck(soloverse, "everything")),
    )


@pytest.mark.parametrize(
    ("card", "counters"),
    [
        ("steel-draw-2", {"cure", "kings-knight"}),
        ("steel-skip", set()),
        ("chaos-draw-4", {"nou", "not-me", "cure", "kings-knight"}),
        ("stun", {"nou", "not-me", "kings-knight"}),
        ("united-we-fall", {"nou", "not-me", "cure", "kings-knight"}),
        ("nou", {"nou", "not-me", "kings-knight"}),
        ("not-me", {"not-me", "kings-knight"}),
        ("cure", {"nou", "not-me", "kings-knight"}),
        ("slap", {"kings-knight"}),
        ("epidemic", {"cure"}),
        ("assassin", {"bodyguard"}),
        *((card, set()) for card in ("anti-fun", "steal-turn", "snap", "black-hole", "mercy")),
        *((card, set()) for card in ("pure-chaos-reverse", "antibody-2", "cyclone", "sol")),
    ],
)
def test_countered_by_lists_expected_cards(card_relations, card, counters):
    assert set(card_relations[card].countered_by) == counters


def test_amounts_stack_when_equal_or_one_apart_or_both_targeted(card_relations):
    assert {card_relations[card].amount for card in card_relations["chaos-draw-3"].stacks_on} == {
        2,
        3,
        4,
    }
    assert {card_relations[card].amount for card in card_relations["chaos-draw-10"].stacks_on} == {
        10
    }
    assert "chaos-draw-2-targeted" in card_relations["chaos-draw-10-targeted"].stacks_on


def test_challenge_penalties(card_relations):
    penalties = {
        form: [card_relations[f"chaos-draw-{n}{form}"].challenge_penalty for n in (2, 3, 4, 5, 10)]
        for form in ("", "-reverse", "-skip", "-targeted")
    }
    assert penalties.pop("-targeted") == [1, 2, 3, 4, 5]
    assert all(row == [0, 1, 2, 3, 4] for row in penalties.values())
    assert card_relations["steel-draw-2"].challenge_penalty == 0


def vary_each_parameter(card):
    (step,) = card.effect
    for name, param in PARAMS[step.verb].items():
        for value in {"flag": (True, False), "whole": (1, 2)}.get(param.kind, param.choices):
            changed = replace(step, params={**step.params, name: value})
            other = replace(card, effect=(changed,))
            if not instantiate_step(changed).get_parameter_error() and not find_card_errors(other):
                yield (step.verb, name), other


@pytest.mark.slow
def test_generated_rule_text_reflects_every_verb_parameter(soloverse):
    core = load_deck(soloverse, "core")
    deck, display_names, rng = (
        build_deck_spec(core),
        build_display_names(soloverse, core),
        Random(1),
    )
    display_names = replace(display_names, cards=defaultdict(str, display_names.cards))
    undescribed = {
        (verb, name)
        for verb in VERBS
        for name, param in PARAMS[verb].items()
        if param.kind in ("flag", "whole", "word")
    }
    for number in range(1000):
        card = generate_random_card(rng, number, deck)
        card = replace(card, effect=card.effect[:1], when_gained=(), triggers=())
        rules = defaultdict(set)
        for setting, other in vary_each_parameter(card):
            if setting in undescribed:
                cards = compile_deck(replace(deck, cards=(other, *deck.cards)))
                relation = compute_relations(cards, display_names)[card.id]
                rules[setting].add(
                    (relation.effect, relation.counter_level, relation.challenge_penalty)
                )
        undescribed -= {setting for setting, descriptions in rules.items() if len(descriptions) > 1}
    # Affects only when the engine checks for a winner.
    assert undescribed == {("discard", "may_win")}
