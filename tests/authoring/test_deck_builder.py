"""The `deck-builder` starter, which has a custom design: icons, a border, two card sizes and
tokens.
"""

import json
from collections import Counter
from pathlib import Path

import pytest

from tests.spreadsheets.helpers import read_printed_sides


@pytest.mark.slow
def test_starter_builds_without_warnings_and_reflects_spreadsheet_edit(cardgen):
    assert cardgen("init", ".", "--from", "deck-builder").status == 0
    sheet = Path("cards.csv")
    sheet.write_text(sheet.read_text().replace("Fleet,5,,3", "Fleet,5,,47"))
    run = cardgen("build", "--bots", "random", "--games", 30, "--jobs", 1)
    assert run.status == 0 and "warning" not in run.err
    (note,) = (line for line in run.err.splitlines() if "note" in line)
    assert "the play page publishes this file" in note
    output_directory = Path("build/lantern-quay")
    placements = json.loads((output_directory / "manifest.json").read_text())["placements"]
    sizes = Counter(
        (placement["width"], placement["height"])
        for placement in placements
        if placement["side"] == "front"
    )
    assert sizes == {(63, 88): 51, (63.5, 44.45): 8, (25, 25): 20, (18, 18): 20}
    galleon = read_printed_sides(output_directory)["galleon"]
    assert "+47" in galleon.text and galleon.edge_colour == (0x14, 0x1C, 0x38)  # the border's navy
    pages = [output_directory / "rulebook.html", *Path("build/site").rglob("*.html")]
    assert [page for page in pages if "Too strong early" in page.read_text("utf-8")] == []
    assert "59 cards and 40 tokens" in pages[0].read_text("utf-8")
    assert (output_directory / "rulebook.pdf").is_file() and Path(
        "build/site/cards/crate.html"
    ).is_file()


def test_frame_may_read_a_currently_empty_column(cardgen, tmp_path):
    cardgen("init", ".", "--from", "deck-builder")
    sheet = tmp_path / "cards.csv"
    rows = sheet.read_text().splitlines(keepends=True)
    sheet.write_text("".join(row for row in rows if not row.startswith("Wreckers")))
    assert "scraps" not in cardgen("check").text
