"""Print-only decks: those with `game: none` and those with no playable cards."""

import pytest

from cardgen.catalog import load_deck
from tests.catalog.helpers import create_project, get_only_error, write_data_file

PLAIN_PACK = "cards: [{id: a, name: A}]"
RED_ONE_PACK = "cards: [{id: a, name: A, colour: red, number: 1, copies: %d}]"


def create_deck(directory, pack, deck):
    write_data_file(directory, "decks/d.yaml", deck)
    return load_deck(create_project(directory, pack))


def test_deck_without_playable_cards_has_game_none(tmp_path):
    deck = create_deck(tmp_path, PLAIN_PACK, "packs: [p]\nplayers: 1")
    (note,) = deck.diagnostics
    assert (deck.game, note.level) == ("none", "note") and "no playtest" in note.message


@pytest.mark.parametrize(
    ("pack", "deck"),
    [(PLAIN_PACK, "game: crazy-eights\npacks: [p]"), (RED_ONE_PACK % 1, "packs: [p]")],
)
def test_playable_deck_with_too_few_cards_is_rejected(tmp_path, pack, deck):
    assert "'game: none'" in get_only_error(create_deck, tmp_path, pack, deck).message


def test_implicit_deck_has_a_game_only_if_it_can_be_dealt(tmp_path):
    deck = load_deck(create_project(tmp_path, RED_ONE_PACK % 1))
    (note,) = deck.diagnostics
    assert (deck.game, note.level) == ("none", "note") and "need 22 cards" in note.message
    assert load_deck(create_project(tmp_path, RED_ONE_PACK % 60)).game == "crazy-eights"


@pytest.mark.parametrize(
    ("players", "expected"), [("1", [1]), ("1-3", [1, 2, 3]), ("11-12", [11, 12])]
)
def test_player_count_limits_apply_only_to_playable_decks(tmp_path, players, expected):
    deck = f"packs: [p]\nplayers: {players}\n"
    assert list(create_deck(tmp_path, RED_ONE_PACK % 200, deck + "game: none").players) == expected
    diagnostic = get_only_error(create_deck, tmp_path, RED_ONE_PACK % 200, deck)
    assert "from 2 to 10" in diagnostic.message and diagnostic.location.line == 2


def test_check_skips_layout_when_deck_exceeds_card_limit(cardgen, tmp_path):
    def run_check(copies):
        cards = (f"- {{id: c{n}, name: C, copies: {copies}, frame: nope}}\n" for n in range(21))
        write_data_file(tmp_path, "packs/p.yaml", "cards:\n" + "".join(cards))
        return cardgen("check", "--project", tmp_path)

    over_limit_run = run_check(1000)
    assert (
        over_limit_run.status == 2
        and "limit of 20,000" in over_limit_run.err
        and "unknown frame" not in over_limit_run.err
    )
    assert "unknown frame" in run_check(1).err
