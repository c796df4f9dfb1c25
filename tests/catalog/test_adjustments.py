import json

import pypdfium2
import pytest

from cardgen.catalog import build_deck_spec, load_deck, load_project
from cardgen.core.diagnostics import InputError
from tests.catalog.helpers import HOMEBREW, write_data_file
from tests.rulebook.helpers import write_project
from tests.scripted.game_project import GameProject


def load_adjusted_deck(directory, adjust, base="core"):
    write_data_file(directory, "packs/homebrew.yaml", HOMEBREW)
    write_data_file(directory, "decks/mine.yaml", f"packs: [{base}, homebrew]\nadjust: {adjust}\n")
    project = load_project(directory)
    return project, load_deck(project, "mine")


def test_adjusted_amount_applies_to_face_rulebook_and_engine(cardgen, tmp_path):
    write_project(tmp_path, {})
    project, deck = load_adjusted_deck(tmp_path, "{big-draw: {amount: 13}}", "base")
    (card_spec,) = (card for card in build_deck_spec(deck).cards if card.id == "big-draw")
    assert card_spec.effect[0].params["amount"] == 13
    assert project.cards["big-draw"].name == "Chaos Draw +7"

    cardgen("cards", "mine", "--only", "card:big-draw")
    face = (
        pypdfium2.PdfDocument(tmp_path / "build/mine/cards.pdf")[0].get_textpage().get_text_range()
    )
    cardgen("rulebook", "mine")
    for text in (face, (tmp_path / "build/mine/rulebook.html").read_text()):
        assert "Chaos Draw +13" in " ".join(text.split())
        assert "Draw +7" not in " ".join(text.split())


def test_adjusted_field_is_visible_to_game_script(cardgen, tmp_path):
    game = """
        table.record("points", sum(card.fields["points"] for card in table.pile))
        for player in table.turns():
            return [player]
    """
    designer = GameProject(cardgen, tmp_path).create_game(game)
    designer.edit_file("card_data/decks/mine.yaml", "packs:", "adjust: {dog: {Points: 1}}\npacks:")
    assert (
        designer.run_playtest(games=5)["tables"][0]["measures"]["points"]["max"] == 8 + 16 + 24 + 4
    )
    cards = json.loads(cardgen("list", "--json").out)["cards"]
    assert [card["fields"]["points"] for card in cards] == ["1", "2", "3", "1"]


@pytest.mark.parametrize(
    ("adjust", "expected"),
    [
        ("{big-drew: {amount: 3}}", "big-draw"),
        ("{big-draw: {amont: 3}}", "amount"),
        ("{big-draw: {amount: lots}}", "whole number"),
        ("{big-draw: {copies: 3}}", "goes under 'copies'"),
    ],
)
def test_invalid_adjustment_reports_line_and_fix(soloverse_copy, adjust, expected):
    with pytest.raises(InputError) as caught:
        load_adjusted_deck(soloverse_copy, adjust)
    (diagnostic,) = (entry for entry in caught.value.diagnostics if entry.level == "error")
    assert expected in diagnostic.message
    assert (diagnostic.location.file.name, diagnostic.location.line) == ("mine.yaml", 2)
