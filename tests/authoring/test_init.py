import json
import py_compile
import re
import shutil
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from cardgen.authoring.schemas import build_model_schema
from cardgen.authoring.starters import STARTERS
from cardgen.catalog import create_deck, load_deck, load_project
from tests.catalog.helpers import HOMEBREW, write_data_file

load_yaml_1_2 = YAML(typ="safe").load


@pytest.mark.slow
@pytest.mark.parametrize(
    ("starter", "total"),
    [
        ("blank", 9),
        ("classic", 52),
        ("trick-taking", 52),
        ("drafting", 63),
        ("deck-builder", 99),
        ("soloverse", 189),
    ],
)
def test_starter_files_validate_against_their_declared_schemas(cardgen, tmp_path, starter, total):
    assert cardgen("init", "my game", "--from", starter).status == 0
    project = load_project(tmp_path / "my game")
    assert (load_deck(project).total, project.diagnostics) == (total, ())
    for path in project.directory.rglob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        schema_file = path.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        jsonschema.Draft7Validator(json.loads(schema_file.read_text())).validate(
            load_yaml_1_2(text)
        )


@pytest.mark.slow
def test_the_blank_starter_builds_without_a_playtest_or_a_warning(cardgen, tmp_path):
    cardgen("init", ".")
    run = cardgen("build", "--jobs", "1")
    assert (run.status, run.err) == (0, "")
    file_names = {path.name for path in (tmp_path / "build" / "sample").iterdir()}
    assert {"cards.pdf", "rulebook.pdf"} <= file_names and "playtest.json" not in file_names


@pytest.mark.parametrize("starter", ["blank", "classic"])
def test_wild_card_added_to_a_starter_is_simulated(cardgen, tmp_path, starter):
    cardgen("init", "game", "--from", starter)
    write_data_file(tmp_path / "game", "packs/home.yaml", HOMEBREW)
    (card,) = create_deck(load_project(tmp_path / "game"), ["home"], game="none").cards
    assert (card.spec.kind, card.is_simulated) == ("wild", True)


def test_init_preserves_existing_gitignore(cardgen, tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    assert cardgen("init", ".").status == 0
    assert (tmp_path / ".gitignore").read_text() == "mine"


@pytest.mark.parametrize("name", ["game", "game/card_data/game.yaml", "game/schemas/pack.json"])
def test_init_never_overwrites_existing_files(cardgen, tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("mine")
    assert cardgen("init", "game").status == 2
    assert (tmp_path / name).read_text() == "mine"
    assert not (tmp_path / "game" / "card_data" / "packs").exists()


def test_init_does_not_copy_bytecode(cardgen, tmp_path, monkeypatch):
    installed = shutil.copytree(STARTERS["drafting"], tmp_path / "installed")
    py_compile.compile(installed / "card_data" / "games" / "village-show.py")
    assert list(installed.rglob("*.pyc"))
    monkeypatch.setitem(STARTERS, "drafting", installed)
    assert cardgen("init", "game", "--from", "drafting").status == 0
    games = tmp_path / "game" / "card_data" / "games"
    assert [path.name for path in games.iterdir()] == ["village-show.py"]


def test_init_lists_editable_files_and_only_applicable_commands(cardgen):
    output = cardgen("init", "quay", "--from", "deck-builder").out
    expected_files = ("cards.csv", "contracts.csv", "card_data/games/lantern-quay.py")
    assert all(
        str(Path("quay", name)) in output and Path("quay", name).is_file()
        for name in expected_files
    )
    assert "cardgen play" in output and "cardgen import" not in output
    output = cardgen("init", "mine").out
    assert "cardgen play" not in output and "cardgen import" in output


def test_unknown_starter_is_an_error_with_suggestion(cardgen, tmp_path):
    run = cardgen("init", "game", "--from", "clasic")
    assert run.status == 2 and "did you mean 'classic'?" in run.err
    assert not (tmp_path / "game").exists()


def test_schemas_command_regenerates_schema_files(cardgen, tmp_path):
    cardgen("init", ".")
    (tmp_path / "schemas" / "deck.json").write_text("{}")
    assert cardgen("schemas").status == 0
    assert json.loads((tmp_path / "schemas" / "deck.json").read_text())["required"] == ["packs"]


@pytest.mark.parametrize(
    ("name", "valid_yaml", "invalid_yaml"),
    [
        ("pack", "cards: [{id: 7, name: 7, color: red}]", "cards: [{id: 7, name: 7, cost: 1}]"),
        (
            "pack",
            "cards: [{id: a, name: A, effect: [choose_color]}]",
            "cards: [{id: a, name: A, effect: [draw]}]",
        ),
        (
            "pack",
            "cards: {id: a, name: A, effect: {draw: {amount: 1}}}",
            "cards: {id: a, name: A, effect: {draw: {amount: 0}}}",
        ),
        (
            "pack",
            "setup: [a, {text: b, rules: {draw: [one]}}]",
            "setup: [{text: b, rules: {draw: [two]}}]",
        ),
        ("deck", "{packs: core, rules: {hand_size: 5}}", "{packs: core, rules: {hand: 5}}"),
        ("deck", "{packs: [a], copies: {b: players+1}}", "{packs: [a], copies: {b: many}}"),
        ("scenario", "expect: {ending: null}", "expect: {ending: soon}"),
    ],
)
def test_schema_accepts_valid_and_rejects_invalid_yaml(name, valid_yaml, invalid_yaml):
    validator = jsonschema.Draft7Validator(build_model_schema(name))
    assert validator.is_valid(load_yaml_1_2(valid_yaml))
    assert not validator.is_valid(load_yaml_1_2(invalid_yaml))


@pytest.mark.parametrize(
    ("directory", "name"), [("duel", "Duel"), ("été #2", "Été #2"), ("游戏", "My Game")]
)
def test_blank_project_is_named_after_directory_if_printable(cardgen, tmp_path, directory, name):
    cardgen("init", directory)
    project = load_project(tmp_path / directory)
    assert (project.name, project.tagline) == (name, "")


def test_first_import_explains_how_to_replace_sample_deck(cardgen, tmp_path):
    cardgen("init", ".")
    (tmp_path / "cards.csv").write_text("Name,Text\nA,a\n")
    output = cardgen("import", "cards.csv", "--pack", "mine").out
    assert "cardgen build mine" in output and "'default_deck: mine'" in output
    game = tmp_path / "card_data" / "game.yaml"
    game.write_text(game.read_text().replace("default_deck: sample", "default_deck: mine"))
    for name in re.findall(r"\S+/sample\.yaml", output):
        (tmp_path / name).unlink()
    assert "no errors in 1 design, 1 deck" in cardgen("check").out


def test_soloverse_starter_has_only_examples_used_in_rulebook(cardgen, tmp_path):
    cardgen("init", "mine", "--from", "soloverse")
    project = load_project(tmp_path / "mine")
    book = "".join(chapter.body for chapter in project.chapters)
    assert set(project.example_files) == set(re.findall(r"\[\[example:(.+?)]]", book))
    assert "stacking" in project.example_files
