"""A playtest verdict is valid only while the modules and files that its script read
are unchanged.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest

from cardgen.catalog import load_project
from cardgen.playtest import jobs
from tests.markers import mark_cases_slow
from tests.scripted.game_project import HIGH_CARDS, get_finding_codes

# With ROUNDS = 4000 this game stalls and fails its playtest.
ROUNDS_GAME = """
    for _ in range(ROUNDS):
        for player in table.players:
            table.turn(player)
            player.score += table.roll(6)
    return table.leaders()
"""
STALE_MESSAGE = "has changed since the last one"


def make_text_writer(name, template):
    def write_rounds(rounds):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(template % rounds)

    return write_rounds


def write_database(rounds):
    with closing(sqlite3.connect("values.db")) as database:
        database.execute(f"pragma user_version = {rounds}")


def write_workbook(rounds):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = rounds
    workbook.save("values.xlsx")


def write_marker_file(rounds):
    Path("modes").mkdir(exist_ok=True)
    if rounds > 4:
        Path("modes/long").touch()


# Each entry is (code that reads ROUNDS, function that stores the value).
READERS = {
    "open": ("ROUNDS = int(open('rounds.txt').read())", make_text_writer("rounds.txt", "%d")),
    "configparser": (
        "import configparser\nparser = configparser.ConfigParser()\n"
        "parser.read('card_data/games/values.ini')\nROUNDS = parser.getint('game', 'rounds')",
        make_text_writer("card_data/games/values.ini", "[game]\nrounds = %d"),
    ),
    "a path from __file__": (
        "import pathlib\nROUNDS = int(pathlib.Path(__file__).with_name('n.txt').read_text())",
        make_text_writer("card_data/games/n.txt", "%d"),
    ),
    "a sibling module": (
        "from common import ROUNDS",
        make_text_writer("card_data/games/common.py", "ROUNDS = %d"),
    ),
    "importlib": (
        "import importlib\nROUNDS = importlib.import_module('com' + 'mon').ROUNDS",
        make_text_writer("card_data/games/common.py", "ROUNDS = %d"),
    ),
    "sys.path": (
        "import sys\nsys.path.insert(0, 'lib')\nfrom values import ROUNDS",
        make_text_writer("lib/values.py", "ROUNDS = %d"),
    ),
    "sqlite3": (
        "import sqlite3\ndb = sqlite3.connect('file:values.db?mode=ro', uri=True)\n"
        "(ROUNDS,) = db.execute('pragma user_version').fetchone()\ndb.close()",
        write_database,
    ),
    "another thread": (
        "from concurrent.futures import ThreadPoolExecutor\nwith ThreadPoolExecutor() as pool:\n"
        "    ROUNDS = pool.submit(lambda: int(open('rounds.txt').read())).result()",
        make_text_writer("rounds.txt", "%d"),
    ),
    "an optional module": (
        "import sys\nsys.path.append('local')\n"
        "try:\n    from overrides import ROUNDS\nexcept ImportError:\n    ROUNDS = 4",
        lambda rounds: rounds > 4 and make_text_writer("local/overrides.py", "ROUNDS = %d")(rounds),
    ),
    "a native library": (
        "from python_calamine import CalamineWorkbook\nname = 'values'\n"
        "book = CalamineWorkbook.from_path(f'{name}.xlsx')\n"
        "ROUNDS = int(book.get_sheet_by_index(0, load_merged_cells=False).to_python()[0][0])",
        write_workbook,
    ),
    "a test for existence": (
        "import os\nROUNDS = 4000 if os.path.exists('modes/long') else 4",
        write_marker_file,
    ),
    "a directory listing": (
        "import glob\nROUNDS = 4000 if glob.glob('modes/*') else 4",
        write_marker_file,
    ),
}


def make_rounds_game(game_project, reader):
    header, write_rounds = READERS[reader]
    game_project.create_game(ROUNDS_GAME, above=header, rules={"turn_limit": 20})
    write_rounds(4)
    return write_rounds


@pytest.mark.parametrize(
    "reader",
    mark_cases_slow(
        {name: [name] for name in READERS}, READERS.keys() - {"open", "a sibling module"}
    ),
)
def test_a_changed_input_makes_the_playtest_stale(game_project, reader):
    write_rounds = make_rounds_game(game_project, reader)
    assert game_project.run_playtest("--bots", "random", games=20)["verdict"] != "fail"
    game_project.write_file("notes.txt", "The script does not read this.")
    assert "playtest" not in game_project.run_cli("cards").err
    write_rounds(4000)
    assert STALE_MESSAGE in game_project.run_cli("cards").err
    assert "stalls" in get_finding_codes(
        game_project.run_playtest("--bots", "random", games=20, status=1)
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reader", "job_count"), [("configparser", 1), ("a sibling module", 2), ("open", 2)]
)
def test_rebuild_fails_after_input_change_breaks_game(game_project, reader, job_count):
    write_rounds = make_rounds_game(game_project, reader)
    command = "build", "--games", 20, "--jobs", job_count
    assert game_project.run_cli(*command).status == 0
    assert "Nothing has changed" in game_project.run_cli(*command).text
    write_rounds(4000)
    run = game_project.run_cli(*command)
    assert (run.status, "FAIL" in run.out) == (1, True)
    assert not list(Path("build/site").rglob("cards*.pdf"))


def test_a_commit_in_the_write_ahead_log_makes_the_playtest_stale(game_project):
    make_rounds_game(game_project, "sqlite3")
    with closing(sqlite3.connect("values.db")) as database:
        database.execute("pragma journal_mode = wal")
        game_project.run_playtest("--bots", "random", games=20)
        assert "playtest" not in game_project.run_cli("cards").err
        database.execute("pragma user_version = 4000")
        assert STALE_MESSAGE in game_project.run_cli("cards").err


@pytest.mark.slow
def test_the_site_publishes_no_stale_verdict(game_project):
    write_rounds = make_rounds_game(game_project, "open")
    game_project.run_playtest("--bots", "random", games=20)
    report = Path("build/site/downloads/mine/playtest.html")
    assert game_project.run_cli("site").status == 0
    assert report.exists()
    write_rounds(4000)
    assert game_project.run_cli("site").status == 0
    assert not report.exists()


@pytest.mark.slow
def test_edit_during_playtest_makes_it_stale(game_project, monkeypatch):
    write_rounds = make_rounds_game(game_project, "open")
    keep_totals = jobs.store_totals
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "store_totals", lambda t: (write_rounds(4000), keep_totals(t)))
        assert game_project.run_cli("build", "--games", 20, "--jobs", 1).status == 0
    assert game_project.run_cli("build", "--games", 20, "--jobs", 1).status == 1


def test_file_read_in_worker_is_recorded(game_project):
    game_project.create_game("    if table.roll(10) == 1: open('rare.txt').close()" + HIGH_CARDS)
    game_project.write_file("rare.txt", "")
    run = game_project.run_cli("playtest", "--json", "--jobs", 2, "--games", 100)
    assert json.loads(run.out)["files_read"] == ["rare.txt"]


def test_a_log_that_the_script_writes_is_not_an_input(game_project):
    game_project.create_game(
        "    with open('log.txt', 'a') as log: print('game', file=log)" + HIGH_CARDS
    )
    assert game_project.run_playtest(games=20)["files_read"] == []
    assert Path("log.txt").read_text().startswith("game\ngame\n")


def test_a_file_that_an_unrelated_finalizer_reads_is_not_an_input(game_project):
    header = (
        "import gc, os, weakref\ncycle = lambda: None\ncycle.itself = cycle\n"
        "weakref.finalize(cycle, os.listdir, 'card_data')\ndel cycle\ngc.collect(0)"
    )
    game_project.create_game(above=header)
    assert game_project.run_playtest("--bots", "random", games=2)["files_read"] == []


def test_relative_paths_start_at_the_project_directory(game_project, monkeypatch):
    make_rounds_game(game_project, "open")
    game_project.write_file("elsewhere/rounds.txt", "4000")
    monkeypatch.chdir("elsewhere")
    document = game_project.run_playtest("--project", game_project.directory, games=20)
    assert document["files_read"] == ["rounds.txt"]
    assert Path("build/mine/playtest.json").exists()


@pytest.mark.parametrize(("header", "is_current"), [("0 and open('x')", False), ("", True)])
def test_playtest_without_files_read_is_stale_if_script_opens_files(
    game_project, header, is_current
):
    game_project.create_game(above=header)
    document = game_project.run_playtest("--bots", "random", games=20)
    del document["files_read"]
    game_project.write_file("build/mine/playtest.json", json.dumps(document))
    assert ("playtest" not in game_project.run_cli("cards").err) == is_current


@pytest.mark.parametrize(
    "header",
    [
        "import common\nworth = common.worth",
        "from common import *",
        "from .common import worth",
        "from . import common\nworth = common.worth",
        "lazy from common import worth",
        "import lib.scoring\nworth = lib.scoring.worth",
        "from lib import scoring\nworth = scoring.worth",
        "def worth(card):\n    from lib.scoring import worth\n    return worth(card)",
    ],
)
def test_script_can_import_sibling_modules(game_project, header):
    game_project.create_game(
        HIGH_CARDS.replace('card.fields["points"]', "worth(card)"), above=header
    )
    game_project.write_file(
        "card_data/games/common.py", "def worth(card):\n    return card.fields['points']"
    )
    game_project.write_file("card_data/games/lib/scoring.py", "from ..common import worth")
    document = game_project.run_playtest("--bots", "random", games=20)
    assert (document["verdict"], document["fields_read"]) == ("pass", ["points"])
    project = load_project(game_project.directory)
    assert [id for id, game in project.games.items() if game.file] == ["mine"]
    assert not project.diagnostics
    assert not list(game_project.directory.rglob("__pycache__"))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("def step(table):\n    1 / 0", "common.py:2: ZeroDivisionError"),
        ("def step(table):\n    while True:\n        pass", "common.py:2: this loop never ends"),
        ("import random\ndef step(table): random.random()", "common.py:2: random.random does"),
        (
            "SEEN = []\ndef step(table):\n    SEEN.append(1)\n    table.record('n', len(SEEN))",
            "common.py:3: the game does not replay the same from its seed, as 'SEEN'",
        ),
    ],
)
def test_an_error_in_an_imported_module_names_that_file(game_project, source, expected):
    game_project.create_game("common.step(table)", above="import common")
    game_project.write_file("card_data/games/common.py", source)
    (crash,) = game_project.run_playtest(games=20, status=1)["findings"]
    assert f"card_data/games/{expected}" in crash["message"]


@pytest.mark.parametrize("command", ["check", "playtest"])
def test_a_syntax_error_in_an_imported_module_is_reported_once(game_project, command):
    game_project.create_game(above="import common")
    game_project.write_file("card_data/games/common.py", "\ndef (:")
    run = game_project.run_cli(command)
    assert (run.status, run.err.count("common.py:2: SyntaxError")) == (2, 1)


def test_game_script_does_not_shadow_standard_module(game_project):
    game_project.create_game("    queue.Queue()" + HIGH_CARDS, above="import queue")
    game_project.write_file("card_data/games/queue.py", "def play(table): ...")
    assert game_project.run_playtest("--bots", "random", games=20)["verdict"] == "pass"


@pytest.mark.parametrize("command", [["cards"], ["cards", "-o", "out"], ["export", "--to", "tts"]])
def test_print_commands_report_failed_playtest_first(game_project, command, monkeypatch):
    game_project.create_game("1 / 0").run_playtest(games=5, status=1)
    # Gives a warning when the project is loaded.
    game_project.write_file("card_data/games/none.py", "")
    monkeypatch.setattr(sys, "stderr", sys.stdout)  # one stream, as in a terminal
    run = game_project.run_cli(*command)
    assert "none.py" in run.out
    assert run.out.startswith("warning: deck 'mine' FAILED its playtest (crash)")
