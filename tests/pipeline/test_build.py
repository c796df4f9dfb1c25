import json
import os
import shutil
import subprocess
import sys

import pytest
from pypdf import PdfReader

from cardgen import __version__
from tests.catalog.helpers import HOMEBREW
from tests.sheets.helpers import extract_page_texts

PRINT_FILES = ("cards.pdf", "manifest.json", "rulebook.pdf", "rulebook.html")
QUICK_OPTIONS = ("--games", 30, "--jobs", 1)


def read_pdf_text(path):
    return " ".join(extract_page_texts(path))


def snapshot_files(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def run_process(directory, *arguments, **environment):
    command = [sys.executable, "-m", "cardgen", *map(str, arguments)]
    env = os.environ | environment
    return subprocess.run(command, cwd=directory, env=env, capture_output=True, errors="replace")


@pytest.fixture
def classic_data(cardgen, tmp_path):
    """Create a small project in the working directory, with the starter's decks `plain` and
    `action`. Returns its `card_data` directory.
    """
    assert cardgen("init", ".", "--from", "classic").status == 0
    data = tmp_path / "card_data"
    for subdirectory in ("languages", "rules", "examples"):
        shutil.rmtree(data / subdirectory)
    for name in ("mau-mau", "makao", "paintbox"):
        (data / "decks" / f"{name}.yaml").unlink()
        (data / "packs" / f"{name}.yaml").unlink()
    settings = data / "game.yaml"
    settings.write_text(settings.read_text().replace(", mau-mau, makao, paintbox", ""))
    return data


def make_playtest_fail(data):
    """Four hands of twelve leave a pile of three, and an empty pile ends the game."""
    deck = data / "decks" / "plain.yaml"
    (pack_line,) = [line for line in deck.read_text().splitlines() if line.startswith("packs")]
    deck.write_text(f"{pack_line}\nplayers: 4\nrules: {{hand_size: 12, empty_pile: end}}\n")


@pytest.mark.slow
def test_build_writes_core_game_in_c_locale_and_non_ascii_directory(tmp_path):
    directory = tmp_path / "mes jeux à moi"
    directory.mkdir()
    run = run_process(directory, "build", "--games", 50, LANG="C", LC_ALL="C")
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.startswith("PASS")
    assert "actual size" in run.stdout

    core = directory / "build" / "core"
    tables = json.loads((core / "playtest.json").read_bytes())["tables"]
    assert [(table["players"], table["games"]) for table in tables] == [
        (n, 50) for n in range(3, 7)
    ]
    assert len(PdfReader(core / "cards.pdf").pages) == 2 * 189 // 9
    assert "Elegant Generosity" in read_pdf_text(core / "rulebook.pdf")
    site = directory / "build" / "site"
    for name in ("cards.pdf", "rulebook.pdf"):
        assert (site / "downloads" / "core" / name).read_bytes() == (core / name).read_bytes()
    assert "Elegant Generosity" in (site / "cards.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_changed_amount_updates_cards_rulebook_and_playtest(cardgen, classic_data, tmp_path):
    (classic_data / "decks" / "mine.yaml").write_text(
        (classic_data / "decks" / "plain.yaml")
        .read_text()
        .replace("packs: [", "packs: [homebrew, ")
    )
    mean_drawn = {}
    for amount in (7, 3):
        (classic_data / "packs" / "homebrew.yaml").write_text(HOMEBREW.replace("7", str(amount)))
        assert cardgen("build", "mine", *QUICK_OPTIONS, "--players", 3).status == 0
        for name in ("cards.pdf", "rulebook.pdf"):
            text = read_pdf_text(tmp_path / "build" / "mine" / name)
            assert f"draws {amount} and misses a turn" in text
            assert f"draws {10 - amount} and" not in text
        (table,) = json.loads((tmp_path / "build/mine/playtest.json").read_bytes())["tables"]
        assert table["cards"]["big-draw"]["used"] > 10
        mean_drawn[amount] = table["drawn"]["mean"]
    assert mean_drawn[7] > mean_drawn[3] + 2


def test_failed_playtest_blocks_print_files_unless_forced(cardgen, classic_data, tmp_path):
    make_playtest_fail(classic_data)
    out = tmp_path / "out"
    run = cardgen("build", "plain", "-o", out, *QUICK_OPTIONS)
    assert run.status == 1
    assert "pile-runs-out" in run.out and "--force" in run.out and "Older" not in run.out
    assert json.loads((out / "playtest.json").read_bytes())["verdict"] == "fail"
    assert not list(out.rglob("*.pdf"))

    run = cardgen("build", "plain", "-o", out, "--force", *QUICK_OPTIONS)
    assert run.status == 0
    assert "only because of --force" in run.out
    forced = {name: (out / name).read_bytes() for name in PRINT_FILES}

    run = cardgen("build", "plain", "-o", out, "--paper", "letter", *QUICK_OPTIONS)
    assert run.status == 1
    assert "Older print files are still there" in run.out and "cards.pdf" in run.out
    assert forced == {name: (out / name).read_bytes() for name in PRINT_FILES}


@pytest.mark.slow
def test_all_option_builds_each_deck_and_one_site(cardgen, classic_data, tmp_path):
    make_playtest_fail(classic_data)
    run = cardgen("build", "--all", "-o", "out", *QUICK_OPTIONS)
    assert run.status == 1
    output_files = {
        path.relative_to(tmp_path / "out").as_posix() for path in tmp_path.rglob("cards.pdf")
    }
    assert output_files == {"action/cards.pdf", "site/downloads/action/cards.pdf"}
    assert cardgen("build", "plain", "--all").status == 2


@pytest.mark.slow
def test_unprintable_card_leaves_previous_output_unchanged(cardgen, classic_data, tmp_path):
    assert cardgen("build", "plain", *QUICK_OPTIONS).status == 0
    before = snapshot_files(tmp_path / "build")
    (classic_data / "packs" / "extra.yaml").write_text(
        f"cards:\n  - {{id: essay, name: Essay, text: {'word ' * 600}}}\n"
    )
    deck = classic_data / "decks" / "plain.yaml"
    deck.write_text(deck.read_text().replace("packs: [", "packs: [extra, "))
    run = cardgen("build", "plain", *QUICK_OPTIONS)
    assert run.status == 2
    assert run.err.count("extra.yaml:2: card 'essay'") == 1
    assert snapshot_files(tmp_path / "build") == before


@pytest.mark.slow
def test_without_pango_everything_but_rulebook_pdf_is_built(classic_data, tmp_path):
    stub_directory = tmp_path / "shadow"
    stub_directory.mkdir()
    (stub_directory / "weasyprint.py").write_text(
        "raise OSError('cannot load library libpango-1.0-0')"
    )
    run = run_process(tmp_path, "build", "plain", "--games", 30, PYTHONPATH=str(stub_directory))
    assert run.returncode == 2
    assert "Pango" in run.stderr and "install" in run.stderr and "Traceback" not in run.stderr
    output_files = {path.name for path in (tmp_path / "build" / "plain").iterdir()}
    assert {
        "cards.pdf",
        "rulebook.html",
        "playtest.html",
    } <= output_files and "rulebook.pdf" not in output_files
    assert (tmp_path / "build" / "site" / "index.html").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_terminated_build_reports_stop_and_writes_nothing(classic_data, tmp_path):
    (classic_data / "packs" / "noisy.yaml").write_text("cards:\n  - id: a\n    name: A #1\n")
    command = [sys.executable, "-m", "cardgen", "build", "--games", "500000"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        # The warning shows that the build has started.
        assert "noisy.yaml" in process.stderr.readline()
        process.terminate()
        assert "Stopped. No file was left half written." in process.stderr.read()
    assert process.returncode == 130
    assert not (tmp_path / "build").exists()


@pytest.mark.parametrize(
    ("command", "patch_target"),
    [
        ("build", "cli.build.build_decks"),
        ("playtest", "cli.playtest.run_playtest"),
        ("rulebook", "cli.rulebook.build_rulebook"),
        ("proof", "cli.printing.build_proof"),
        ("box", "cli.box.build_tuck_boxes"),
    ],
)
def test_file_name_as_output_directory_is_rejected_before_any_work(
    cardgen, monkeypatch, command, patch_target
):
    monkeypatch.setattr(f"cardgen.{patch_target}", lambda *_, **__: pytest.fail("it set to work"))
    run = cardgen(command, "-o", "out.pdf")
    assert (run.status, run.err) == (2, "error: -o names a directory, not a file; try -o out\n")


def test_version_option_prints_version(cardgen):
    assert cardgen("--version").out == f"cardgen {__version__}\n"
