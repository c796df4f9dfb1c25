"""An error in a game script is reported with its line and a seed that reproduces it."""

import json
import shlex
import subprocess
import sys

import pytest

from tests.markers import mark_case_slow, mark_cases_slow
from tests.scripted.game_project import HIGH_CARDS, get_finding_codes

TURN = "for player in table.turns():\n    "
# `# here` marks the line that the error must name.
SCRIPT_ERRORS = {
    "a rare one": ("1 / (table.roll(9) - 4)  # here", "ZeroDivisionError"),
    "no options": (TURN + "player.choose('Play', player.hand)  # here", "no options for 'Play'"),
    "a missing field": ("table.pile[0].fields['pionts']  # here", "did you mean 'points'"),
    "a field as an attribute": ("table.pile[0].points  # here", "write fields['points']"),
    "a missing rule": ("table.rules['goal']  # here", "the deck has no rule 'goal'"),
    "a misspelt name": ("table.discard.add(table.pile[0])  # here", "did you mean 'discards'"),
    "sorted cards": ("sorted(table.pile)  # here", "key=lambda card"),
    "an empty zone": ("table.discards[-1]  # here", "as it holds none"),
    "a list for a card": ("table.discards.add(table.pile[:2])  # here", "only one card"),
    "an unknown viewer": ("table.zone('x', seen_by='me')  # here", "'all', 'owner' or 'nobody'"),
    "a changed field": ("table.pile[0].fields['points'] += 1  # here", "cannot change"),
    "an endless loop": (
        "while table.pile:  # here\n    for _ in 'ab':\n        pass",
        "never ends",
    ),
    "endless choices": (
        "while True:  # here\n    table.players[0].choose('?', 'ab')",
        "never ends",
    ),
    "a loop that hides its faults": (
        "while True:  # here\n    try:\n        1 / 0\n    except Exception:\n        pass",
        "never ends",
    ),
    "an endless generator expression": (
        "import itertools\nany(c.name == 'Zed' for c in itertools.cycle(table.pile))  # here",
        "never ends",
    ),
    "an endless comprehension": ("[n for n in range(10**15) if n < 0]  # here", "never ends"),
    "an endless iterator class": (
        "class Ones:\n    __iter__ = lambda self: self\n    __next__ = lambda self: 1\n"
        "{n: n for n in Ones()}  # here",
        "never ends",
    ),
    "an endless iterator in a built-in function": (
        "from itertools import count\nsum(count())  # here",
        "never ends",
    ),
    "a sentinel that never comes": ("max(iter(int, 1))  # here", "never ends"),
    "a BaseException": ("raise BaseException('odd')  # here", "BaseException: odd"),
    "a raised KeyboardInterrupt": ("raise KeyboardInterrupt  # here", "KeyboardInterrupt"),
    "an exception that cannot be printed": (
        "class Odd(Exception):\n    __str__ = None\nraise Odd  # here",
        "Odd",
    ),
    "a surrogate in a name": ("table.record('\\ud800', 1)  # here", "lone surrogate"),
    "a surrogate in an exception": ("raise ValueError('\\ud800')  # here", "ValueError: \\ud800"),
    "endless calls": ("play(table)  # here", "calls itself without end"),
    "random": ("import random\nrandom.choice(table.players)  # here", "use table.roll"),
    "the keyboard": ("input()  # here", "use player.choose"),
    "an exit": ("raise SystemExit  # here", "return its winners"),
    "a process exit": ("import os\nos._exit(3)  # here", "return its winners"),
    "chance of its own": (
        "import secrets\ntable.record('luck', secrets.randbits(30))  # here",
        "does not replay the same",
    ),
}
# These run until the step budget is exhausted.
ENDLESS_CASES = {name for name, (_, message) in SCRIPT_ERRORS.items() if message == "never ends"}


def get_crash_finding(game_project, *options):
    document = game_project.run_playtest(*options, games=60, status=1)
    (crash,) = (finding for finding in document["findings"] if finding["code"] == "crash")
    return crash


@pytest.mark.parametrize(
    ("body", "message"), mark_cases_slow(SCRIPT_ERRORS, ENDLESS_CASES - {"an endless loop"})
)
def test_script_error_reports_line_and_is_reproducible(game_project, body, message):
    crash = get_crash_finding(game_project.create_game(body))
    location = f"card_data/games/mine.py:{game_project.find_line_number('# here')}:"
    assert location in crash["message"]
    assert message in crash["message"]
    replay = game_project.run_cli(*shlex.split(crash["replay"])[1:])
    assert replay.status == 1
    assert location in replay.out
    assert "cardgen_engine" not in crash["message"] + replay.text


def test_global_state_between_games_is_reported(game_project):
    body = "SEEN.append(1)  # here\ntable.pile.deal(table.discards, len(SEEN))"
    crash = get_crash_finding(game_project.create_game(body, above="SEEN = []"))
    assert f"mine.py:{game_project.find_line_number('# here')}:" in crash["message"]
    assert "'SEEN' keeps its value" in crash["message"]


def test_error_in_helper_reports_helper_line(game_project):
    game_project.create_game(
        "worth(table.pile[0])", below="def worth(card):\n    return card.cost  # here\n"
    )
    assert (
        f"mine.py:{game_project.find_line_number('# here')}:"
        in get_crash_finding(game_project)["message"]
    )


def test_text_in_numeric_column_reports_card(game_project):
    game_project.create_game(
        "sum(c.fields['cost'] for c in table.pile)", cards="Name,Cost\nImp,2\nOx,X\n"
    )
    assert "cost is 'X' on the card 'Ox'" in get_crash_finding(game_project)["message"]


def test_a_game_must_return_players(game_project):
    assert (
        "must return the players who won"
        in get_crash_finding(game_project.create_game("return [1]"))["message"]
    )


def test_endless_turn_loop_reports_stall_with_line(game_project):
    game_project.create_game(
        "for player in table.turns():  # here\n    pass", rules={"turn_limit": 50}
    )
    document = game_project.run_playtest(status=1)
    (stalls,) = (finding for finding in document["findings"] if finding["code"] == "stalls")
    assert f"mine.py:{game_project.find_line_number('# here')} " in stalls["cause"]
    assert "after 50 turns" in game_project.run_cli(*shlex.split(stalls["replay"])[1:]).out


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        ("def play(table):\n    if table\n", 2, "SyntaxError"),
        ("\nimport nothing_at_all\n", 2, "nothing_at_all"),
        ("def play():\n    pass\n", 1, "def play(table):"),
        ("\nraise GeneratorExit\n", 2, "GeneratorExit"),
        ("x = 1\n", 1, "def play(table):"),
        ("def play(table): ...\ndef bot(options): ...\n", 2, "def bot(table, player, prompt"),
        mark_case_slow("def play(table): ...\nwhile True:\n    pass\n", 2, "never ends"),
    ],
)
@pytest.mark.parametrize("command", ["playtest", "replay", "play"])
def test_unloadable_script_exits_with_2(game_project, command, source, line, message):
    game_project.create_game().script_path.write_text(source)
    result = game_project.run_cli(command)
    assert result.status == 2
    assert f"mine.py:{line}" in result.err
    assert message in result.err


def test_a_rule_that_is_never_read_is_a_warning(game_project):
    game_project.create_game(rules={"hand_size": 5, "bonus": 2})
    document = game_project.run_playtest("--bots", "random")
    assert (document["verdict"], get_finding_codes(document)) == ("warn", {"unread-rule"})
    assert "'bonus'" in document["findings"][0]["message"]


def test_print_output_goes_to_replay_not_json(game_project):
    game_project.create_game("    print('dealing', 3)" + HIGH_CARDS)
    assert game_project.run_playtest(games=20)["verdict"] == "pass"
    assert "dealing 3" in game_project.run_cli("replay").out


def test_sys_stdout_goes_to_the_replay_too(game_project):
    writes = "    sys.stdout.write('plain\\n'); sys.stdout.buffer.write(b'raw\\n'); pprint([1, 2])"
    game_project.create_game(writes + HIGH_CARDS, above="import sys\nfrom pprint import pprint")
    assert game_project.run_playtest("--bots", "random", games=20)["verdict"] == "pass"
    replay = game_project.run_cli("replay").out
    assert [replay.count(text) for text in ("plain", "raw", "[1, 2]")] == [1, 1, 1]


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_stdout_writes_do_not_corrupt_json(game_project, jobs):
    writes = "sys.stdout.write('a'); sys.__stdout__.write('b'); os.write(1, b'c')"
    game_project.create_game(f"    {writes}{HIGH_CARDS}", above=f"import os, sys\n{writes}")
    command = [sys.executable, "-m", "cardgen", "playtest", "--json", "--games=20"]
    output = subprocess.run([*command, f"--jobs={jobs}"], capture_output=True, check=True).stdout
    assert json.loads(output)["verdict"] == "pass"


@pytest.mark.slow
def test_a_long_finite_comprehension_is_not_stopped(game_project):
    body = "    assert sum(1 for _ in itertools.product(range(100), repeat=3)) == 10**6"
    game_project.create_game(body + HIGH_CARDS, above="import itertools")
    assert "crash" not in get_finding_codes(game_project.run_playtest("--bots", "random", games=1))


@pytest.mark.slow
def test_script_defined_option_types_work_across_processes(game_project):
    above = "import enum\nclass Bid(enum.IntEnum):\n    LOW = 1\n    HIGH = 2"
    game_project.create_game("    table.players[0].choose('Bid', Bid)" + HIGH_CARDS, above=above)
    command = [sys.executable, "-m", "cardgen", "build", "--jobs=2", "--games=20"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
