"""Playtest findings and statistics for arbitrary scripted games."""

import json
import re

import pytest

from tests.scripted.game_project import get_finding_codes

MARKET = """
    market = table.zone("market")
    owned = {player: table.zone("bought", player) for player in table.players}
    for _ in range(3):
        for player in table.players:
            table.turn(player)
            market.deal(table.discards, 9)
            table.pile.deal(market, 3)
            card = player.choose("Buy a card", market)
            owned[player].add(card)
            player.score += card.fields["points"]
    return table.leaders()
"""
DRAFT = """
    kept = {player: table.zone("kept", player) for player in table.players}
    for player in table.players:
        table.pile.deal(player.hand, 5)
    for _ in range(3):
        hands = {player: player.hand for player in table.players}
        for player, card in table.choose_together("Take a card", hands).items():
            player.play(card, kept[player])
            player.score += card.fields["points"]
        one, two = table.players
        one.hand, two.hand = two.hand, one.hand
    return table.leaders()
"""
COOPERATIVE = """
    for player in table.players:
        table.turn(player)
    return table.players if table.roll(4) == 1 else []
"""
SHEDDING_TERMS = r"(?i)\b(piles?|hands?(?! over)|draws|drawn|stacks?|dealt|dealer|discards?)\b"


def read_visible_text(path):
    page = re.sub(r"(?s)<(style|script).*?</\1>", "", path.read_text())
    return re.sub(r"<[^>]*>", " ", page)


@pytest.mark.parametrize("body", [MARKET, DRAFT], ids=["bought", "drafted"])
def test_best_card_ranks_first_and_has_highest_pick_rate(game_project, body):
    document = game_project.create_game(body).run_playtest(games=600)
    ranking = {entry["name"]: entry for entry in document["ranking"]}
    assert next(iter(ranking)) == "Dog"
    assert ranking["Dog"]["win_edge_interval"][0] > 0 > ranking["Ant"]["win_edge_interval"][1]
    assert ranking["Dog"]["taken_share"] > 2 * ranking["Ant"]["taken_share"]
    assert "strong-card" in get_finding_codes(document, "notes")


def test_random_bots_pick_cards_uniformly(game_project):
    body = """
        table.pile.deal(table.discards, 3)
        me = table.players[0]
        me.hand.add(me.choose("Take one", table.discards))
        return [table.players[table.roll(2) - 1]]
    """
    game_project.create_game(body, cards="Name\nA\nB\nC\nD\n")
    document = game_project.run_playtest("--bots", "random", games=2000)
    for card in document["ranking"]:
        assert card["taken_share"] == pytest.approx(1 / 3, abs=0.04)
        assert card["win_edge"] == pytest.approx(0, abs=0.15)  # a die picks the winner
    assert sum(card["taken"] for card in document["tables"][0]["cards"].values()) == 2000


@pytest.mark.parametrize("players", [1, 3])
def test_cooperative_game_has_win_rate_and_no_seat_advantage(game_project, players):
    document = game_project.create_game(COOPERATIVE, players=players).run_playtest(games=600)
    low, high = document["tables"][0]["win_rate_interval"]
    assert low < 0.25 < high
    assert (document["verdict"], get_finding_codes(document, "notes")) == ("pass", set())
    output = game_project.run_cli("playtest", "--games", 100, "--jobs", 1).out
    assert (
        "seat"
        not in (
            output + read_visible_text(game_project.directory / "build/mine/playtest.html")
        ).lower()
    )


def test_first_seat_advantage_is_reported(game_project):
    game_project.create_game("return [table.players[table.roll(4) == 1]]")
    assert get_finding_codes(game_project.run_playtest(games=300)) == {"seat-advantage"}


@pytest.mark.parametrize(("sides", "expected_codes"), [(2, set()), (5, {"seat-advantage"})])
def test_seats_that_always_win_together_count_as_team(game_project, sides, expected_codes):
    body = f"return table.players[:1] if table.roll({sides}) == 1 else table.players[1:]"
    document = game_project.create_game(body, players="4").run_playtest(games=400)
    win_shares = document["tables"][0]["team_win_share"]
    assert win_shares == pytest.approx([1 / sides, 1 - 1 / sides], abs=0.07)
    assert get_finding_codes(document) == expected_codes
    assert all(
        "team 1 (seat 1)" in entry["message"] or "(seats 2, 3 and 4)" in entry["message"]
        for entry in document["findings"]
    )


def test_cards_captured_by_winner_have_no_win_edge(game_project):
    body = """
        for player in table.players:
            table.pile.deal(player.hand, 14)
        winner = table.players[table.roll(2) - 1]
        for player in table.players:
            player.hand.deal(winner.hand, 14)
        return [winner]
    """
    for card in game_project.create_game(body).run_playtest(games=400)["ranking"]:
        assert card["win_edge"] == pytest.approx(0, abs=0.05)


def test_equal_value_cards_are_not_reported_as_strong(game_project):
    body = """
        for card in table.pile:
            player = table.players[table.roll(2) - 1]
            player.hand.add(card)
            player.score += 1
        return table.leaders()
    """
    document = game_project.create_game(body, cards="Name\nA\nB\nC\nD\nE\n").run_playtest(games=600)
    assert all(card["win_edge"] > 0.2 for card in document["ranking"])
    assert "strong-card" not in get_finding_codes(document, "notes")


def test_simultaneous_choices_are_timed_as_one_turn(game_project):
    body = """
        for _ in range(12):
            table.choose_together("Bid", dict.fromkeys(table.players, range(3)))
        return table.players[:1]
    """
    minutes = game_project.create_game(body).run_playtest(games=5)["tables"][0]["minutes"]["mean"]
    assert minutes == (60 + 12 * (4 + 3)) / 60  # setup, turn and choice seconds


def test_a_game_that_nobody_wins_is_a_warning(game_project):
    assert get_finding_codes(game_project.create_game("return []").run_playtest()) == {"never-won"}


def test_unobtainable_card_is_reported_as_dead(game_project):
    body = MARKET.replace(
        'card", market)', 'card", [*(c for c in market if c.name != "Dog"), None])'
    )
    body = body.replace(
        "            owned[player].add",
        "            if not card: continue\n" + 12 * " " + "owned[player].add",
    )
    (dead,) = game_project.create_game(body).run_playtest(games=300)["findings"]
    assert dead["code"] == "dead-card"
    assert "Dog" in dead["message"]


def test_report_contains_no_shedding_game_terms(game_project):
    game_project.create_game(MARKET)
    game_project.edit_file("card_data/decks/mine.yaml", "min_turns: 0", "min_turns: 9")
    result = game_project.run_cli("playtest", "--games", 200, "--jobs", 1)
    assert "too-short" in get_finding_codes(
        json.loads((game_project.directory / "build/mine/playtest.json").read_text())
    )
    report = read_visible_text(game_project.directory / "build/mine/playtest.html")
    assert not re.findall(SHEDDING_TERMS, result.text + report)
