"""Generates random cards from everything that validation accepts."""

from cardgen_engine.kernel.params import get_declared_params
from cardgen_engine.kernel.spec import KINDS, TRAITS, TRIGGER, CardSpec, Step
from cardgen_engine.shedding.validation import find_card_errors
from cardgen_engine.shedding.verbs import DECLARED_STEPS, VERBS, instantiate_step

PARAMS = {name: get_declared_params(entry.verb) for name, entry in DECLARED_STEPS.items()}
NESTABLE_VERBS = [name for name, verb in VERBS.items() if verb.nests and "wild" in verb.kinds]


def generate_random_card(rng, number, deck):
    def generate_value(param, depth):
        def generate_nested_steps():
            return generate_steps(
                2,
                NESTABLE_VERBS
                if depth
                else [name for name in NESTABLE_VERBS if name not in ("if", "one_of")],
                depth - 1,
            )

        card = rng.choice(deck.cards)
        card_filters = {"colour": rng.choice(deck.colours), "number": 7, "class": card.card_class}
        return {
            "whole": lambda: rng.randint(int(param.low), 4),
            "flag": lambda: rng.random() < 0.5,
            "word": lambda: rng.choice(param.choices),
            "colour": lambda: rng.choice(["", *deck.colours]),
            "card_class": lambda: card.card_class,
            "pack_amounts": lambda: {"invented": 1},
            "cards": lambda: dict([rng.choice([*card_filters.items(), ("id", card.id)])]),
            "steps": generate_nested_steps,
            "branches": lambda: (generate_nested_steps(), generate_nested_steps()),
        }[param.kind]()

    def generate_step(verb, depth):
        while True:
            selected_params = (
                p
                for p in PARAMS[verb].values()
                if p.required or p.default is not None or rng.random() < 0.5
            )
            candidate = Step(
                verb, {param.name: generate_value(param, depth) for param in selected_params}
            )
            if not instantiate_step(candidate).get_parameter_error():
                return candidate

    def generate_steps(max_count, verbs, depth=1):
        return tuple(
            generate_step(verb, depth) for verb in rng.sample(verbs, rng.randint(1, max_count))
        )

    kind = rng.choice([kind for kind in KINDS if kind != "marker"] + ["wild", "coloured"] * 2)
    allowed_verbs = [name for name, verb in VERBS.items() if kind in verb.kinds]
    triggered = kind in DECLARED_STEPS[TRIGGER].kinds and rng.random() < 0.3
    while True:
        card = CardSpec(
            id=f"invented-{number}",
            kind=kind,
            copies=rng.randint(1, 8) if kind != "relic" else 1,
            colour=rng.choice(deck.colours) if kind == "coloured" else "",
            symbol=rng.choice(["", "odd"]),
            card_class=f"invented-{kind}",
            pack="invented",
            traits=tuple(trait for trait in TRAITS if rng.random() < 0.1),
            effect=generate_steps(1 if kind == "field" else 3, allowed_verbs),
            when_gained=generate_steps(1, NESTABLE_VERBS) if rng.random() < 0.1 else (),
            triggers=(generate_step(TRIGGER, 1),) if triggered else (),
        )
        if not find_card_errors(card):
            return card
