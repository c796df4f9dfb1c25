import json
import signal
import subprocess
import sys

import pytest
import yaml

from cardgen.playtest.tuning import evaluator, search
from cardgen.playtest.tuning.search_space import SearchSpace
from cardgen.playtest.tuning.tuner import parse_minutes_range
from tests.playtest.faulty_decks import create_faulty_project
from tests.scripted.game_project import GameProject

VALIDATION_SEEDS = range(1, 6)
# Game length depends on `goal` and on the cards' points.
RACE = """
    for player in table.turns():
        table.pile.shuffle()
        player.score += table.pile[0].fields["points"]
        is_over = max(each.score for each in table.players) >= table.rules["goal"]
        if is_over and player is table.players[-1]:
            return table.leaders()
"""


@pytest.fixture
def run_tune(cardgen, faulty_project):
    def run_command(deck, *options, status=0, games=100):
        base_arguments = (
            "--project",
            faulty_project.directory,
            "--games",
            games,
            "--jobs",
            1,
            "--json",
            "-o",
            "out",
        )
        result = cardgen("tune", deck, *base_arguments, *options)
        assert result.status == status, result.err
        return json.loads(result.out)

    return run_command


@pytest.fixture
def playtest_tuned_deck(cardgen):
    def run_playtests(*options, games=100):
        base_arguments = (
            "playtest",
            "out/tuned.yaml",
            "--games",
            games,
            "--jobs",
            1,
            "--json",
            *options,
        )
        return [
            json.loads(cardgen(*base_arguments, "--seed", seed).out) for seed in VALIDATION_SEEDS
        ]

    return run_playtests


def get_changes(report):
    return {change["what"]: (change["from"], change["to"]) for change in report["changes"]}


@pytest.mark.slow
def test_single_defect_is_fixed_with_single_change(run_tune, playtest_tuned_deck, faulty_project):
    before = {file: file.read_bytes() for file in faulty_project.directory.rglob("*.yaml")}
    report = run_tune("small-pile")
    assert report["reached"]
    assert [entry["code"] for entry in report["before"]["findings"]][:1] == ["pile-runs-out"]
    assert len(report["changes"]) == 1
    assert report["after"]["seed"] != report["search"]["seed"]
    assert {
        entry["verdict"] for entry in playtest_tuned_deck("--project", faulty_project.directory)
    } == {"pass"}
    assert before == {file: file.read_bytes() for file in faulty_project.directory.rglob("*.yaml")}


@pytest.mark.slow
def test_passing_deck_is_unchanged(run_tune):
    report = run_tune("plain", "--players", 2, games=400)
    assert (report["reached"], report["changes"], report["search"]["decks"]) == (True, [], 1)


@pytest.mark.slow
def test_card_amount_is_tunable(run_tune, playtest_tuned_deck, faulty_project, tmp_path):
    report = run_tune("hoarding", "--vary", "adjust:avalanche.amount=2,20,25", games=200)
    assert get_changes(report) == {"adjust:avalanche.amount": (30, 2)}
    deck = yaml.safe_load((tmp_path / "out/tuned.yaml").read_text())
    assert deck["adjust"] == {"avalanche": {"amount": 2}}
    assert {
        entry["verdict"]
        for entry in playtest_tuned_deck("--project", faulty_project.directory, games=200)
    } == {"pass"}


@pytest.mark.slow
def test_scripted_game_is_tuned_to_target_length(cardgen, tmp_path, playtest_tuned_deck):
    GameProject(cardgen, tmp_path).create_game(RACE, rules={"goal": 40})
    result = cardgen("tune", "--minutes", "3.5-4.5", "--games", 300, "--jobs", 1, "-o", "out")
    assert result.status == 0, result.text
    assert "House rule goal from 40 to" in result.out
    for report in playtest_tuned_deck(games=300):
        assert report["verdict"] == "pass"
        assert 3.5 <= report["tables"][0]["minutes"]["median"] <= 4.5


def test_rule_can_be_tuned_to_zero(cardgen, tmp_path):
    game = '\n    table.players[0].score = 9 * table.rules["bonus"]' + RACE
    GameProject(cardgen, tmp_path).create_game(game, rules={"goal": 40, "bonus": 4})
    options = "--vary", "rule:bonus", "--games", 300, "--jobs", 1, "--json"
    assert get_changes(json.loads(cardgen("tune", *options).out)) == {"rule:bonus": (4, 0)}


@pytest.mark.slow
def test_the_nearest_deck_adds_no_finding(cardgen, tmp_path):
    game = """
        for number, player in enumerate(table.turns()):
            if number == table.rules["length"]:
                return table.players if number < 12 and table.roll(2) == 1 else []
    """
    GameProject(cardgen, tmp_path).create_game(game, rules={"length": 8})
    options = "--vary", "rule:length", "--minutes", "30-40", "--games", 200, "--jobs", 1, "--json"
    report = json.loads(cardgen("tune", *options).out)
    assert 8 < get_changes(report)["rule:length"][1] < 12


@pytest.mark.slow
def test_copy_counts_that_crash_script_are_not_proposed(cardgen, tmp_path):
    game = "\n    assert len(table.pile) == 28" + RACE
    GameProject(cardgen, tmp_path).create_game(game, rules={"goal": 40})
    options = "--minutes", "3.5-4.5", "--games", 300, "--jobs", 1, "--json"
    report = json.loads(cardgen("tune", *options, "--keep", "rule:goal").out)
    assert (report["reached"], report["changes"]) == (False, [])
    assert "Name a lever with --vary" in report["obstacles"][-1]


def test_unreachable_target_reports_nearest_deck_and_obstacles(run_tune, tmp_path):
    report = run_tune("mighty", "--minutes", "60-70", "--vary", "rule:hand_size=4,6,8", status=1)
    assert not report["reached"]
    assert get_changes(report) == {"rule:hand_size": (5, 8)}
    assert "median minutes" in report["obstacles"][0]
    assert "at least 60.0" in report["obstacles"][0]
    assert "as far as they may: hand_size" in report["obstacles"][-1]
    assert yaml.safe_load((tmp_path / "out/tuned.yaml").read_text())["rules"]["hand_size"] == 8


@pytest.mark.slow
def test_unfixable_finding_is_reported_as_obstacle(run_tune):
    report = run_tune("wordy", "--players", 2, status=1, games=400)
    assert report["changes"] == []
    assert "left out of these games" in report["obstacles"][0]


@pytest.mark.slow
def test_dead_card_is_removed_when_zero_copies_allowed(run_tune):
    report = run_tune("useless", "--vary", "copies:mirror=0,1", games=400)
    assert get_changes(report) == {"copies:mirror": (2, 0)}


@pytest.mark.slow
def test_output_is_independent_of_job_count(run_tune, tmp_path):
    options = "hoarding", "--vary", "adjust:avalanche.amount=2,4,8,20"
    written = []
    for jobs in (1, 2):
        run_tune(*options, "--jobs", jobs, games=50)
        written.append([(tmp_path / "out" / n).read_bytes() for n in ("tuned.yaml", "tuned.json")])
    assert written[0] == written[1]


def test_confirmation_seed_differs_from_search_seed(run_tune, monkeypatch):
    search_seeds, play = set(), evaluator.play_batch
    monkeypatch.setattr(
        evaluator, "play_batch", lambda task: search_seeds.add(task[0].seed) or play(task)
    )
    report = run_tune("hoarding", "--vary", "adjust:avalanche.amount=2,20", games=50)
    assert search_seeds == {report["search"]["seed"]}
    assert report["after"]["seed"] not in search_seeds


@pytest.mark.slow
def test_interrupt_writes_best_deck_so_far(run_tune, monkeypatch, tmp_path):
    race = search.TuningSearch._run_race

    def race_once(self, entered):
        race(self, entered)
        raise KeyboardInterrupt

    monkeypatch.setattr(search.TuningSearch, "_run_race", race_once)
    report = run_tune("small-pile", "--vary", "rule:hand_size", status=130)
    assert report["stopped"]
    ((old_size, size),) = get_changes(report).values()
    assert size < old_size
    assert yaml.safe_load((tmp_path / "out/tuned.yaml").read_text())["rules"]["hand_size"] == size


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_sigint_with_busy_workers_writes_deck(tmp_path):
    create_faulty_project(tmp_path / "game")
    command = [
        sys.executable,
        "-m",
        "cardgen",
        "tune",
        "small-pile",
        "--games",
        "200",
        "--jobs",
        "2",
    ]
    command += ["--minutes", "200-300"]
    with subprocess.Popen(
        command, cwd=tmp_path / "game", stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        next(line for line in process.stderr if line.startswith("Nearer"))
        process.send_signal(signal.SIGINT)
        out, errors = process.communicate(timeout=60)
    assert process.returncode == 130
    assert "Traceback" not in errors
    assert "Stopped before the target was reached. The nearest deck has" in out
    assert (tmp_path / "game/build/small-pile/tuned.yaml").read_text().count("\n# - ") > 0


def test_default_parameters_respect_families_min_copies_and_keep(soloverse):
    from cardgen.catalog import load_deck

    deck = load_deck(soloverse, "standard")
    fixed_card = next(card for card in deck.cards if card.family)
    parameters = SearchSpace(soloverse, deck, (), (fixed_card.id, "rule:draw")).list_parameters(
        ["huge-hands"]
    )
    copy_parameters = [parameter for parameter in parameters if parameter.kind == "copies"]
    for parameter in copy_parameters:
        assert min(parameter.values) >= 1
        family = parameter.cards[0].family
        assert not family or set(map(id, parameter.cards)) == {
            id(c) for c in deck.cards if c.family == family
        }
    assert fixed_card.family not in {
        card.family for parameter in copy_parameters for card in parameter.cards
    }
    assert {parameter.name for parameter in parameters if parameter.kind == "rule"} == {
        "hand_size",
        "stacking",
    }


def test_colour_variants_share_one_copies_parameter(cardgen, tmp_path):
    from cardgen.catalog import load_deck, load_project

    cards = "Name,Colour,Points\nRed Fox,Red,1\nBlue Fox,Blue,1\nRed Owl,Red,2\nMoon,,3\n"
    GameProject(cardgen, tmp_path).create_game(RACE, cards=cards, rules={"goal": 9})
    project = load_project(tmp_path)
    parameters = SearchSpace(project, load_deck(project, None), ["copies"], ()).list_parameters(())
    assert {parameter.targets for parameter in parameters} == {
        ("red-fox", "blue-fox"),
        ("red-owl",),
        ("moon",),
    }


@pytest.mark.parametrize(
    "text", ["9-11", " 9 - 11 ", "9\u201311", "9 to 11", "9..11 min", "9,0-11.0"]
)
def test_minutes_range_accepts_common_formats(text):
    assert parse_minutes_range(text) == (9, 11)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--minutes", "10"], "such as 9-11"),
        (["--minutes", "11-9"], "the first must be less"),
        (["--minutes", "0.2-0.5"], "setting up alone takes 60 seconds"),
        (["--players", 40], "--players is 40"),
        (["--games", 5], "give 50 or more"),
        (["--keep", "purgee"], "purge"),
        (["--keep", "hand_size"], "--keep rule:hand_size"),
        (["--vary", "hand_size"], "write copies:CARD, rule:NAME or adjust:CARD.KEY"),
        (["--vary", "rule:hand_sise"], "hand_size"),
        (["--vary", "rule:hand_size=5"], "other than the present one"),
        (["--vary", "rule:hand_size=many"], "whole number"),
        (["--vary", "rule:hand_size=40,50"], "none of its values gives a deck"),
        (["--vary", "rule:stalemate"], "does not use stalemate"),
        (["--vary", "adjust:purge.power"], "amount"),
        (["--vary", "copies:purge", "--keep", "Purge"], "--keep names Purge too"),
    ],
)
def test_invalid_parameter_or_target_is_rejected_before_playing(
    cardgen, faulty_project, monkeypatch, options, message
):
    monkeypatch.setattr(
        evaluator.CandidateEvaluator, "__init__", lambda *_: pytest.fail("games were to be played")
    )
    result = cardgen("tune", "mighty", "--project", faulty_project.directory, *options)
    assert result.status == 2
    assert message in result.err


def test_tune_does_not_overwrite_its_input_deck(run_tune, cardgen, faulty_project):
    run_tune("plain", "--players", 2, games=400)
    result = cardgen("tune", "out/tuned.yaml", "--project", faulty_project.directory, "-o", "out")
    assert result.status == 2
    assert "give another directory" in result.err
