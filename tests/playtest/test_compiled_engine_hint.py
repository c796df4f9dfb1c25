"""A long run on the pure-Python engine prints a hint about the compiled engine."""

import json

import pytest

from cardgen.cli import engine_hint
from cardgen_engine.shedding import scoring

SHORT_RUN_OPTIONS = ("--games", 50, "--players", 4, "--jobs", 1, "--json")
COMMANDS = [
    ("playtest", "core"),
    ("sweep", "--base", "core", "--vary", "rule:hand_size=6,7"),
    ("tune", "core", "--vary", "rule:hand_size=6,7"),
]


@pytest.fixture
def slow_clock(monkeypatch):
    clock = iter((0.0, engine_hint.SLOW_RUN_SECONDS))
    monkeypatch.setattr(engine_hint, "monotonic", lambda: next(clock))


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_long_run_prints_hint_once_to_stderr(cardgen, slow_clock, command):
    run = cardgen(*command, *SHORT_RUN_OPTIONS)
    assert run.err.count("CARDGEN_COMPILE=1") == 1
    assert json.loads(run.out)


def test_short_run_prints_no_hint(cardgen, monkeypatch):
    monkeypatch.setattr(engine_hint, "monotonic", lambda: 0.0)
    run = cardgen("playtest", "core", *SHORT_RUN_OPTIONS)
    assert json.loads(run.out) and "compiled" not in run.err


def test_compiled_engine_prints_no_hint(cardgen, slow_clock, monkeypatch):
    monkeypatch.setattr(scoring, "__file__", "scoring.cpython-311-x86_64-linux-gnu.so")
    run = cardgen("playtest", "core", *SHORT_RUN_OPTIONS)
    assert json.loads(run.out) and "compiled" not in run.err


def test_scripted_game_prints_no_hint(cardgen, slow_clock):
    cardgen("init", "mine", "--from", "drafting")
    run = cardgen("playtest", "--project", "mine", "--bots", "random", *SHORT_RUN_OPTIONS)
    assert json.loads(run.out) and "compiled" not in run.err
