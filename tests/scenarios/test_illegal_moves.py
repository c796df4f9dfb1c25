"""Illegal moves.

Each case in refusals/ is a scenario whose last move, `then`, must fail with `reason`. Its `twin`
changes a key or two and must be legal, which shows that the move fails for the reason in the title.
"""

from pathlib import Path

import pytest
import yaml

from cardgen.playtest.scenario import run_scenario
from cardgen_engine.shedding.options import BATTLE_SOLITAIRE, CRAZY_EIGHTS
from tests.scenarios.helpers import load_inline_scenario

CASES = [
    pytest.param(path.stem, case, id=f"{path.stem}: {case['title']}")
    for path in sorted((Path(__file__).parent / "refusals").glob("*.yaml"))
    for case in yaml.safe_load(path.read_text())
]


def collect_errors(project, directory, group, case):
    game = BATTLE_SOLITAIRE if group == BATTLE_SOLITAIRE else CRAZY_EIGHTS
    packs = [pack.id for pack in project.packs.values() if game in (pack.games or [game])]
    keys = {key: value for key, value in case.items() if key not in ("then", "reason", "twin")}
    keys["moves"] = [*case.get("moves", []), case["then"]]
    scenario = load_inline_scenario(project, directory, game=game, packs=packs, **keys)
    return [str(error) for error in run_scenario(project, scenario).diagnostics]


@pytest.mark.parametrize(("group", "case"), CASES)
def test_illegal_move_is_rejected_and_legal_twin_is_accepted(soloverse, tmp_path, group, case):
    errors = collect_errors(soloverse, tmp_path, group, case)
    assert len(errors) == 1
    assert f"move {len(case.get('moves', [])) + 1}:" in errors[0]
    assert case["reason"] in errors[0]
    assert collect_errors(soloverse, tmp_path, group, case | case["twin"]) == []
