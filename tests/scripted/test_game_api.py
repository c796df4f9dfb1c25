"""The public API for game scripts.

Each script here asserts, so a broken contract crashes the game.
"""

import pytest

import cardgen_engine
from tests.scripted.game_project import get_finding_codes

API_CONTRACTS = {
    "the opening table": """
        assert [player.number for player in table.players] == [1, 2, 3]
        assert len(table.pile) == 28 and not table.discards
        assert sorted(card.name for card in table.pile) != [card.name for card in table.pile]
        for player in table.players:
            assert (len(player.hand), player.score, player.out) == (0, 0, False)
            player.counters["coins"] += 2
            assert player.counters == {"coins": 2}
        assert len({*table.players, *table.pile, table.pile, table.discards}) == 3 + 28 + 2
    """,
    "zones": """
        heap = table.zone("heap")
        assert heap is not table.zone("heap") and len(heap) == 0
        top, second = table.pile[-1], table.pile[-2]
        assert table.pile.deal(heap, 2) == [top, second] == list(heap)
        table.discards.add(top)
        assert top in table.discards and top not in heap and list(heap) == [second]
        assert heap.deal(table.discards, 5) == [second] and heap.deal(table.discards) == []
        for card in table.pile:
            heap.add(card)
        before = list(heap)
        heap.shuffle()
        assert len(heap) == 26 and list(heap) != before and set(heap) == set(before)
    """,
    "cards": """
        dog = next(card for card in table.pile if card.name == "Dog")
        assert (dog.pack, dog.colour, dog.number) == ("cards", None, None) and "dog" in dog.id
        assert dog.fields["points"] == dog.fields["Points"] == 9
        assert dog.fields["flavour"] == "Loud." and dog.fields.get("cost", 4) == 4
    """,
    "turns pass over those who are out": """
        order = []
        for player in table.turns():
            order.append(player.number)
            player.out = player.number == 2 or len(order) > 4
        assert order == [1, 2, 3, 1, 3, 1]
    """,
    "a choice is one of any options": """
        one, two, three = table.players
        options = [None, 3, "left", two, table.pile[0], (three, 1)]
        assert one.choose("Any", iter(options)) in options
        assert one.choose("Only", range(7, 8)) == 7
        chosen = table.choose_together("Bid", {one: [1, 2], three: "ab"})
        assert list(chosen) == [one, three] and chosen[one] in (1, 2) and chosen[three] in "ab"
    """,
    "dice and leaders": """
        assert {table.roll(3) for _ in range(200)} == {1, 2, 3}
        one, two, three = table.players
        one.score, two.score, three.score = -1, -4, -1
        assert table.leaders() == [one, three]
    """,
}


def test_engine_exports_only_game_api():
    assert sorted(cardgen_engine.__all__) == ["Card", "Player", "Table", "Zone"]


@pytest.mark.parametrize("body", API_CONTRACTS.values(), ids=API_CONTRACTS)
def test_api_contract_holds(game_project, body):
    document = game_project.create_game(body, players="3").run_playtest(
        "--bots", "random", games=10
    )
    assert document["tables"][0]["crashes"] == 0


def test_failed_script_assertion_is_reported_as_crash(game_project):
    assert "crash" in get_finding_codes(
        game_project.create_game("assert not table.pile").run_playtest(games=2, status=1)
    )


def test_fields_and_rules_have_inferred_types(game_project):
    cards = "Name,Suit,Mana cost,Weight,Flies,Lore\nImp,Fire,2,0.5,yes,Hot\nOx,Earth,,-3,no,\n"
    body = """
        imp, ox = sorted(table.pile, key=lambda card: card.name)
        assert (imp.colour, ox.colour) == ("fire", "earth")
        assert [imp.fields["mana_cost"], ox.fields["Mana cost"]] == [2, 0]
        assert type(imp.fields["mana_cost"]) is int
        assert [imp.fields["weight"], ox.fields["weight"]] == [0.5, -3]
        assert imp.fields["flies"] and not ox.fields["flies"]
        assert ox.fields["lore"] == ""
        assert dict(table.rules) == {"goal": 7, "odds": 0.25, "hard": True, "bids": [1, 2]}
    """
    rules = {"goal": 7, "odds": 0.25, "hard": True, "bids": [1, 2]}
    assert (
        game_project.create_game(body, cards=cards, rules=rules).run_playtest(games=2)["verdict"]
        != "fail"
    )


@pytest.mark.parametrize("players", [1, 20])
def test_min_and_max_player_counts_are_supported(game_project, players):
    game_project.create_game(
        "return [table.players[table.roll(len(table.players)) - 1]]", players=players
    )
    assert game_project.run_playtest()["tables"][0]["players"] == players


def test_recorded_measure_is_reported_as_distribution(game_project):
    game_project.create_game("table.record('pips', table.roll(6))\nreturn table.players[:1]")
    pips = game_project.run_playtest(games=1000)["tables"][0]["measures"]["pips"]
    assert pips["mean_interval"][0] < 3.5 < pips["mean_interval"][1]
    assert pips["max"] == 6
