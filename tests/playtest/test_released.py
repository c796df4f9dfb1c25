"""A playtest written by the first release is still current and reproducible."""

import json
import shutil
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "released" / "format-1" / "playtested"


def test_released_playtest_is_current_and_reproducible(cardgen, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASED, tmp_path / "mill"))
    assert "playtest" not in cardgen("cards", "m", "-o", ".").err
    rerun = cardgen("playtest", "m", "--games", 100, "--jobs", 1, "--json")
    released = json.loads((RELEASED / "playtest.json").read_text())
    assert json.loads(rerun.out) == {"project": "Mill", **released}  # the one key added since
