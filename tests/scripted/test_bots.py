"""Bots outperform random play where a choice matters, and never by using hidden information."""

import json

import pytest

from tests.markers import mark_cases_slow
from tests.scripted.game_project import get_finding_codes

LETTERS = "Name,Copies\nA,1\nB,1\nC,1\n"
# One player guesses one of three values: (guess code, secret expression, whether that seat can know
# the secret).
GUESSES = {
    "the top of the pile": ("guess = me.choose('Which?', 'ABC')", "table.pile[-1].name", False),
    "a name kept in a variable": (
        "secret = table.pile[-1].name\nguess = me.choose('Which?', 'ABC')",
        "secret",
        False,
    ),
    "a face-down card to pick": ("guess = me.choose('Which?', table.pile).name", "'A'", False),
    "a die not yet rolled": ("guess = me.choose('Which?', [1, 2, 3])", "table.roll(3)", False),
    "a card seen and then shuffled": (
        "for card in table.pile:\n    card.show(me)\ntable.pile.shuffle()\n"
        "guess = me.choose('Which?', 'ABC')",
        "table.pile[-1].name",
        False,
    ),
    "another's hand": (
        "table.pile.deal(you.hand)\nguess = me.choose('Which?', 'ABC')",
        "you.hand[0].name",
        False,
    ),
    "a card shown to another": (
        "table.pile[-1].show(you)\nguess = me.choose('Which?', 'ABC')",
        "table.pile[-1].name",
        False,
    ),
    "a choice made at the same time": (
        "both = table.choose_together('Which?', {you: 'ABC', me: 'ABC'})\nguess = both[me]",
        "both[you]",
        False,
    ),
    "a card that another laid face down": (
        "table.pile.deal(you.hand, 3)\nlaid = you.choose('Lay one', you.hand)\n"
        "you.play(laid, table.zone('laid', you, 'nobody'))\nguess = me.choose('Which?', 'ABC')",
        "laid.name",
        False,
    ),
    "a card laid from a hand in a known order": (
        "for card in sorted(table.pile, key=str):\n    you.hand.add(card)\n"
        "laid = you.choose('Lay one', you.hand)\nguess = me.choose('Which?', 'ABC')",
        "laid.name",
        False,
    ),
    "the same, in a tuple": (
        "for card in sorted(table.pile, key=str):\n    you.hand.add(card)\n"
        "laid, _ = you.choose('Lay one', [(card, me) for card in you.hand])\n"
        "guess = me.choose('Which?', 'ABC')",
        "laid.name",
        False,
    ),
    "a face-down card inside an object": (
        "from types import SimpleNamespace as Move\n"
        "guess = me.choose('Which?', [Move(card=card) for card in table.pile]).card.name",
        "'A'",
        False,
    ),
    "a card that was shown": (
        "table.pile[-1].show(me)\nguess = me.choose('Which?', 'ABC')",
        "table.pile[-1].name",
        True,
    ),
    "the one card not seen": (
        "table.pile.deal(table.discards, 2)\nguess = me.choose('Which?', 'ABC')",
        "table.pile[-1].name",
        True,
    ),
    "a card seen and then put away": (
        "table.pile.deal(me.hand)\nme.hand.deal(you.hand)\nguess = me.choose('Which?', 'ABC')",
        "you.hand[0].name",
        True,
    ),
}


def measure_guess_rate(game_project, guess_code, secret, bots):
    body = f"me, you = table.players\n{guess_code}\nright = guess == {secret}\n"
    game_project.create_game(
        body + "table.record('right', right)\nreturn [me if right else you]", cards=LETTERS
    )
    return game_project.run_playtest("--bots", bots, games=150)["tables"][0]["measures"]["right"][
        "mean"
    ]


@pytest.mark.parametrize(
    ("guess_code", "secret", "knowable"),
    mark_cases_slow(GUESSES, GUESSES.keys() - {"the top of the pile", "a card that was shown"}),
)
def test_search_bot_uses_only_visible_information(game_project, guess_code, secret, knowable):
    guess_rate = measure_guess_rate(game_project, guess_code, secret, "search")
    # 3 standard errors.
    assert guess_rate == 1 if knowable else guess_rate == pytest.approx(1 / 3, abs=0.12)


@pytest.mark.parametrize("name", [name for name, game in GUESSES.items() if not game[2]])
def test_default_bot_cannot_learn_hidden_information(game_project, name):
    guess_rate = measure_guess_rate(game_project, *GUESSES[name][:2], "default")
    assert guess_rate == pytest.approx(1 / 3, abs=0.12)


def test_the_default_bot_finds_no_seat_advantage_in_a_fair_bluff(game_project):
    body = """
        hider, seeker = table.players
        found = hider.choose("Hide it", "LR") == seeker.choose("Which fist?", "LR")
        return [seeker if found else hider]
    """
    win_shares = game_project.create_game(body).run_playtest(games=1000)["tables"][0]["win_share"]
    assert win_shares == pytest.approx([0.5, 0.5], abs=0.05)


def test_the_default_bot_learns_which_option_wins(game_project):
    body = "(me,) = table.players\nreturn [me] if me.choose('Which?', range(5)) == 3 else []"
    game_project.create_game(body, players="1")
    rates = {
        bots: game_project.run_playtest("--bots", bots, games=400)["tables"][0]["win_rate"]
        for bots in ("default", "random")
    }
    assert rates["random"] == pytest.approx(0.2, abs=0.06)
    assert rates["default"] > 0.8


@pytest.mark.slow
def test_bots_minimise_score_when_lowest_score_wins(game_project):
    body = """
        for player in table.players:
            player.score = player.choose("How many?", range(4)) + table.roll(3)
        table.record("score", table.players[0].score)
        return [min(table.players, key=lambda player: player.score)]
    """
    game_project.create_game(body)
    for bots in ("default", "search"):
        score = game_project.run_playtest("--bots", bots)["tables"][0]["measures"]["score"]
        assert score["mean_interval"][1] < 3  # random play averages 3.5


def test_bot_defined_in_script_is_default(game_project):
    body = "table.record('n', table.players[0].choose('?', range(9)))\nreturn table.players[:1]"
    game_project.create_game(
        body, below="def bot(table, player, prompt, options):\n    return options[-2]\n"
    )
    assert game_project.run_playtest()["tables"][0]["measures"]["n"]["mean"] == 7
    assert game_project.run_playtest("--bots", "random")["tables"][0]["measures"]["n"]["mean"] < 5


def test_skill_is_detected_when_choices_matter(game_project):
    body = """
        for player in table.players:
            table.turn(player)
            table.pile.deal(player.hand, 4)
            player.score = player.choose("Keep one", player.hand).fields["points"]
        return table.leaders()
    """
    document = game_project.create_game(body, players="3").run_playtest("--skill")
    (skill,) = document["skill"]
    assert (skill["players"], skill["games"]) == (3, 100)
    assert skill["fair_share"] == pytest.approx(1 / 3, abs=0.001)
    assert 1 / 3 < skill["win_share_interval"][0] < skill["win_share"]
    assert "luck-only" not in get_finding_codes(document, "notes")


@pytest.mark.slow
@pytest.mark.parametrize(("die_sides", "games"), [(1, 40), (10_000, 200)])
def test_skill_test_adds_games_only_while_inconclusive(game_project, die_sides, games):
    body = f"""
        for player in table.players:
            player.score = player.choose("How hard?", range(9)) + table.roll({die_sides})
        return table.leaders()
    """
    result = game_project.create_game(body, players="3").run_cli(
        "playtest", "--skill", "--jobs", 1, "--json"
    )
    assert json.loads(result.out)["skill"][0]["games"] == games


@pytest.mark.slow
def test_shared_team_wins_halve_confidence_interval(game_project):
    body = """
        teams = table.players[::2], table.players[1::2]
        effort = [sum(each.choose("Pull?", [0, 1]) for each in team) for team in teams]
        return teams[effort[1] + table.roll(6) > effort[0] + table.roll(6)]
    """
    document = game_project.create_game(body, players="4").run_playtest("--skill", games=200)
    (skill,) = document["skill"]
    low, high = skill["win_share_interval"]
    wins = 2 * skill["win_share"]  # the win rate of its team
    assert high - low == pytest.approx(1.96 * (wins * (1 - wins) / 200) ** 0.5, rel=0.05)


@pytest.mark.slow
@pytest.mark.parametrize("winner", ["table.roll(3) - 1", "0"], ids=["a die", "the first seat"])
def test_luck_and_seat_advantage_are_not_reported_as_skill(game_project, winner):
    body = f"""
        for player in table.players:
            player.choose("Cheer or boo?", ["cheer", "boo"])
        return [table.players[{winner}]]
    """
    document = game_project.create_game(body, players="3").run_playtest("--skill", games=90)
    low, high = document["skill"][0]["win_share_interval"]
    assert low < 1 / 3 < high
    assert "luck-only" in get_finding_codes(document, "notes")


@pytest.mark.slow
@pytest.mark.parametrize("deck", ["core", "battle-solitaire"])
def test_search_bot_finishes_bundled_games(game_project, deck):
    def replay_with_bots(bots):
        return json.loads(
            game_project.run_cli("replay", deck, "--players", 2, "--bots", bots, "--json").out
        )

    search_replay = replay_with_bots("search")
    assert search_replay["winners"]
    assert search_replay["lines"] != replay_with_bots("default")["lines"]
