"""The files that the play page publishes, and the data that it receives."""

import json
import re
import subprocess
import sys

import pytest

from cardgen.catalog import list_deck_names, load_deck, load_project
from cardgen.site.play.bundles import build_full_bundle
from cardgen.site.play.runtime import PYODIDE_VERSION
from cardgen_engine.play_session import GameBundle, PlayHost
from tests.scripted.game_project import HIGH_CARDS, GameProject
from tests.site.helpers import find_dead_links, read_page

PRIVATE_FIELDS_CSV = "Name,Copies,Points,Luck,Notes\nAnt,9,1,71,Ask Zelda\nBee,9,2,72,Too strong\n"


@pytest.fixture
def game_project(cardgen, tmp_path):
    return GameProject(cardgen, tmp_path)


def create_with_private_fields(game_project, body):
    game_project.create_game(body, cards=PRIVATE_FIELDS_CSV)
    game_project.write_file("card_data/packs/cards.yaml", "spreadsheet: cards.csv\nshow: [points]")


def read_published_bytes(game_project):
    files = (game_project.directory / "build/site").rglob("*")
    return b"".join(file.read_bytes() for file in files if file.is_file())


def load_bundle(game_project):
    return GameBundle.from_json(
        (game_project.directory / "build/site/play/boxes/mine.json").read_text()
    )


def test_every_deck_bundle_round_trips(soloverse, site):
    for name in list_deck_names(soloverse):
        bundle = GameBundle.from_json((site / f"play/boxes/{name}.json").read_text())
        assert bundle == build_full_bundle(soloverse, load_deck(soloverse, name))


def test_published_engine_runs_without_dependencies(site):
    code = (
        "import sys; sys.path.insert(0, 'engine.zip'); import cardgen_engine.play_session as s;"
        "bundle = s.GameBundle.from_json(open('boxes/core.json').read());"
        "print(s.PlayHost(bundle).handle_request(3, 1, 1, [0]))"
    )
    response = subprocess.check_output([sys.executable, "-I", "-S", "-c", code], cwd=site / "play")
    assert json.loads(response)["sight"]["options"]


def test_site_reports_published_script_without_running_it(game_project):
    game_project.create_game(above="open('ran', 'w').close()")
    assert "only a playtest can tell whether its script reads" in game_project.run_cli("site").err
    assert not (game_project.directory / "ran").exists()
    run = game_project.create_game().run_cli("site")
    assert "mine.py: the play page publishes this file" in run.text
    assert "at random until `cardgen build mine`" in run.text
    assert find_dead_links(game_project.directory / "build/site") == []


def test_policy_is_published_only_while_playtest_is_current(game_project):
    game_project.create_game().run_playtest(games=20)
    assert "at random" not in game_project.run_cli("site").text
    weights = load_bundle(game_project).policies[2]["Play a card"]
    assert weights["dog"] > weights["ant"]
    game_project.edit_file("cards.csv", "Dog,4,9", "Dog,4,0")
    assert "at random" in game_project.run_cli("site").text
    assert load_bundle(game_project).policies == {}


def test_an_edition_has_the_same_bots_as_its_original(game_project):
    game_project.create_game().run_playtest(games=20)
    game_project.write_file("card_data/languages/de.yaml", "cards: {dog: {name: Hund}}")
    assert (
        game_project.run_cli("site").status
        == game_project.run_cli("site", "--language", "de").status
        == 0
    )
    bundle = GameBundle.from_json(
        (game_project.directory / "build/site/de/play/boxes/mine.json").read_text()
    )
    assert bundle.policies == load_bundle(game_project).policies != {}
    assert (bundle.words.cards["dog"], bundle.deck.texts[-1].name) == ("Hund", "Dog")


@pytest.mark.slow
@pytest.mark.parametrize("command", [["site"], ["build", "--games", 10, "--jobs", 1]])
def test_no_play_option_omits_page_and_script(game_project, command):
    game_project.create_game(above="LABEL = 'my own secret'")
    assert game_project.run_cli("site").status == 0
    assert b"my own secret" in read_published_bytes(game_project)
    assert game_project.run_cli(*command, "--no-play").status == 0
    assert b"my own secret" not in read_published_bytes(game_project)
    assert not list((game_project.directory / "build/site").rglob("play.html"))
    assert find_dead_links(game_project.directory / "build/site") == []


@pytest.mark.parametrize("field_access", ["fields['LUCK']", "fields.get('luck', 0)"])
def test_a_hidden_field_is_published_only_if_the_game_reads_it(game_project, field_access):
    create_with_private_fields(game_project, HIGH_CARDS.replace('fields["points"]', field_access))
    assert "cards do not show: 'luck'" in game_project.run_cli("site").text
    assert [dict(text.fields) for text in load_bundle(game_project).deck.texts] == [
        {"points": 1, "luck": 71},
        {"points": 2, "luck": 72},
    ]
    assert b"Zelda" not in read_published_bytes(game_project)


def test_computed_field_name_requires_playtest_before_publishing(game_project):
    create_with_private_fields(game_project, HIGH_CARDS.replace('"points"', '"lu" + "ck"'))
    assert re.search(
        "warning: .*cannot be played on the site yet", game_project.run_cli("site").err
    )
    assert not (game_project.directory / "build/site/play/boxes").exists()
    game_project.run_playtest(games=20)
    assert "cards do not show: 'luck'" in game_project.run_cli("site").text
    assert b"Zelda" not in read_published_bytes(game_project)


def test_adjusted_card_has_separate_image_and_fields(game_project):
    game_project.create_game()
    deck = (game_project.directory / "card_data/decks/mine.yaml").read_text()
    game_project.write_file("card_data/decks/tame.yaml", deck + "adjust: {dog: {points: 4}}")
    game_project.edit_file("card_data/game.yaml", "{play: true}", "{decks: all, play: true}")
    assert game_project.run_cli("site").status == 0
    site = game_project.directory / "build/site"
    original, adjusted = (
        json.loads((site / f"play/decks/{id}.json").read_text())["cards"] for id in ("mine", "tame")
    )
    assert ["Points", "9"] in original["dog"]["fields"]
    assert ["Points", "4"] in adjusted["dog"]["fields"]
    assert (site / adjusted["dog"]["front"]).read_bytes() != (
        site / original["dog"]["front"]
    ).read_bytes()
    assert adjusted["ant"] == original["ant"]


def test_a_wrong_runtime_is_refused_with_the_command_that_fetches_it(game_project):
    game_project.create_game()
    for name in ("mjs", "asm.mjs", "asm.wasm"):
        game_project.write_file(f"old/pyodide.{name}", '"0.26.0"')
    assert "there is no python_stdlib.zip" in game_project.run_cli("build", "--runtime", "old").err
    game_project.write_file("old/python_stdlib.zip", "")
    game_project.write_file("old/pyodide-lock.json", "")
    run = game_project.run_cli("site", "--runtime", "old")
    assert (run.status, f"npm install pyodide@{PYODIDE_VERSION}" in run.err) == (2, True)
    assert not (game_project.directory / "build").exists()


def test_page_receives_no_hidden_cards(game_project):
    cards = "Name,Points\n" + "".join(f"Tree{n}x,{n}\n" for n in range(30))
    game_project.create_game(cards=cards, players="3")
    project = load_project(game_project.directory)
    host = PlayHost(build_full_bundle(project, load_deck(project, "mine")))
    for move_count in range(3):
        revealed = set(
            re.findall(r"tree\d+x", host.handle_request(3, 1, 1, [0] * move_count).lower())
        )
        assert len(revealed) == 5 + 2 * move_count  # the hand, and what the two others have played


def test_shedding_game_hides_opponent_hands(soloverse):
    host = PlayHost(build_full_bundle(soloverse, load_deck(soloverse, "first-game")))
    for move_count in range(8):
        observation = json.loads(host.handle_request(3, 1, 1, [0] * move_count))["sight"]
        for scene in (
            observation["scene"],
            *(moment["scene"] for moment in observation["moments"]),
        ):
            faces = {(h["owner"], h["name"]) for h in scene["heaps"] if any(h["cards"])}
            assert {(None, "discards")} <= faces <= {(None, "discards"), (1, "hand")}


def test_each_deck_links_to_its_game(site):
    assert "play.html?deck=core" in read_page(site / "index.html").links
    assert "play.html?deck=knights" in read_page(site / "downloads.html").links
    assert "../play.html?deck=knights" in read_page(site / "decks/knights.html").links


def test_imported_modules_are_bundled_without_comments_and_play_the_same(game_project, monkeypatch):
    body = HIGH_CARDS.replace('card.fields["points"]', "scoring.get_value(card)  # private one")
    game_project.create_game(body, above='"""private two"""\nfrom lib import scoring')
    game_project.write_file(
        "card_data/games/lib/scoring.py",
        'def get_value(card):\n    "private three"\n    return card.fields["points"]\n'
        'f"private four {len([])}"\nif __name__ == "__main__":\n    import experiment, numpy\n',
    )
    game_project.write_file("card_data/games/experiment.py", "NOTE = 'private five'")
    assert game_project.run_cli("site").status == 0
    assert not re.search(rb"private (one|two|three|four|five)", read_published_bytes(game_project))
    bundle, project = load_bundle(game_project), load_project(game_project.directory)
    assert list(bundle.sources) == ["card_data/games/mine.py", "card_data/games/lib/scoring.py"]
    expected = PlayHost(build_full_bundle(project, load_deck(project, "mine"))).handle_request(
        2, 1, 1, [0] * 4
    )
    monkeypatch.chdir("build")
    assert PlayHost(bundle).handle_request(2, 1, 1, [0] * 4) == expected


@pytest.mark.parametrize(
    ("header", "reason"),
    [
        ("open('cards.csv').close()", "reads cards.csv, and the site publishes no data file"),
        ("import yaml", "imports yaml, which the page does not have"),
        ("lazy import math", "runs Python 3.14"),
        ("ALL = [*row for row in [[1]]]", "runs Python 3.14"),
        ("TITLE = __doc__", "reads a docstring"),
    ],
)
def test_a_script_that_a_browser_cannot_run_is_left_out_with_the_reason(
    game_project, header, reason
):
    game_project.create_game(above=header).run_playtest("--bots", "random", games=10)
    run = game_project.run_cli("site")
    assert (run.status, reason in run.err) == (0, True)
    assert not (game_project.directory / "build/site/play/boxes").exists()
