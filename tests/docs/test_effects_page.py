from textwrap import indent

from cardgen.catalog import load_project
from cardgen_engine.shedding.verbs import VERBS
from tests.docs.effects_page import PAGE, extract_examples, render_page


def test_effects_page_is_up_to_date():
    page = PAGE.read_text(encoding="utf-8")
    assert page == render_page(page), "run: python -m tests.docs.effects_page"


def test_each_verb_has_an_example_that_loads_and_uses_it(soloverse_copy):
    blocks = extract_examples(PAGE.read_text(encoding="utf-8"))
    cards = [
        f"  - id: about-{verb.replace('_', '-')}\n    name: Example\n{indent(block, '    ')}"
        for verb, block in blocks.items()
    ]
    pack = soloverse_copy / "card_data" / "packs" / "examples.yaml"
    pack.write_text("name: Examples\ncards:\n" + "".join(cards), encoding="utf-8")
    project = load_project(soloverse_copy)
    for verb in VERBS:
        card = project.cards[f"about-{verb.replace('_', '-')}"]
        assert verb in [step.verb for step in card.spec.effect]
