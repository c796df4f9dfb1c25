"""Every bundled scenario passes, and together they cover every card design."""

from contextlib import suppress

import pytest

from cardgen.catalog.scenarios import load_scenario
from cardgen.core import bundled
from cardgen.playtest.scenario import run_scenario
from cardgen_engine.kernel.scenario import ScenarioError
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.table_listener import TableListener
from tests.scenarios.helpers import run_for_seeds

EXAMPLES = bundled.PROJECT / "card_data" / "examples"
NAMES = sorted(path.relative_to(EXAMPLES).as_posix() for path in EXAMPLES.rglob("*.yaml"))


class CardUseRecorder(TableListener):
    """Records the cards whose effects run. A card played only to choose a colour is excluded."""

    def __init__(self):
        self.cards = []
        self.events = set()

    def on_start(self, table):
        self.table = table

    def on_turn(self, seat, options):
        if self.table.field is not None:
            self.cards.append(self.table.field.id)

    def on_play(self, seat, card, face):
        self.cards.append(card.id)

    def on_use(self, seat, card):
        self.cards.append(card.id)

    def on_event(self, event, seat=None, other=None, card=None, amount=0):
        self.events.add(event)
        if event is Event.PURE:
            self.cards.remove(card.id)


@pytest.fixture(scope="module")
def examples(soloverse):
    return {name: load_scenario(soloverse, EXAMPLES / name) for name in NAMES}


@pytest.fixture(scope="module")
def recorders(examples):
    """The recorder of each card scenario, by file name."""
    by_name = {}
    for name, scenario in examples.items():
        if name.startswith("cards/"):
            recorder = by_name[name.removeprefix("cards/").removesuffix(".yaml")] = (
                CardUseRecorder()
            )
            with suppress(ScenarioError):  # test_example_passes reports it
                list(run_for_seeds(scenario, [scenario.seed], recorder))
    return by_name


@pytest.mark.parametrize("name", NAMES)
def test_example_passes(soloverse, examples, name):
    scenario = examples[name]
    assert scenario.expect, "a scenario with no `expect` checks nothing"
    assert scenario.deck.diagnostics == ()
    assert [str(diagnostic) for diagnostic in run_scenario(soloverse, scenario).diagnostics] == []


def test_every_design_is_used_in_its_scenario(soloverse, recorders):
    designs = [card for card in soloverse.cards.values() if card.card_class.id != "marker"]
    copies = {}
    for card in designs:
        name = "number" if card.spec.number >= 0 else card.family or card.id
        copies.setdefault(name, set()).add(card.id)
    assert len(copies) == 121 + 4  # the designs that act, and the four coloured families
    uncovered = [
        name
        for name, ids in copies.items()
        if name not in recorders or ids.isdisjoint(recorders[name].cards)
    ]
    assert uncovered == []


@pytest.mark.parametrize(
    ("marker", "event"), [("direction-of-play", Event.REVERSED), ("play-to-the-side", Event.WAITS)]
)
def test_each_marker_scenario_emits_its_event(recorders, marker, event):
    assert event in recorders[marker].events


def test_no_two_examples_of_a_game_share_a_title(examples):
    titles = [(scenario.deck.game, scenario.title) for scenario in examples.values()]
    assert [title for title in titles if titles.count(title) > 1] == []
