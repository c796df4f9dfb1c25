import json

import pytest

from cardgen.catalog import load_deck, load_project
from cardgen.catalog.formats.playtest_settings import PlaytestSettings
from cardgen.core import bundled
from cardgen.playtest.document import build_playtest_document
from cardgen.playtest.status import get_playtest_status
from cardgen_engine.kernel.params import get_declared_params
from tests.playtest.faulty_decks import copy_classic_starter


def test_json_output_has_documented_shape_and_matches_file(cardgen, soloverse, tmp_path):
    result = cardgen("playtest", "--games", 30, "--json")
    assert result.status == 0
    assert result.out == (tmp_path / "build/core/playtest.json").read_text()
    document = json.loads(result.out)
    assert document["verdict"] in ("pass", "warn")
    deck = load_deck(soloverse, "core")
    assert tuple(table["players"] for table in document["tables"]) == deck.players
    for table in document["tables"]:
        assert table["games"] == sum(table["endings"].values()) == 30
        assert set(table["endings"]) == {"out", "special", "exhausted", "destroyed", "stalled"}
        assert table["turns"]["median"] <= table["turns"]["p95"]
        low, high = table["turns"]["mean_interval"]
        assert low < table["turns"]["mean"] < high
        assert len(table["win_share"]) == table["players"]
        assert sum(table["win_share"]) == pytest.approx(1, abs=1e-5)
        assert set(table["cards"]) == {card.id for card in deck.cards}


def test_failing_deck_exits_with_1_and_prints_advice(cardgen, faulty_project, tmp_path):
    result = cardgen(
        "playtest", "small-pile", "--project", faulty_project.directory, "--games", 40, "-o", "here"
    )
    assert result.status == 1
    for message in ("FAIL", "Likely cause:", "Try:", "cardgen replay small-pile", "Bots played"):
        assert message in result.out
    assert f"--project {faulty_project.directory}" in result.out
    assert str(faulty_project.directory) not in (tmp_path / "here/playtest.json").read_text()


def test_the_verdict_is_shown_even_if_the_files_cannot_be_written(
    cardgen, faulty_project, tmp_path
):
    (tmp_path / "taken").write_text("a file, not a directory")
    result = cardgen("playtest", "--project", faulty_project.directory, "--games", 5, "-o", "taken")
    assert result.status == 2
    assert result.out.startswith("PASS")
    assert "cannot write" in result.err


@pytest.mark.parametrize("games", [1, 2, 3])
def test_tiny_run_passes_with_sample_size_note(cardgen, faulty_project, games):
    result = cardgen("playtest", "teams", "--project", faulty_project.directory, "--games", games)
    assert result.status == 0
    assert result.out.startswith("PASS")
    assert "too few to show most faults" in result.out


def test_large_run_has_no_sample_size_note(faulty_project):
    assert faulty_project.run_playtest("action", 200, seed=0).headline.endswith(" bot games.")


def test_number_option_accepts_thousands_separator(cardgen, faulty_project):
    result = cardgen("replay", "--project", faulty_project.directory, "--game", "1,000", "--json")
    assert json.loads(result.out)["game"] == 1000


def test_summary_table_labels_empty_pile_endings(cardgen, faulty_project):
    result = cardgen("playtest", "small-pile", "--project", faulty_project.directory, "--games", 5)
    assert "Ends on empty pile" in result.out


def test_help_summaries_are_not_truncated(cardgen):
    lines = cardgen("--help").out.splitlines()
    summaries = [line for line in lines if line.startswith(("  proof", "  compare", "  sweep"))]
    assert len(summaries) == 3
    assert not [line for line in summaries if line.endswith("...")]


def test_players_option_may_exceed_deck_range(cardgen, faulty_project):
    result = cardgen(
        "playtest", "--project", faulty_project.directory, "--players", 7, "--games", 5, "--json"
    )
    assert [table["players"] for table in json.loads(result.out)["tables"]] == [7]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("playtest", "small-pile", "--players", 5), "5 players"),
        (("playtest", "teams", "--players", 5), "team"),
        (("playtest", "--players", 1), "2 to 10"),
        (("playtest", "--games", 0), "--games"),
        *(
            ((*command, "--games", 10**12), "over the limit of 10,000,000")
            for command in (
                ["playtest"],
                ["sweep"],
                ["tune"],
                ["build"],
                ["compare", "plain", "action"],
            )
        ),
        (("playtest", "--games", "1,5"), "--games is '1,5'; give one whole number"),
        (("playtest", "--players", "3-5"), "--players is '3-5'; give one whole number"),
        (("playtest", "--jobs", 0), "--jobs"),
        (("playtest", "--bots", "rando"), "did you mean 'random'"),
        (("playtest", "--without", "kinng"), "did you mean 'king'"),
        (("playtest", "print-only"), "has no playtest"),
        (("replay", "print-only"), "has no playtest"),
        (("replay", "--game", 0), "from 1"),
        (("sweep", "--base", "plain"), "--over"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(
    cardgen, faulty_project, tmp_path, arguments, message
):
    result = cardgen(*arguments, "--project", faulty_project.directory)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
    assert not (tmp_path / "build").exists()


def test_playtest_status_depends_on_behaviour_not_text(cardgen, tmp_path):
    directory, output = copy_classic_starter(tmp_path / "project"), tmp_path / "out"
    pack = directory / "card_data/packs/action.yaml"

    def get_state():
        status = get_playtest_status(output, load_deck(load_project(directory), "action"))
        assert (status.warning is None) == (status.state == "passed")
        return status.state

    def run_playtest_command(*extra_options):
        cardgen(
            "playtest",
            "action",
            "--project",
            directory,
            "-o",
            output,
            "--games",
            30,
            *extra_options,
        )

    assert get_state() == "missing"
    run_playtest_command("--players", 4)
    assert get_state() == "stale"
    run_playtest_command()
    assert get_state() == "passed"
    pack.write_text(pack.read_text().replace("Play turns round.", "About turn!"))
    assert get_state() == "passed"
    pack.write_text(pack.read_text().replace("amount: 2", "amount: 3"))
    assert get_state() == "stale"
    (directory / "card_data/decks/action.yaml").write_text(
        "packs: [suits]\nrules: {turn_limit: 10}"
    )
    run_playtest_command()
    assert get_state() == "failed"
    for corrupt_json in ("{", "[]", '{"format": 1}'):
        (output / "playtest.json").write_text(corrupt_json)
        assert get_state() == "missing"


def test_a_deck_with_no_game_needs_no_playtest(faulty_project, tmp_path):
    status = get_playtest_status(tmp_path, faulty_project.load_deck("print-only"))
    assert (status.state, status.warning) == ("not-needed", None)


def test_the_manual_lists_every_setting_and_every_json_key(faulty_project):
    manual = (bundled.PROJECT / "docs/playtests.md").read_text(encoding="utf-8")
    for setting in get_declared_params(PlaytestSettings).values():
        assert f"| `{setting.name}` | {setting.default:g} | {setting.about} |" in manual
    document = build_playtest_document(faulty_project.run_playtest("teams"))
    keys = {*document, *document["tables"][0], *document["ranking"][0]}
    assert not [key for key in keys if f"`{key.removesuffix('_interval')}`" not in manual]
