import json
import shutil

import pytest
from PIL import Image

from cardgen.core import bundled
from cardgen.pipeline.check import check_project
from tests.catalog.helpers import make_one_card_pack, write_data_file
from tests.faces.helpers import write_files
from tests.markers import mark_case_slow


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(bundled.TEMPLATES / "starters" / "classic", tmp_path / "game")


def replace_in_file(directory, name, old, new):
    path = directory / "card_data" / name
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def get_diagnostic_files(directory, deck=None):
    diagnostics = check_project(directory, deck).diagnostics
    return sorted(
        p.location.file.relative_to(directory / "card_data").as_posix() for p in diagnostics
    )


def test_valid_project_passes_check(cardgen, game):
    run = cardgen("check", "--project", game)
    assert (run.status, run.err) == (0, "")
    assert "no errors in 158 designs, 5 decks, 6 examples" in run.out


def test_errors_in_every_file_type_are_reported_together(cardgen, game):
    write_data_file(game, "packs/broken.yaml", "cards: [")
    write_data_file(
        game, "packs/long.yaml", make_one_card_pack(f"name: Long\ntext: {'word ' * 900}")
    )
    write_data_file(game, "decks/typo.yaml", "packs: [suits, acton]")
    write_data_file(game, "decks/huge.yaml", "packs: [suits]\nsize: enormous")
    write_data_file(game, "rules/50-more.md", "See [[chapter:nowhere]].")
    write_data_file(game, "printer.yaml", "back_offsets: [{x: 99, y: 0}]")
    replace_in_file(game, "examples/eight.yaml", "turn: 3", "turn: 1")
    run = cardgen("check", "--project", game)
    assert run.status == 2 and "7 errors" in run.out
    assert "typo.yaml:1: unknown pack 'acton'; did you mean 'action'?" in run.err
    for location in (
        "broken.yaml:1",
        "long.yaml:2",
        "huge.yaml:2",
        "50-more.md:1",
        "printer.yaml:1",
        "eight.yaml:15",
    ):
        assert location in run.err


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("game.yaml", "name: Crazy Eights", "name: [Crazy"),
        mark_case_slow("game.yaml", '"#C62828"', "reddish"),
        mark_case_slow("game.yaml", "kind: wild", "kind: wold"),
        mark_case_slow("game.yaml", "colour_set:", "color_sets:"),
        mark_case_slow("game.yaml", "classes:", "clases:"),
        mark_case_slow("game.yaml", "number: 4", "number: four"),
        mark_case_slow("game.yaml", "- choose_colour", "- chose_colour"),
        mark_case_slow("game.yaml", "{name: Pile, text:", "{name: Pile, txt:"),
        mark_case_slow("packs/suits.yaml", "hearts,", "harts,"),
        mark_case_slow("packs/suits.yaml", "colours:", "\tcolours:"),
        ("packs/action.yaml", "amount: 2", "amount: two"),
        mark_case_slow("packs/action.yaml", "- id: draw-2", "- idd: draw-2"),
        mark_case_slow("packs/action.yaml", "icon: cancel", "icon: cancle"),
        mark_case_slow("packs/action.yaml", "cards:\n", "card:\n"),
        mark_case_slow("decks/plain.yaml", "[suits]", "[suit]"),
        mark_case_slow("rules/20-turn.md", "title:", "titel:"),
        mark_case_slow("examples/twos.yaml", "clubs-3", "clubs-33"),
    ],
)
def test_one_typo_gives_one_diagnostic(game, name, old, new):
    replace_in_file(game, name, old, new)
    assert get_diagnostic_files(game) == [name]


@pytest.mark.slow
def test_invalid_card_does_not_hide_broken_reference_to_another(game):
    replace_in_file(game, "packs/action.yaml", "amount: 2", "amount: two")
    write_data_file(game, "rules/50-more.md", "See [[card:draw-2]] and [[card:joker]].")
    assert get_diagnostic_files(game) == ["packs/action.yaml", "rules/50-more.md"]


def test_checking_one_deck_ignores_other_decks_and_their_cards(game):
    shutil.rmtree(game / "card_data/languages")  # otherwise added text would lack a translation
    write_data_file(game, "decks/typo.yaml", "packs: [acton]")
    replace_in_file(game, "packs/action.yaml", "icon: cancel", "icon: cancle")
    assert get_diagnostic_files(game, "plain") == []
    assert get_diagnostic_files(game, "action") == ["packs/action.yaml"]


@pytest.mark.slow
def test_check_with_only_warnings_exits_zero(cardgen, game):
    write_data_file(game, "packs/p.yaml", make_one_card_pack("name: Card #1"))
    run = cardgen("check", "--project", game)
    assert run.status == 0 and "2 warnings" in run.out  # the second: no German translation


def test_check_outside_a_project_suggests_init(cardgen, tmp_path):
    run = cardgen("check", "--project", tmp_path)
    assert run.status == 2 and "cardgen init" in run.err


def test_list_json_has_cards_and_total(cardgen):
    listing = json.loads(cardgen("list", "--json").out)
    cards = {card["id"]: card for card in listing["cards"]}
    assert listing["total"] == sum(card["copies"] for card in cards.values()) == 189
    seven = {"name": "Steel 7", "pack": "core", "class": "number", "colour": "steel", "copies": 2}
    assert cards["steel-7"].items() >= (seven | {"text": ""}).items()
    assert cards["direction-of-play"]["colour"] is None


def test_list_text_has_card_rows_and_summary(cardgen, game):
    lines = [line.split() for line in cardgen("list", "--project", game).out.splitlines()]
    assert ["1", "hearts-queen", "court", "Queen", "of", "Hearts"] in lines
    assert " ".join(lines[-1]) == "Plain: 52 cards in 52 designs"


def test_fallback_to_bundled_game_inside_a_project_warns(cardgen, game, monkeypatch):
    monkeypatch.chdir(game / "card_data")
    run = cardgen("list")
    assert "189 cards" in run.out and f"go up to {game}" in run.err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deck", "pack", "expect_warning"),
    [("size: 25x25", "", False), ("", "size: 25 round", False), ("", "", True)],
)
def test_image_resolution_is_checked_at_printed_size(cardgen, tmp_path, deck, pack, expect_warning):
    files = {
        "c.png": Image.new("RGB", (300, 300)),  # 305 dpi across 25 mm
        "card_data/packs/a.yaml": pack + "\nframe: picture\ncards: [{id: a, name: A, art: c.png}]",
        "card_data/packs/b.yaml": "cards: [{id: b, name: B}]",
        "card_data/game.yaml": "name: Mint",
        "card_data/decks/a.yaml": f"game: none\npacks: [a]\n{deck}",
        "card_data/decks/b.yaml": "game: none\npacks: [b]",
    }
    write_files(tmp_path, files)
    for command in ("check", "site"):
        run = cardgen(command)
        assert (run.status, "dpi" in run.err) == (0, expect_warning), run.text
