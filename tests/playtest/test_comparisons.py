import json
from itertools import combinations

import pytest

from cardgen.catalog import build_deck_spec, load_deck
from cardgen.catalog.decks.serialisation import serialise_deck
from cardgen.playtest.combinations import PackCombiner
from cardgen.playtest.comparison import compare_decks
from cardgen.playtest.options import PlaytestOptions
from tests.playtest.faulty_decks import copy_classic_starter


@pytest.mark.slow
def test_self_comparison_has_low_false_positive_rate(faulty_project):
    deck, false_positives = faulty_project.load_deck("action"), 0
    for pair in range(20):
        options = PlaytestOptions(games=100, players=4, seed=2 * pair, jobs=1)
        comparison = compare_decks(faulty_project.project, deck, deck, options, 2 * pair + 1)
        assert any(entry.change.value for entry in comparison.differences)
        false_positives += bool(comparison.real_differences)
    assert false_positives <= 3


def test_compare_reports_significant_differences(cardgen, faulty_project):
    arguments = (
        "compare",
        "plain",
        "action",
        "--project",
        faulty_project.directory,
        "--players",
        4,
        "--jobs",
        1,
    )
    document = json.loads(cardgen(*arguments, "--games", 300, "--json").out)
    by_measure = {entry["measure"]: entry for entry in document["differences"]}
    low, high = by_measure["drawn"]["change_interval"]
    assert by_measure["drawn"]["real"]
    assert 0 < low < high
    assert not by_measure["first_seat"]["real"]
    assert "Real differences: " in cardgen(*arguments, "--games", 100).out
    assert "No real difference" in cardgen(*arguments, "--games", 5).out


def test_compare_without_common_player_count_requires_option(cardgen, faulty_project):
    result = cardgen("compare", "benched", "mighty", "--project", faulty_project.directory)
    assert result.status == 2
    assert "--players" in result.err


def test_removing_looping_card_eliminates_stalls(faulty_project):
    looping, plain = faulty_project.run_playtest("looping", 60, without=("flood", "king")).removals
    stalls = next(entry for entry in looping.differences if entry.metric_id == "stalled")
    assert stalls.is_real
    assert stalls.second.value == 0
    assert len(plain.target.cards) == 4


def test_without_each_removes_every_family_with_effect(faulty_project):
    removals = faulty_project.run_playtest("action", 5, players=3, without_each=True).removals
    assert {entry.target.id for entry in removals} == {"8", "reverse", "draw-2", "skip"}


def test_a_sweep_ranks_failures_first_and_exits_with_1(cardgen, faulty_project, tmp_path):
    result = cardgen("sweep", "--project", faulty_project.directory, "--games", 40, "--jobs", 1)
    assert result.status == 1
    assert "'print-only' has no playtest" in result.err
    decks = json.loads((tmp_path / "build/sweep/sweep.json").read_text())["decks"]
    assert {deck["deck"] for deck in decks} == set(faulty_project.project.deck_files) - {
        "print-only"
    }
    assert decks[0]["deck"] == "looping"
    order = [["fail", "warn", "pass"].index(deck["verdict"]) for deck in decks]
    assert order == sorted(order)
    assert set(order) == {0, 1, 2}
    assert "cardgen replay looping" in result.out


@pytest.mark.slow
def test_pack_sweep_names_packs_and_writes_replayable_decks(cardgen, tmp_path):
    directory = copy_classic_starter(tmp_path / "project")
    (directory / "card_data/packs/extra.yaml").write_text("name: Extra\ncards: [{id: a, name: A}]")
    common = ("--project", directory, "--players", 4)
    arguments = ("sweep", "--over", "packs", "--games", 200, "--jobs", 1, *common)
    result = cardgen(*arguments, "--json")
    decks = {deck["name"]: deck for deck in json.loads(result.out)["decks"]}
    assert result.status == 0
    added = ("extra", "action", "makao", "mau-mau", "paintbox")
    assert set(decks) == {"suits", *(f"suits+{pack}" for pack in added)}
    assert [name for name in decks if name in ("suits+extra", "suits+action", "suits")] == [
        "suits+extra",  # a warning comes before a pass, and a longer game before a shorter
        "suits+action",
        "suits",
    ]
    assert not any(entry["real"] for entry in decks["suits+extra"]["against_base"])
    assert cardgen("replay", "build/sweep/combinations/suits_action.yaml", *common).status == 0
    assert cardgen(*arguments, "--games", 10, "--strict").status == 1


@pytest.mark.parametrize(
    ("base", "excluded_packs"),
    [("core", set()), ("battle-solitaire", {"doomsday", "cataclysm", "field-deck"})],
)
def test_a_few_decks_cover_every_valid_pair_of_packs(soloverse, tmp_path, base, excluded_packs):
    decks = PackCombiner(soloverse, load_deck(soloverse, base)).build_pairwise_decks()
    covered = {pair for deck in decks for pair in combinations(sorted(p.id for p in deck.packs), 2)}
    assert covered == set(combinations(sorted(set(soloverse.packs) - excluded_packs), 2))
    assert len(decks) < len(covered) / 3
    (tmp_path / "last.yaml").write_bytes(serialise_deck(soloverse, decks[-1]))
    assert build_deck_spec(load_deck(soloverse, str(tmp_path / "last.yaml"))) == build_deck_spec(
        decks[-1]
    )
