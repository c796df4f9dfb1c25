"""The engine depends on Soloverse only through data."""

import ast
import re
import subprocess
import sys
from dataclasses import replace
from graphlib import TopologicalSorter

import grimp
import pytest

from cardgen.catalog import build_deck_spec, load_deck
from cardgen.core import bundled
from cardgen_engine.kernel.simulation import derive_game_seed
from cardgen_engine.kernel.spec import Step
from cardgen_engine.rulesets import BUNDLED_RULESETS
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.play import play_game
from tests.engine.helpers import EventRecorder

ENGINE_SOURCES = sorted((bundled.PROJECT / "engine").rglob("*.py"))


def rename_all_ids(deck):
    """Return `deck` with every id replaced, so that their alphabetical order is reversed."""

    def encode_id(name):
        return name and "x" + "".join(f"{255 - byte:02x}" for byte in name.encode())

    def rename_step(old):
        params = dict(old.params)
        for key in {"colour", "of_class"} & set(params):
            params[key] = encode_id(params[key])
        if "costs" in params:
            params["costs"] = {encode_id(pack): cost for pack, cost in params["costs"].items()}
        return Step(old.verb, params)

    def rename_card(old):
        names = {key: encode_id(getattr(old, key)) for key in ("id", "colour", "pack")}
        names["symbol"] = " ".join(map(encode_id, old.symbol.split()))
        lists = ("effect", "when_gained", "when_lost")
        steps = {key: tuple(map(rename_step, getattr(old, key))) for key in lists}
        return replace(old, card_class=encode_id(old.card_class), **names, **steps)

    return replace(
        deck,
        cards=tuple(map(rename_card, deck.cards)),
        colours=tuple(map(encode_id, deck.colours)),
        stacked_pile=tuple(map(encode_id, deck.stacked_pile)),
    )


@pytest.mark.parametrize("name", ["everything", "battle-solitaire"])
def test_renaming_every_id_gives_the_same_games(soloverse, name):
    deck = build_deck_spec(load_deck(soloverse, name))
    deck = replace(deck, rules=deck.rules | {"unique_effects": True})
    logs = []
    for cards in (compile_deck(deck), compile_deck(rename_all_ids(deck))):
        recorder = EventRecorder()
        for seed in range(30):
            play_game(cards, 2 + seed % 5, seed, ("default", "random")[seed % 2], recorder)
        logs.append(recorder.log)
    assert len(logs[0]) > 1000
    assert logs[0] == logs[1]


def test_no_source_file_contains_soloverse_id(soloverse):
    ids = {*soloverse.cards, *soloverse.colours, *soloverse.packs}
    ids.discard("slap")  # also the name of a scripted move at a feint
    violations = []
    for path in ENGINE_SOURCES + sorted((bundled.PROJECT / "cardgen").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Constant) and node.value in ids:
                violations.append(f"{path.name}: {node.value}")
    for path in sorted(bundled.TEMPLATES.rglob("*.js")):
        quoted = re.findall(r"""["'`]([\w-]+)["'`]""", path.read_text(encoding="utf-8"))
        violations += [f"{path.name}: {word}" for word in quoted if word in ids]
    assert violations == []


def test_game_ids_appear_only_in_engine():
    paths = sorted((bundled.PROJECT / "cardgen").rglob("*.py"))
    trees = {path.name: ast.parse(path.read_text(encoding="utf-8")) for path in paths}
    violations = [
        name
        for name, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and node.value in BUNDLED_RULESETS
    ]
    assert violations == []


def test_no_import_cycles():
    """Includes function-level and type-only imports."""
    graph = grimp.build_graph("cardgen", "cardgen_engine", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 300


def test_the_engine_needs_only_the_standard_library():
    directory = bundled.PROJECT / "engine"
    paths = (
        path.relative_to(directory) for path in (directory / "cardgen_engine").rglob("[!_]*.py")
    )
    code = "import " + ", ".join(".".join(path.with_suffix("").parts) for path in paths)
    # -S removes site-packages from `sys.path`.
    run = subprocess.run([sys.executable, "-S", "-E", "-B", "-c", code], cwd=directory)
    assert run.returncode == 0


def test_adjacent_run_seeds_give_distinct_game_seeds():
    seeds = [
        derive_game_seed(run, n, game) for run in range(10) for n in (3, 4) for game in range(500)
    ]
    assert len(set(seeds)) == len(seeds)
