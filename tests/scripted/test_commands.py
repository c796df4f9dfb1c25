"""The commands support a scripted game as they do the bundled games."""

import json
import os
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

from cardgen.authoring.schemas import build_model_schema
from tests.scripted.game_project import HIGH_CARDS, get_finding_codes

STALE_MESSAGE = "it has changed since the last one"


@pytest.mark.slow
def test_output_is_independent_of_jobs_and_hash_seed(game_project):
    body = "    table.players[0].score += len(next(iter({'a', 'bb', 'ccc'})))" + HIGH_CARDS
    game_project.create_game(body, players="2-3")

    def build_reports(jobs, hash_seed, seed=0):
        command = [sys.executable, "-m", "cardgen", "playtest", "--games", "130"]
        command += ["--jobs", str(jobs), "--seed", str(seed)]
        environment = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
        subprocess.run(command, env=environment, check=True, capture_output=True)
        directory = game_project.directory / "build/mine"
        return [(directory / name).read_bytes() for name in ("playtest.json", "playtest.html")]

    assert build_reports(1, 1) == build_reports(2, 2) != build_reports(1, 1, seed=1)


def test_replays_match_playtest_results(game_project):
    (table,) = game_project.create_game().run_playtest("--seed", 4, games=5)["tables"]
    wins = [0, 0]
    for game in range(1, 6):
        replay = json.loads(
            game_project.run_cli("replay", "--seed", 4, "--game", game, "--json").out
        )
        assert replay["turns"] == 8
        for winner in replay["winners"]:
            wins[winner - 1] += 1 / len(replay["winners"]) / 5
    assert table["win_share"] == pytest.approx(wins)


@pytest.mark.parametrize(
    ("name", "old", "new", "stale"),
    [
        ("card_data/games/mine.py", "score +=", "score -=", True),
        ("card_data/decks/mine.yaml", '"hand_size": 5', '"hand_size": 4', True),
        ("cards.csv", "Dog,4,9", "Dog,4,8", True),
        ("cards.csv", "Dog,4,9", "Dog,5,9", True),
        ("cards.csv", "Loud.", "Very loud.", False),
    ],
)
def test_editing_game_input_makes_playtest_stale(game_project, name, old, new, stale):
    game_project.create_game().run_playtest()
    assert "playtest" not in game_project.run_cli("cards").err
    game_project.edit_file(name, old, new)
    assert (STALE_MESSAGE in game_project.run_cli("cards").err) == stale


def test_build_requires_passing_playtest(game_project):
    game_project.create_game("1 / 0")
    assert game_project.run_cli("build", "--games", 20, "--jobs", 1).status == 1
    assert not (game_project.directory / "build/mine/cards.pdf").exists()
    game_project.create_game()
    result = game_project.run_cli("build", "--games", 100, "--jobs", 1)
    assert (result.status, result.out[:4]) == (0, "PASS")
    for name in ("mine/cards.pdf", "mine/rulebook.pdf", "mine/playtest.html", "site/index.html"):
        assert (game_project.directory / "build" / name).stat().st_size


def test_without_and_compare_measure_a_change(game_project):
    body = """
        for player in table.turns():
            (card,) = table.pile.deal(player.hand)
            player.score += card.fields["points"]
            if player.score >= table.rules["goal"]:
                return [player]
    """
    game_project.create_game(body, rules={"goal": 12})
    (removal,) = game_project.run_playtest("--without", "Dog", games=200)["removals"]
    turns = next(entry for entry in removal["differences"] if entry["measure"] == "turns")
    assert turns["real"] and turns["change"] > 0
    game_project.write_file(
        "short.yaml", "game: mine\npacks: [cards]\nplayers: 2\nrules: {goal: 5}\n"
    )
    result = game_project.run_cli(
        "compare", "mine", "short.yaml", "--games", 200, "--jobs", 1, "--json"
    )
    turns = next(
        entry for entry in json.loads(result.out)["differences"] if entry["measure"] == "turns"
    )
    assert turns["real"] and turns["change"] < 0


@pytest.mark.slow
def test_training_noise_is_not_a_significant_difference(game_project):
    """The game uses no cards, but their count shifts the random sequence that the bot trains on."""
    body = """
        for player in table.players:
            for _ in range(player.choose("Stay how long?", range(1, 12, 2))):
                table.turn(player)
                player.score += table.roll(3) - 2
            player.score += player.choose("Stay how long?", ["well", "ill"]) == "well"
        return table.leaders()
    """
    game_project.create_game(body)
    for removal in game_project.run_playtest("--without-each", games=1000)["removals"]:
        assert not any(entry["real"] for entry in removal["differences"])
    game_project.write_file(
        "more.yaml", "game: mine\npacks: [cards]\nplayers: 2\ncopies: {dog: 9}\n"
    )
    result = game_project.run_cli("compare", "mine", "more.yaml", "--jobs", 1, "--json")
    assert not any(entry["real"] for entry in json.loads(result.out)["differences"])


def test_sweep_uses_each_decks_script(game_project):
    game_project.create_game()
    game_project.write_file("card_data/games/broken.py", "def play(table):\n    1 / 0\n")
    game_project.write_file(
        "card_data/decks/other.yaml", "game: broken\npacks: [cards]\nplayers: 2\n"
    )
    result = game_project.run_cli("sweep", "--games", 100, "--jobs", 1, "--json")
    assert result.status == 1
    verdicts = {entry["deck"]: entry["verdict"] for entry in json.loads(result.out)["decks"]}
    assert verdicts == {"mine": "pass", "other": "fail"}


def test_only_playing_commands_execute_script(game_project):
    game_project.create_game(above="open('ran', 'w').close()")
    for command in ("check", "list", "cards", "rulebook", "site", "export --to png"):
        assert game_project.run_cli(*command.split()).status == 0
        assert not (game_project.directory / "ran").exists(), command
    assert get_finding_codes(game_project.run_playtest()) == set()
    assert (game_project.directory / "ran").exists()


def test_deck_schema_allows_custom_rules_only_for_scripted_game():
    is_valid = Draft202012Validator(build_model_schema("deck")).is_valid
    deck = {"packs": ["cards"], "rules": {"goal": 3}}
    assert is_valid(deck | {"game": "mine"})
    assert not is_valid(deck) and not is_valid(deck | {"game": "crazy-eights"})


def test_chapter_renders_deck_rules_and_card_fields(game_project):
    chapter = "Deal {{ rules.hand_size }}. A dog is worth {{ card('dog').fields.points }}."
    game_project.create_game().write_file(
        "card_data/rules/10-play.md", f"---\ntitle: Play\n---\n{chapter}"
    )
    assert game_project.run_cli("rulebook").status == 0
    rulebook = (game_project.directory / "build/mine/rulebook.html").read_text()
    assert "Deal 5. A dog is worth 9." in rulebook


def test_check_finds_a_syntax_error(game_project):
    game_project.create_game("if table")
    result = game_project.run_cli("check")
    assert result.status == 2
    assert "mine.py:2" in result.err


@pytest.mark.parametrize("game", ["../../outside", "outside", "outside.py", "{directory}/outside"])
def test_deck_cannot_reference_script_outside_games_directory(game_project, game):
    game_project.create_game().write_file(
        "outside.py", "open('ran', 'w').close()\ndef play(table): ...\n"
    )
    game_project.write_file(
        "sent.yaml", f"game: '{game.format(directory=game_project.directory)}'\npacks: [cards]\n"
    )
    result = game_project.run_cli("playtest", "sent.yaml")
    assert result.status == 2
    assert "sent.yaml:1" in result.err
    assert not (game_project.directory / "ran").exists()
