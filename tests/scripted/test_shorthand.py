"""Shorthand changes what is printed, never what a game script reads."""

from pathlib import Path

import pytest

from tests.catalog.helpers import write_data_file
from tests.spreadsheets.helpers import read_printed_sides

SCRIPT = """\
def play(table):
    cards = {(c.name, c.fields["keywords"], c.fields["power"]) for c in table.pile}
    print("READ", sorted(cards))
    return [table.players[table.roll(2) - 1]]
"""
SHORTHAND = 'shorthand: {"Taunt": "**Guard**", "Wall": "Rampart", "3": "three"}'


@pytest.fixture(autouse=True)
def project(tmp_path):
    write_data_file(tmp_path, "game.yaml", SHORTHAND)
    write_data_file(tmp_path, "packs/p.yaml", "spreadsheet: cards.csv")
    write_data_file(tmp_path, "games/g.py", SCRIPT)
    write_data_file(
        tmp_path, "decks/d.yaml", "game: g\npacks: p\nplayers: 2\nadjust: {imp: {power: 3}}"
    )
    (tmp_path / "cards.csv").write_text("Name,Copies,Keywords,Power\nWall,9,Taunt,3\nImp,9,,1\n")


def test_script_reads_typed_values_while_the_card_prints_replacements(cardgen):
    output = cardgen("replay", "d", "--game", "1").text
    assert "READ [('Imp', '', 3), ('Wall', 'Taunt', 3)]" in output
    assert cardgen("cards", "d", "-o", "out").status == 0
    assert {"Rampart", "Guard", "three"} <= set(read_printed_sides("out")["wall"].text.split())


def test_editing_shorthand_keeps_the_playtest_current(cardgen, tmp_path):
    def is_playtest_stale():
        return "has changed" in " ".join(cardgen("cards", "d").text.split())

    assert cardgen("playtest", "d", "--games", "200", "--jobs", "1").status == 0
    write_data_file(tmp_path, "game.yaml", 'shorthand: {"Taunt": "Provoke", "Imp": "Fiend"}')
    assert not is_playtest_stale()
    Path("cards.csv").write_text(Path("cards.csv").read_text().replace("Taunt", "Charge"))
    assert is_playtest_stale()
