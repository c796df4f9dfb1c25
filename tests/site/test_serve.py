"""The live preview, `cardgen serve`, run as a subprocess."""

import http.client
import queue
import re
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardgen.catalog import load_project
from cardgen.pipeline.preview import Preview
from cardgen.pipeline.preview_server import open_server
from cardgen.pipeline.serve import is_source_file
from cardgen.site import build_site
from tests.site.helpers import SMALL_PACK, measure_colour_fraction, write_image, write_project

TIMEOUT_SECONDS = 60  # reached only on a hang


class ServerProcess:
    def __init__(self, directory):
        command = [sys.executable, "-m", "cardgen", "serve", "--port", "0"]
        self.process = subprocess.Popen(
            command,
            cwd=directory,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.lines, self.output = queue.Queue(), ""
        threading.Thread(target=lambda: [*map(self.lines.put, self.process.stdout)]).start()

    def wait_for_output(self, pattern):
        while True:
            line = self.lines.get(timeout=TIMEOUT_SECONDS)
            self.output += line
            if match := re.search(pattern, line):
                return match

    def http_get(self, path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT_SECONDS)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


@pytest.fixture
def start_server(tmp_path):
    servers = []

    def start_process():
        server = ServerProcess(tmp_path)
        servers.append(server)
        match = server.wait_for_output(r"http://127\.0\.0\.1:(\d+)/")
        server.address, server.port = match[0], int(match[1])
        server.wait_for_output("Ready|still running")
        return server

    yield start_process
    for server in servers:
        server.process.kill()
        server.process.wait()


def save_atomically(file, text):
    """Write a temporary file and rename it to `file`, as editors do."""
    temporary_file = file.with_name(f".{file.name}.new")
    temporary_file.write_text(text, encoding="utf-8")
    temporary_file.replace(file)


def test_save_reloads_page_and_error_is_shown_until_fixed(start_server, visit, tmp_path):
    pack = write_project(tmp_path) / "card_data/packs/beasts.yaml"
    server = start_server()
    page = visit(f"{server.address}cards/dragon.html", service_workers="allow")
    wait_options = {"timeout": TIMEOUT_SECONDS * 1000}

    save_atomically(pack, SMALL_PACK.replace("Burn", "Scorch"))
    expect(page.get_by_role("main")).to_contain_text("Scorch", **wait_options)
    server.wait_for_output("; 1 image drawn")

    save_atomically(pack, SMALL_PACK.replace("copies: 2", "copies: <b>lots"))
    expect(page.get_by_role("alert")).to_contain_text(
        re.compile("beasts.yaml:4.*<b>lots"), **wait_options
    )
    server.wait_for_output("error: .*beasts.yaml:4.*lots")
    expect(page.get_by_role("main")).to_contain_text("Scorch")

    save_atomically(pack, SMALL_PACK.replace("Burn", "Singe"))
    expect(page.get_by_role("main")).to_contain_text("Singe", **wait_options)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0

    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(TIMEOUT_SECONDS) == 0
    assert "Traceback" not in server.output + "".join(server.lines.queue)
    assert not (tmp_path / "build").exists()


def test_server_starts_on_broken_project_and_watches_new_files(start_server, tmp_path):
    write_project(tmp_path, **{"card_data/packs/beasts.yaml": "cards: [{id: dragon"})
    write_image(tmp_path / "art/dragon.png", "red")
    server = start_server()
    assert b"beasts.yaml" in server.http_get("/.preview/state.json")[1]
    assert b"preview.js" in server.http_get("/")[1]

    pack = "cards: [{id: dragon, name: Dragon, art: art/dragon.png}]"
    save_atomically(tmp_path / "card_data/packs/beasts.yaml", pack)
    server.wait_for_output("Ready")
    assert measure_colour_fraction(server.http_get("/pictures/dragon.jpg")[1], (255, 0, 0)) > 0.2
    write_image(tmp_path / "art/dragon.png", "blue")
    server.wait_for_output("; 1 image drawn")
    assert measure_colour_fraction(server.http_get("/pictures/dragon.jpg")[1], (0, 0, 255)) > 0.2

    write_image(tmp_path / "templates/site/files/logo.png", "red")
    save_atomically(tmp_path / "templates/site/card.html", "{{ card.nmae }}")
    server.wait_for_output("card.html:1.*nmae")
    assert server.http_get("/downloads.html")[0] == 200


def test_server_rejects_foreign_host_and_paths_outside_site(start_server, tmp_path):
    write_project(tmp_path)
    server = start_server()
    assert server.http_get("/", Host=f"localhost:{server.port}")[0] == 200
    assert server.http_get("/", Host="example.com")[0] == 403
    for path in ("/card_data/game.yaml", "/../card_data/game.yaml", "/assets/%2e%2e/%00"):
        status, body = server.http_get(path)
        assert status == 404
        assert b"Menagerie" not in body


def test_server_listens_on_loopback(tmp_path):
    with open_server(Preview(tmp_path, tmp_path, print), 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_busy_port_is_error_if_explicit_and_skipped_if_default(cardgen, tmp_path, monkeypatch):
    write_project(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as occupied_socket:
        port = occupied_socket.getsockname()[1]
        run = cardgen("serve", "--port", port)
        assert run.status == 2
        assert f"cannot use port {port}" in run.err
        monkeypatch.setattr("cardgen.pipeline.preview_server.DEFAULT_PORT", port)
        with open_server(Preview(tmp_path, tmp_path, print), None) as server:
            assert server.server_port != port


@pytest.mark.parametrize(
    ("path", "triggers_rebuild"),
    [
        ("card_data/rules/1-play.md", True),
        ("templates/frames/plain.yaml", True),
        ("art/Dragon.PNG", True),
        ("fonts/cjk.ttf", True),
        ("fonts/cjk.ttc", True),
        ("fonts/heading.woff2", True),
        ("build/site/pictures/dragon.jpg", False),
        ("card_data/packs/.beasts.yaml.swp", False),
        ("card_data/packs/beasts.yaml~", False),
        (".git/index", False),
        ("serve.log", False),
    ],
)
def test_only_source_files_trigger_rebuild(path, triggers_rebuild):
    directory = Path("/home/.hidden/build/game")
    assert is_source_file(directory / path, directory) == triggers_rebuild


def test_serve_warns_on_fallback_to_bundled_game(cardgen, tmp_path, monkeypatch):
    monkeypatch.chdir(write_project(tmp_path) / "card_data")
    monkeypatch.setattr("cardgen.cli.site.serve_preview", lambda *_: None)
    assert "this is the bundled game" in cardgen("serve").err


def test_incremental_preview_matches_clean_build(tmp_path):
    updates = []
    preview = Preview(write_project(tmp_path), tmp_path / "build/site", updates.append)
    preview.rebuild()
    missing_art = SMALL_PACK.replace("copies: 2", "art: gone.png")
    for name, text, drawn in [
        ("card_data/packs/beasts.yaml", missing_art, 0),
        ("card_data/rules/1-play.md", "Roll a die.", 0),
        ("card_data/game.yaml", "name: Bestiary", 1),
        ("card_data/game.yaml", "name: Bestiary\nsize: tarot", 4),
        ("templates/frames/back.yaml", "extends: plain", 1),
    ]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        preview.rebuild([tmp_path / name])
        fresh = build_site(load_project(tmp_path))
        assert (updates[-1].rendered_count, updates[-1].diagnostics) == (
            drawn,
            fresh.diagnostics,
        ), name
        for path in fresh.files.keys() - {"downloads.html"}:
            assert preview.read_file(path)[0] == fresh.files[path], (name, path)
    assert "gone.png" in str(updates[-1].diagnostics[0])
