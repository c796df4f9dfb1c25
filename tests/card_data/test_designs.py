"""Requirements that every Soloverse design must meet to be printed and documented."""

import re
from collections import defaultdict
from pathlib import Path

import pytest
import yaml

from cardgen.catalog import load_deck, load_project
from cardgen.catalog.cards.markup import to_plain_text
from cardgen.core import bundled
from cardgen.faces.icons import get_icon_codepoint

MAX_WORDS_PER_CARD = 35


@pytest.fixture(scope="module")
def designs(soloverse):
    return [card for card in soloverse.cards.values() if card.colour is None]


def test_designs_match_expected_inventory(soloverse, designs):
    assert (len(designs), len(soloverse.colours), len(soloverse.packs)) == (123, 13, 18)
    inventory = yaml.safe_load(Path(__file__).with_name("designs.yaml").read_text(encoding="utf-8"))
    expected = {
        card: (pack, *group.split())
        for pack, groups in inventory.items()
        for group, ids in groups.items()
        for card in ids.split()
    }
    assert expected == {
        card.id: (
            card.pack,
            card.card_class.id,
            "players+" * card.spec.copies_per_player + str(card.spec.copies),
        )
        for card in designs
    }


@pytest.mark.parametrize(("deck", "total"), [("core", 189), ("standard", 253), ("everything", 609)])
def test_decks_have_expected_card_totals(soloverse, deck, total):
    assert load_deck(soloverse, deck).total == total


def test_no_two_cards_share_a_corner_mark(soloverse):
    """Compares code points, because the icon font has several names for some glyphs."""
    marks = defaultdict(list)
    for card in soloverse.cards.values():
        icons = (card.icon, card.badge, card.colour.icon if card.colour else "")
        assert card.index or card.icon, card.id
        marks[card.index, *(get_icon_codepoint(icon) for icon in icons if icon)].append(card.id)
    assert [ids for ids in marks.values() if len(ids) > 1] == []


def test_every_design_has_a_short_text(designs):
    lengths = {card.id: len(to_plain_text(card.text).split()) for card in designs}
    assert {id: n for id, n in lengths.items() if not 1 <= n <= MAX_WORDS_PER_CARD} == {}


def test_every_design_has_a_key_phrase_in_bold(designs):
    assert [card.id for card in designs if "**" not in card.text] == []


def test_every_non_number_card_has_a_rule(soloverse):
    cards = soloverse.cards.values()
    assert [card.id for card in cards if not card.rule and card.spec.number < 0] == []


def test_classes_packs_games_and_decks_have_descriptions(soloverse):
    assert [c.card_class.id for c in soloverse.cards.values() if not c.card_class.rule] == []
    packs = soloverse.packs.values()
    assert [p.id for p in packs if not (p.summary and p.difficulty and p.best_with)] == []
    assert [game.id for game in soloverse.games.values() if not game.summary] == []
    assert [id for id in soloverse.deck_files if not load_deck(soloverse, id).summary] == []


def test_the_direction_marker_has_a_side_for_each_direction(soloverse):
    card = soloverse.cards["direction-of-play"]
    assert card.back.two_sided
    assert "**clockwise**" in card.text
    assert "**anticlockwise**" in card.back.text


def test_changed_amount_updates_card_text_and_rule(soloverse_copy):
    changed_ids = []
    for file in (soloverse_copy / "card_data" / "packs").glob("*.yaml"):
        pack = yaml.safe_load(file.read_text(encoding="utf-8"))
        for card in pack.get("cards", []):
            steps = [next(iter(s.values())) for s in card.get("effect", []) if isinstance(s, dict)]
            if first := next((step for step in steps if "amount" in step), None):
                first["amount"] = 17
                changed_ids.append(card["id"])
        file.write_text(yaml.safe_dump(pack), encoding="utf-8")
    cards = load_project(soloverse_copy).cards
    assert len(changed_ids) > 50
    assert [id for id in changed_ids if "17" not in cards[id].text] == []
    assert [id for id in changed_ids if "17" not in cards[id].rule] == []


def test_genetic_manipulation_notes_match_effect_costs(soloverse):
    card = soloverse.cards["genetic-manipulation"]
    stated_costs = {}
    for note in card.notes:
        if cost := re.search(r"costs (\d+)", note.text):
            stated_costs |= dict.fromkeys(
                note.when.packs or ("core", "core-extension"), int(cost[1])
            )
    assert stated_costs == card.spec.effect[0].params["costs"]


@pytest.mark.parametrize("family", ["reverse", "skip"])
def test_chaos_card_has_symbol_only_when_it_shows_the_icon(soloverse, designs, family):
    icon = soloverse.cards[f"steel-{family}"].icon
    ids_with_icon = {card.id for card in designs if icon in (card.icon, card.badge)}
    assert {f"pure-chaos-{family}", f"chaos-draw-10-{family}"} <= ids_with_icon
    assert {card.id for card in designs if family in card.spec.symbol.split()} == ids_with_icon


def test_every_chaos_draw_2_has_the_draw_2_symbol(designs):
    draw_two_ids = {card.id for card in designs if card.index == "+2"}
    assert len(draw_two_ids) == 4
    assert {card.id for card in designs if "draw-2" in card.spec.symbol.split()} == draw_two_ids


def test_house_rule_dagger_always_ends_a_sentence():
    for file in (bundled.PROJECT / "card_data").rglob("*.*"):
        text = file.read_text(encoding="utf-8")
        if file.parent.name in ("card_data", "packs", "rules"):
            assert re.findall(r".{0,30}(?:[^.]†|†\S)", text) == [], file.name
