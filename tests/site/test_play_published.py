"""The play page of a published site, whose engine runs in Pyodide."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardgen.catalog import load_project
from cardgen.core import bundled
from cardgen.site.play.runtime import (
    PYODIDE_CDN_URL,
    PYODIDE_VERSION,
    RUNTIME_DIRECTORY,
    build_runtime_files,
)
from tests.scripted.game_project import GameProject
from tests.site.helpers import PHONE_VIEWPORT, serve_directory
from tests.site.play_helpers import (
    TIMEOUT,
    create_python_session,
    play_to_end,
    read_page_state,
    resume_game,
    wait_until_ready,
)

CONTEXT_OPTIONS = {"reduced_motion": "reduce", "viewport": PHONE_VIEWPORT}


@pytest.fixture
def pyodide():
    directory = Path(os.environ.get("CARDGEN_PYODIDE", bundled.PROJECT / "node_modules/pyodide"))
    if not directory.is_dir():
        stop = pytest.fail if os.environ.get("CARDGEN_REQUIRE_BROWSER") else pytest.skip
        stop(
            f"no Pyodide: run `npm install --no-save pyodide@{PYODIDE_VERSION}`, or set "
            "CARDGEN_PYODIDE"
        )
    return directory


def test_bundled_games_match_python_with_cdn_pyodide(browser, site, soloverse, pyodide):
    """CDN requests are served from the npm package."""
    requested = []

    def handle_route(route):
        requested.append(route.request.url.removeprefix(PYODIDE_CDN_URL))
        route.fulfill(path=pyodide / requested[-1], headers={"Access-Control-Allow-Origin": "*"})

    with (
        serve_directory(site) as host,
        browser.new_context(service_workers="block", **CONTEXT_OPTIONS) as context,
    ):
        context.route(lambda url: not url.startswith(host), handle_route)
        page = context.new_page()
        page.goto(f"{host}play.html?deck=core&players=3&seed=7", wait_until="networkidle")
        assert requested == []
        play_to_end(resume_game(page), soloverse)
        assert "pyodide.asm.wasm" in requested

        page.get_by_role("button", name="Leave the table").click()
        page.get_by_label("Deck", exact=False).first.select_option("battle-solitaire")
        page.get_by_label("Players").select_option("2")
        page.evaluate("Math.random = () => 0.00003")
        page.get_by_role("button", name="Deal").click()
        page.wait_for_url("**deck=battle-solitaire**", **TIMEOUT)
        wait_until_ready(page)
        play_to_end(page, soloverse)


def test_scripted_game_uses_trained_bots_and_works_offline(cardgen, visit, tmp_path, pyodide):
    GameProject(cardgen, tmp_path).create_game(players="3")
    assert cardgen("playtest", "--games", 20, "--jobs", 1).status == 0
    assert cardgen("site", "--runtime", pyodide).status == 0
    project = load_project(tmp_path)
    with serve_directory(tmp_path / "build") as host:
        link = f"{host}site/play.html?deck=mine&players=3&seed=4"
        page = visit(link, service_workers="allow", **CONTEXT_OPTIONS)
        expect(page.get_by_text("now works offline")).to_be_attached(**TIMEOUT)
        assert not page.evaluate(
            f"caches.match('{RUNTIME_DIRECTORY}pyodide.asm.wasm').then(Boolean)"
        )
        play_to_end(resume_game(page), project)
        ending = read_page_state(page)
    assert create_python_session(page, project)._config.policy["Play a card"]
    page.reload()
    wait_until_ready(page)
    assert read_page_state(page) == ending


@pytest.mark.parametrize("missing_file", ["pyodide.mjs", "pyodide.asm.wasm"])
def test_unreachable_cdn_is_reported(browser, site, pyodide, missing_file):
    def handle_route(route):
        name = route.request.url.removeprefix(PYODIDE_CDN_URL)
        if name == missing_file:
            route.abort()
        else:
            route.fulfill(path=pyodide / name, headers={"Access-Control-Allow-Origin": "*"})

    with serve_directory(site) as host, browser.new_context(service_workers="block") as context:
        context.route(lambda url: not url.startswith(host), handle_route)
        page = context.new_page()
        page.goto(f"{host}play.html")
        page.get_by_role("button", name="Deal").click()
        expect(page.get_by_role("alert")).to_contain_text("from cdn.jsdelivr.net", **TIMEOUT)
        expect(page.get_by_role("button", name="Deal")).to_be_enabled()


def test_play_page_reports_file_url_as_unsupported(visit, site):
    page = visit(site / "index.html")
    page.get_by_role("link", name="Play against bots").click()
    page.get_by_role("button", name="Deal").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be played from a file on disk")


def test_runtime_manifest_has_download_size(pyodide):
    files = build_runtime_files(pyodide, is_root=True)
    fetched = (
        name for name in files if name.startswith(RUNTIME_DIRECTORY) and not name.endswith(".mjs")
    )
    assert str(sum(len(files[name]) for name in fetched)).encode() in files["play/runtime.json"]
