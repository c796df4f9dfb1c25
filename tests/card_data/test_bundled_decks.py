import pytest

from cardgen.catalog import load_deck
from cardgen.core import bundled
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.runner import run_playtest

DECKS = sorted(path.stem for path in (bundled.PROJECT / "card_data" / "decks").glob("*.yaml"))


@pytest.mark.slow
@pytest.mark.parametrize("name", DECKS)
def test_bundled_deck_does_not_fail_playtest_at_max_players(soloverse, name):
    """The maximum player count depletes the pile most. CI runs a full playtest at every count."""
    deck = load_deck(soloverse, name)
    options = PlaytestOptions(games=100, players=deck.players[-1], jobs=1)
    assert deck.summary
    assert run_playtest(soloverse, deck, options).verdict != "fail"
