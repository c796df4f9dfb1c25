"""Each suggested command runs as printed and improves the metric of its finding."""

import json
import shlex

import pytest

from cardgen.playtest.document import build_playtest_document
from tests.playtest.faulty_decks import get_finding


def run_suggested_command(cardgen, faulty_project, deck, code):
    playtest = faulty_project.run_playtest(deck)
    _, *arguments = shlex.split(
        playtest.format_remedy_command(get_finding(playtest, code), faulty_project.directory)
    )
    return json.loads(cardgen(*arguments, "--games", 300, "--jobs", 1, "--json").out)


def get_first_table(entry):
    return entry["tables"][0]


def get_median_minutes(entry):
    return get_first_table(entry)["minutes"]["median"]


def make_absence_check(code):
    return lambda entry: code not in [finding["code"] for finding in entry["findings"]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deck", "code", "score"),
    [
        ("small-pile", "pile-runs-out", lambda entry: -get_first_table(entry)["exhausted_share"]),
        ("looping", "stalls", lambda entry: -get_first_table(entry)["stalled_share"]),
        ("one-card", "seat-advantage", lambda entry: -get_first_table(entry)["best_side_share"]),
        ("one-card", "too-short", get_median_minutes),
        ("hurried", "too-long", lambda entry: -get_median_minutes(entry)),
        ("hoarding", "huge-hands", lambda entry: -get_first_table(entry)["huge_hand_share"]),
        ("useless", "dead-card", make_absence_check("dead-card")),
        ("endless", "crash", make_absence_check("crash")),
    ],
)
def test_each_suggested_value_improves_metric(cardgen, faulty_project, deck, code, score):
    sweep_report = run_suggested_command(cardgen, faulty_project, deck, code)
    assert sweep_report["decks"]
    for entry in sweep_report["decks"]:
        assert score(entry) > score(sweep_report["as_it_is"])


def test_too_short_game_suggests_tune_or_sweep(faulty_project):
    playtest = faulty_project.run_playtest("leisurely")
    command = playtest.format_remedy_command(get_finding(playtest, "too-short"))
    assert command.startswith(("cardgen tune leisurely", "cardgen sweep --base leisurely"))


def test_huge_hands_replay_shows_huge_hand(cardgen, faulty_project):
    (huge_hands,) = (
        finding
        for finding in build_playtest_document(faulty_project.run_playtest("hoarding"))["findings"]
        if finding["code"] == "huge-hands"
    )
    _, *arguments = shlex.split(huge_hands["replay"])
    lines = cardgen(*arguments, "--project", faulty_project.directory).out.splitlines()
    assert max(line.count(",") for line in lines) > 15


@pytest.mark.slow
def test_advice_lists_all_equally_responsible_cards(soloverse):
    from cardgen.catalog import create_deck
    from cardgen.playtest.options import PlaytestOptions
    from cardgen.playtest.runner import run_playtest

    deck = create_deck(soloverse, ["core", "devastation"], players=[4])
    playtest = run_playtest(soloverse, deck, PlaytestOptions(games=600, jobs=1))
    tens = {card.id for card in deck.cards if "+10" in card.name}
    assert len(tens) == 3
    assert tens <= set(get_finding(playtest, "huge-hands").advice.cards)


def test_terminal_shows_p95_length_and_best_and_worst_seats(cardgen, faulty_project):
    options = (
        "playtest",
        "one-card",
        "--project",
        faulty_project.directory,
        "--games",
        300,
        "--jobs",
        1,
    )
    statistics = get_first_table(json.loads(cardgen(*options, "--json").out))
    lines = cardgen(*options).out.splitlines()
    assert "1 game in 20 takes" in lines[1]
    assert f" {statistics['minutes']['p95']:.1f} (" in lines[2]
    win_shares = statistics["win_share"]
    for seat in (max(win_shares), min(win_shares)):
        assert f" {win_shares.index(seat) + 1}: {seat:.0%} (" in lines[4]
