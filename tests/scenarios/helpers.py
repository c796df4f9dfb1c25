import json

from cardgen.catalog import build_deck_spec
from cardgen.catalog.scenarios import load_scenario
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.scenario_runner import ScenarioRunner
from cardgen_engine.shedding.state.table_listener import TableListener

LONG_PILE = [f"{colour}-{number}" for colour in ("poison", "carbon") for number in range(1, 10)]


def load_inline_scenario(project, directory, **keys):
    """Load a scenario from `keys`. `discards` defaults to Steel 7 and `pile` to LONG_PILE."""
    path = directory / "inline.yaml"
    path.write_text(json.dumps({"discards": ["steel-7"], "pile": LONG_PILE} | keys))
    return load_scenario(project, path)


def run_for_seeds(scenario, seeds, listener=None):
    """Run `scenario` to its end once per seed, and yield each final state."""
    cards = compile_deck(build_deck_spec(scenario.deck))
    for seed in seeds:
        stage = ScenarioRunner(
            cards, scenario.position, scenario.moves, seed, listener or TableListener()
        )
        stage.run_script()
        yield stage
