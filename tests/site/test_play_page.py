"""The play page in a browser, backed by the engine of `cardgen serve`."""

import http.client
import json
import re
import shutil
from contextlib import contextmanager
from threading import Thread

import pytest
from playwright.sync_api import expect

from cardgen.catalog import load_project
from cardgen.core import bundled
from cardgen.pipeline.preview import Preview
from cardgen.pipeline.preview_server import open_server
from tests.scripted.game_project import GameProject
from tests.site.helpers import PHONE_VIEWPORT, find_serious_violations
from tests.site.play_helpers import (
    TIMEOUT,
    create_python_session,
    play_to_end,
    read_page_state,
    resume_game,
    wait_for_move_count,
    wait_until_ready,
)

REDUCED_MOTION = {"reduced_motion": "reduce"}
GAME_PATH = "play.html?deck=mine&players=2&seed=4"
MOVE_REQUEST = {"deck": "mine", "players": 2, "seed": 4, "seat": 1, "choices": []}


@contextmanager
def run_preview_server(directory, language=None):
    preview = Preview(directory, directory / "build/site", lambda _: None, language)
    preview.rebuild()
    assert not preview.status.failed, preview.status.diagnostics
    with open_server(preview, 0) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def game_project(cardgen, tmp_path):
    """A project whose script defines a bot, so that no training is needed."""
    bot = "def bot(table, player, prompt, options):\n    return options[0]\n"
    return GameProject(cardgen, tmp_path).create_game(below=bot)


@pytest.fixture
def server(game_project):
    with run_preview_server(game_project.directory) as server:
        yield server


@pytest.mark.parametrize(
    ("starter", "deck"),
    [("classic", "mau-mau"), ("drafting", "village-show"), ("deck-builder", "lantern-quay")],
)
def test_full_game_matches_python(visit, tmp_path, starter, deck):
    directory = shutil.copytree(bundled.TEMPLATES / "starters" / starter, tmp_path / "game")
    with run_preview_server(directory) as server:
        link = f"{server.url}play.html?deck={deck}&players=2&seed=2"
        page = resume_game(visit(link, viewport=PHONE_VIEWPORT, **REDUCED_MOTION))
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE_VIEWPORT["width"]
        play_to_end(page, load_project(directory))
        expect(page.get_by_role("button", name="Play again")).to_be_in_viewport()


def test_first_tap_shows_rule_and_second_plays_card(visit, server):
    page = resume_game(visit(server.url + GAME_PATH, viewport=PHONE_VIEWPORT, has_touch=True))
    card = page.locator("[data-play=hand] button").last
    name = card.get_attribute("aria-label")
    card.tap()
    rule = page.get_by_role("region", name="The card's rule")
    expect(rule).to_contain_text(re.compile(rf"{name}.*Points \d"))
    assert find_serious_violations(page) == []
    assert page.url.endswith("moves=")
    card.tap()
    expect(page.get_by_text("Tap to skip ahead")).to_be_attached()
    wait_for_move_count(page, 1)
    assert f"Player 1 plays {name} to the discards." in read_page_state(page)["lines"]


def test_play_and_undo_work_by_keyboard(visit, server):
    page = visit(server.url + GAME_PATH, **REDUCED_MOTION)
    page.get_by_role("button", name="Resume the game").press("Enter")
    wait_until_ready(page)
    first = read_page_state(page)
    page.keyboard.press("ArrowLeft")
    last = page.locator("[data-play=hand] button").last
    expect(last).to_be_focused()
    name = last.get_attribute("aria-label")
    expect(page.get_by_role("region", name="The card's rule")).to_contain_text(name)
    page.keyboard.press("Enter")
    wait_for_move_count(page, 1)
    assert f"Player 1 plays {name} to the discards." in read_page_state(page)["lines"]
    page.keyboard.press("u")
    wait_for_move_count(page, 0)
    assert read_page_state(page) == first
    expect(page.locator("[data-play=hand] button").first).to_be_focused()


def test_link_resumes_game_or_reports_error(visit, server, game_project):
    page = resume_game(visit(f"{server.url}{GAME_PATH}&moves=1.2", **REDUCED_MOTION))
    session = create_python_session(page, load_project(game_project.directory))
    session.set_choices([1, 2])
    assert read_page_state(page)["lines"] == [line.text for line in session.observation.lines]
    assert read_page_state(resume_game(visit(page.url, **REDUCED_MOTION))) == read_page_state(page)
    expect(page.get_by_text("has changed")).to_have_count(0)

    game_project.edit_file("cards.csv", "Dog,4,9", "Dog,4,0")
    server.preview.rebuild()
    expect(page.get_by_text("has changed since this link")).to_be_visible(**TIMEOUT)
    page.goto(f"{server.url}{GAME_PATH}&moves=1.x")
    expect(page.get_by_role("alert")).to_contain_text("damaged")


def test_edition_plays_original_game_with_translated_text(visit, game_project):
    game_project.edit_file(
        "card_data/games/mine.py",
        "player.score += card",
        "table.say(f'{player} likes {card} for {len(card.name)}.')\n        player.score += card",
    )
    names = {"ant": "Namla", "bee": "Nahla", "cat": "Qitta", "dog": "Kalb"}  # which need no font
    cards = {id: {"name": name} for id, name in names.items()}
    game_project.write_file(
        "card_data/languages/ar.yaml", json.dumps({"cards": cards}, ensure_ascii=False)
    )
    phrases = {
        "Play a card": "العب بطاقة",
        "Player {seat}": "اللاعب {seat}",
        "{player} likes {card} for {number}.": "{player} يحب {card}: {number}",
    }
    entries = (f'msgid "{english}"\nmsgstr "{arabic}"\n' for english, arabic in phrases.items())
    game_project.write_file("card_data/languages/ar.po", "\n".join(entries))
    with run_preview_server(game_project.directory, "ar") as server:
        page = visit(f"{server.url}{GAME_PATH}&moves=0", **REDUCED_MOTION)
        page.locator("[name=resume]").click()
        wait_until_ready(page)
        page_state = read_page_state(page)
        log, table = (page.locator(f"[data-play={part}]") for part in ("log", "felt"))
        assert log.bounding_box()["x"] < table.bounding_box()["x"]
    assert page_state["prompt"] == "العب بطاقة"
    isolated = {f"\u2066{name}\u2069" for name in names.values()}
    assert set(page_state["options"]) <= isolated
    assert {f"اللاعب 1 يحب {name}: 3" for name in isolated} & set(page_state["lines"])


def test_a_game_that_cannot_be_loaded_names_its_line(visit, game_project):
    game_project.create_game(above="LIMIT = 1 / 0")
    with run_preview_server(game_project.directory) as server:
        page = resume_game(visit(server.url + GAME_PATH))
        expect(page.get_by_role("alert")).to_contain_text("mine.py:1: ZeroDivisionError")


def test_play_endpoint_rejects_cross_origin_and_invalid_requests(game_project):
    marker_file = game_project.directory / "ran"
    game_project.create_game(above=f"open({str(marker_file)!r}, 'w').close()")
    with run_preview_server(game_project.directory) as server:

        def post_move(move, **headers):
            connection = http.client.HTTPConnection("127.0.0.1", server.server_port)
            connection.request("POST", "/.preview/play.json", json.dumps(move), headers)
            return connection.getresponse().status

        origin = server.url.rstrip("/")
        assert (
            post_move(MOVE_REQUEST) == post_move(MOVE_REQUEST, Origin="http://example.com") == 403
        )
        assert post_move(MOVE_REQUEST, Origin="http://example.com", Host="example.com") == 403
        assert not marker_file.exists()
        for invalid_request in (
            [],
            MOVE_REQUEST | {"players": 500},
            MOVE_REQUEST | {"choices": ["1"]},
            MOVE_REQUEST | {"deck": ".."},
        ):
            assert post_move(invalid_request, Origin=origin) == 400
        assert post_move(MOVE_REQUEST, Origin=origin) == 200
        assert marker_file.exists()


def test_dismissed_error_reappears_after_rebuild(visit, server, game_project):
    page = visit(server.url)
    game_project.write_file("card_data/game.yaml", "name: [")
    for _ in range(2):
        server.preview.rebuild()
        page.get_by_role("alert").get_by_role("button", name="Hide").click()
        expect(page.get_by_role("alert")).to_have_count(0)
