import json
import shlex

import pytest

from cardgen.catalog import load_deck
from cardgen.playtest.findings.tables import classify_rate
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.runner import run_playtest
from cardgen_engine.shedding.game import SheddingGame
from tests.playtest.faulty_decks import get_finding, get_finding_codes


@pytest.fixture
def replay_finding(cardgen, faulty_project):
    """Run the replay command of a finding."""

    def run_replay(playtest, code, status=0):
        command = playtest.commands.format_replay(
            get_finding(playtest, code).example, faulty_project.directory
        )
        result = cardgen(*shlex.split(command)[1:], "--json")
        assert result.status == status
        return json.loads(result.out)

    return run_replay


def test_pile_too_small_for_player_count_fails(faulty_project, replay_finding):
    playtest = faulty_project.run_playtest("small-pile")
    finding = get_finding(playtest, "pile-runs-out")
    assert (playtest.verdict, finding.level) == ("fail", "fail")
    assert "leaves 4 cards for 4 players" in finding.advice.cause  # 52 minus 4 hands of 12
    assert "hand_size" in finding.advice.remedy
    assert replay_finding(playtest, "pile-runs-out")["ending"] == "exhausted"


def test_unplayable_card_is_reported_as_dead(faulty_project, replay_finding):
    playtest = faulty_project.run_playtest("useless")
    finding = get_finding(playtest, "dead-card")
    assert (finding.level, finding.advice.cards) == ("warn", ("mirror",))
    assert "never allowed" in finding.advice.cause
    lines = replay_finding(playtest, "dead-card")["lines"]
    assert any("ends with" in line["text"] and "mirror" in line["cards"] for line in lines)


@pytest.mark.parametrize(("deck", "games"), [("benched", 300), ("useless", 10)])
def test_card_with_few_opportunities_is_untested_not_dead(faulty_project, deck, games):
    playtest = faulty_project.run_playtest(deck, games)
    assert "dead-card" not in get_finding_codes(playtest)
    assert {"crowd", "mirror"} & set(get_finding(playtest, "untested-card").advice.cards)


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_very_short_games_report_no_dead_cards(soloverse, tmp_path, seed):
    (tmp_path / "short.yaml").write_text("packs: [core]\nplayers: 10\nrules: {hand_size: 17}")
    deck = load_deck(soloverse, str(tmp_path / "short.yaml"))
    playtest = run_playtest(soloverse, deck, PlaytestOptions(games=100, seed=seed, jobs=1))
    assert "dead-card" not in get_finding_codes(playtest)


def test_a_card_that_wins_by_being_held_is_not_dead(faulty_project):
    playtest = faulty_project.run_playtest("pair")
    assert playtest.tables[0].endings["special"] > 0
    assert "dead-card" not in get_finding_codes(playtest)


def test_a_deck_that_loops_fails_and_the_card_is_named(faulty_project, replay_finding):
    playtest = faulty_project.run_playtest("looping", 60)
    finding = get_finding(playtest, "stalls")
    assert (finding.level, finding.advice.cards) == ("fail", ("flood",))
    transcript = replay_finding(playtest, "stalls")
    assert (transcript["ending"], transcript["turns"]) == ("stalled", 200)


def test_a_one_card_hand_favours_the_first_seat(faulty_project, replay_finding):
    playtest = faulty_project.run_playtest("one-card", 1000)
    assert get_finding_codes(playtest) == {"seat-advantage", "too-short"}
    finding = get_finding(playtest, "seat-advantage")
    assert "seat 1 wins" in finding.message
    assert "1 card each" in finding.advice.cause
    assert replay_finding(playtest, "seat-advantage")["winners"] == [1]
    assert get_finding(playtest, "left-out").level == "note"


def test_an_overpowered_card_ranks_first(faulty_project, replay_finding):
    playtest = faulty_project.run_playtest("mighty")
    assert playtest.cards[0].id == "purge"
    assert get_finding(playtest, "strong-card").advice.cards[0] == "purge"
    assert get_finding(playtest, "too-short").advice.cards == ("purge",)
    transcript = replay_finding(playtest, "strong-card")
    starts = [line for line in transcript["lines"] if "starts with" in line["text"]]
    assert [line["player"] for line in starts if "purge" in line["cards"]] == transcript["winners"]


def test_huge_hands_finding_names_responsible_card(faulty_project):
    assert (
        get_finding(faulty_project.run_playtest("hoarding", 60), "huge-hands").advice.cards[0]
        == "avalanche"
    )


def test_a_card_with_no_behaviour_is_reported(faulty_project):
    playtest = faulty_project.run_playtest("wordy")
    assert (playtest.verdict, get_finding_codes(playtest)) == ("warn", {"not-simulated"})
    assert get_finding(playtest, "not-simulated").advice.cards == ("dare",)


@pytest.mark.parametrize(("deck", "code"), [("hurried", "too-long"), ("leisurely", "too-short")])
def test_deck_file_sets_target_length(faulty_project, deck, code):
    assert get_finding_codes(faulty_project.run_playtest(deck, 100)) == {code}


def test_crash_reports_seed_and_other_games_are_counted(
    faulty_project, monkeypatch, replay_finding
):
    play = SheddingGame.play_game

    def play_or_crash(game, deal, *arguments):
        if deal.number in (6, 40):
            raise KeyError("planted")
        return play(game, deal, *arguments)

    monkeypatch.setattr(SheddingGame, "play_game", play_or_crash)
    options = PlaytestOptions(games=50, players=4, seed=9, jobs=1)
    playtest = run_playtest(faulty_project.project, faulty_project.load_deck("plain"), options)
    assert playtest.verdict == "fail"
    message = get_finding(playtest, "crash").message
    assert "2 of 50 games crashed; the first is game 7 of seed 9 (KeyError: 'planted')" in message
    assert sum(playtest.tables[0].endings.values()) == 48
    assert replay_finding(playtest, "crash", status=1)["ending"] == "crash"


def test_a_turn_that_never_ends_is_a_crash_and_not_a_hang(faulty_project, replay_finding):
    playtest = faulty_project.run_playtest("endless", games=6)
    finding = get_finding(playtest, "crash")
    assert "one turn went on without end" in finding.message
    assert finding.advice.cards == ("boomerang",)
    assert "without end" in replay_finding(playtest, "crash", status=1)["lines"][-1]["text"]


def test_a_run_in_which_every_game_crashes_is_still_reported(
    cardgen, faulty_project, monkeypatch, tmp_path
):
    monkeypatch.setattr(SheddingGame, "play_game", lambda *_: 1 / 0)
    result = cardgen(
        "playtest", "teams", "--project", faulty_project.directory, "--games", 20, "-o", "out"
    )
    assert result.status == 1
    document = json.loads((tmp_path / "out/playtest.json").read_text())
    assert [entry["code"] for entry in document["findings"]] == ["crash"]
    assert "ZeroDivisionError" in (tmp_path / "out/playtest.html").read_text()


@pytest.mark.slow
def test_passing_verdict_is_stable_across_seeds(faulty_project):
    assert {
        faulty_project.run_playtest("action", 200, seed=seed).verdict for seed in range(10)
    } == {"pass"}


@pytest.mark.parametrize(
    ("hits", "warn", "fail", "level"),
    [
        (5, 0.005, 0.02, None),
        (6, 0.005, 0.02, "warn"),
        (20, 0.005, 0.02, "warn"),
        (21, 0.005, 0.02, "fail"),
        (100, 0.1, 0.5, None),
        (101, 0.1, 0.5, "warn"),
        (500, 0.1, 0.5, "warn"),
        (501, 0.1, 0.5, "fail"),
        (1, 0, 1, "warn"),
    ],
)
def test_level_thresholds_are_exact_at_1000_games(hits, warn, fail, level):
    assert classify_rate(hits, 1000, warn, fail) == level


def test_small_sample_needs_strong_evidence_to_fail():
    assert classify_rate(1, 5, 0.1, 0.5) == "note"
    assert classify_rate(5, 5, 0.1, 0.5) == "fail"
