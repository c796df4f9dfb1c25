import json

import pytest


@pytest.fixture
def run_sweep(cardgen, faulty_project):
    base_arguments = "sweep", "--project", faulty_project.directory, "--games", 100, "--jobs", 1
    return lambda *options: cardgen(*base_arguments, "--base", "mighty", *options)


def test_each_combination_is_played_and_reproducible_from_file(run_sweep, cardgen, faulty_project):
    vary_options = "--vary", "rule:hand_size=3,9", "--vary", "adjust:Purge.amount=1-2"
    decks = json.loads(run_sweep(*vary_options, "--json").out)["decks"]
    assert [list(entry["values"].values()) for entry in decks] == [[3, 1], [3, 2], [9, 1], [9, 2]]
    turns = [entry["tables"][0]["turns"] for entry in decks]
    assert turns[0]["median"] < turns[2]["median"]
    file = f"build/sweep/combinations/{decks[3]['deck']}.yaml"
    rerun = cardgen(
        "playtest", file, "--project", faulty_project.directory, "--games", 100, "--json"
    )
    assert json.loads(rerun.out)["tables"][0]["turns"] == turns[3]


def test_sweep_page_charts_length_and_fairness(run_sweep, tmp_path):
    assert run_sweep("--vary", "copies:purge=0,2,6").status == 0
    page = (tmp_path / "build/sweep/sweep.html").read_text()
    assert page.count("<svg") >= 2
    assert "Purge: copies" in page


@pytest.mark.parametrize(
    ("parameter", "message"),
    [
        ("copies", "--vary copies is for tune"),
        ("copies:purge", "add the values to play"),
        ("copies:purge=1,,2", "a value is missing"),
        ("copies:purge=-1", "copies:purge=-1"),
        ("copies:purge=1-900", "no more than 200 values"),
        ("rule:draw=sometimes", "until-playable"),
        ("rule:hand_size=4,30", "hand_size=30"),
    ],
)
def test_invalid_vary_option_is_rejected(run_sweep, tmp_path, parameter, message):
    result = run_sweep("--vary", parameter)
    assert result.status == 2
    assert message in result.err
    assert not (tmp_path / "build").exists()
