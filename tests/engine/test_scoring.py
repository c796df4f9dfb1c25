import pytest

from cardgen_engine.kernel.result import GameResult
from cardgen_engine.shedding.options import Rules
from cardgen_engine.shedding.scoring import Match, get_match_target


def make_result(*scores):
    return GameResult("out", [], 10, list(scores))


@pytest.mark.parametrize(
    ("players", "target"), [(2, 3000), (3, 3000), (4, 3500), (6, 4500), (10, 6500), (12, 7000)]
)
def test_extended_target_adds_500_per_player_above_three(players, target):
    assert get_match_target(Rules(match="extended"), players) == target


def test_standard_elimination_and_custom_match_targets():
    assert get_match_target(Rules(match="standard"), 10) == 3000
    assert get_match_target(Rules(match="last-player-standing"), 4) == 12
    assert get_match_target(Rules(match="standard", match_points=500), 4) == 500


@pytest.mark.parametrize(
    ("card", "points"),
    [
        ("steel-7", 10),
        ("rose-skip", 20),
        ("pure-chaos", 50),
        ("pure-chaos-shuffle-hands", 50),
        ("chaos-draw-4-skip", 50),
        ("clone", 100),
        ("not-me", 100),
        ("chaos-draw-4-targeted", 150),
        ("black-knight", 150),
        ("sol", 200),
    ],
)
def test_card_point_values(soloverse, card, points):
    assert soloverse.cards[card].spec.points == points


def test_points_follow_player_when_dealer_rotates():
    match = Match(Rules(match="standard"), 3)
    assert not match.add(make_result(1800, 0, 0))
    assert not match.add(make_result(0, 0, 1190))  # the first player now deals
    assert match.points == [2990, 0, 0]
    assert match.add(make_result(0, 10, 0))
    assert (match.winners, match.rounds) == ([0], 3)


def test_highest_score_over_target_wins_and_tie_continues():
    match = Match(Rules(match="standard"), 3)
    assert not match.add(make_result(3100, 3100, 0))
    assert match.add(make_result(60, 0, 50))
    assert (match.points, match.winners) == ([3150, 3160, 0], [1])


def test_a_score_never_falls_below_zero():
    match = Match(Rules(match="last-player-standing"), 3)
    match.add(make_result(2, 1, -2))
    match.add(make_result(-2, 2, 1))
    assert match.points == [3, 0, 2]


def test_points_reset_after_each_credit():
    match = Match(Rules(match="standard", credits=2), 2)
    assert not match.add(make_result(3000, 0))
    assert (match.points, match.credits) == ([0, 0], [1, 0])
    assert not match.add(make_result(3000, 0))
    assert match.credits == [1, 1]
    assert match.add(make_result(3000, 0))
    assert match.winners == [0]


def test_a_team_shares_its_points():
    match = Match(Rules(match="standard", team_size=2), 4)
    match.add(make_result(0, 2000, 0, 2000))
    assert match.add(make_result(1000, 0, 1000, 0))
    assert (match.winning_teams, match.winners) == ([1], [1, 3])
