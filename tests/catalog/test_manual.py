"""Runs the code blocks of the manual's pages in order, as a reader would."""

import json
import re
import shlex
from pathlib import Path

import pytest

from cardgen.catalog import load_deck, load_project
from cardgen.core import bundled
from tests.catalog.format_page import PAGE, render_page
from tests.sheets.helpers import extract_page_texts

SIMULATING_COMMANDS = ("build", "playtest")


def read_code_blocks(page):
    text = (bundled.PROJECT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL)


def run_code_blocks(page, cardgen, monkeypatch, speed_options=()):
    for language, block in read_code_blocks(page):
        if language in ("yaml", "python"):
            path = Path(block.split("\n")[0].removeprefix("# "))
            path.parent.mkdir(exist_ok=True)
            path.write_text(block, encoding="utf-8")
        elif language == "markdown":
            Path("card_data/rules/10-how-to-play.md").write_text(block, encoding="utf-8")
        elif language == "csv":
            Path("cards.csv").write_text(block, encoding="utf-8")
        else:
            for program, *arguments in map(shlex.split, block.splitlines()):
                if program == "cd":
                    monkeypatch.chdir(*arguments)
                else:
                    run = cardgen(
                        *arguments, *(speed_options if arguments[0] in SIMULATING_COMMANDS else ())
                    )
                    assert (program, run.status) == ("cardgen", 0), run.text


def read_pdf_text(pdf):
    return " ".join(extract_page_texts(pdf))


@pytest.mark.slow
def test_tutorial_produces_printed_and_playtested_game(cardgen, monkeypatch):
    run_code_blocks(
        "tutorial.md", cardgen, monkeypatch, speed_options=("--games", "60", "--jobs", "1")
    )
    output = Path("build/party")
    placements = json.loads((output / "manifest.json").read_text())["placements"]
    fronts = [placement["card"] for placement in placements if placement["side"] == "front"]
    assert (len(fronts), fronts.count("joker")) == (54, 2)
    assert "draws 3" in read_pdf_text(output / "cards.pdf")
    assert "The next player draws 3" in read_pdf_text(output / "rulebook.pdf")
    playtest = json.loads((output / "playtest.json").read_text())
    assert playtest["verdict"] != "fail"
    assert all(table["cards"]["joker"]["used"] > 0 for table in playtest["tables"])
    assert Path("build/site/index.html").is_file()


@pytest.mark.slow
def test_your_game_page_produces_passing_playtest(cardgen, monkeypatch):
    run_code_blocks(
        "your-game.md", cardgen, monkeypatch, speed_options=("--games", "300", "--jobs", "1")
    )
    playtest = json.loads(Path("build/stall/playtest.json").read_text())
    assert (playtest["game"], playtest["verdict"]) == ("market", "pass")
    assert [table["turns"]["median"] for table in playtest["tables"]] == [14, 21, 28]
    assert read_pdf_text("build/stall/cards.pdf").count("Clock") == 4
    assert "take 2 coins" in read_pdf_text("build/stall/rulebook.pdf")


@pytest.mark.slow
def test_importing_page_produces_printed_cards(cardgen, monkeypatch):
    run_code_blocks("importing.md", cardgen, monkeypatch, speed_options=("--jobs", "1"))
    printed = read_pdf_text("build/my-cards/cards.pdf")
    assert (printed.count("Fire Drake"), printed.count("High Tide")) == (2, 3)
    assert printed.count("Attack") == 2 and "Too strong" not in printed
    assert load_project(Path.cwd()).cards["fire-drake"].icon == "fire"


def test_data_format_page_is_up_to_date():
    page = PAGE.read_text(encoding="utf-8")
    assert page == render_page(page), "run: python -m tests.catalog.format_page"


def test_data_format_page_examples_load(cardgen, monkeypatch, soloverse_copy):
    monkeypatch.chdir(soloverse_copy)
    run_code_blocks("data-format.md", cardgen, monkeypatch)
    assert load_deck(load_project(soloverse_copy), "friday").cards[-1].name == "Big Draw +7"
