"""Points for a game, and how games add up to matches and tournaments."""

from typing import TYPE_CHECKING, Final

from cardgen_engine.kernel.result import DESTROYED, STALLED, GameOver, GameResult
from cardgen_engine.shedding.rules import endings

if TYPE_CHECKING:
    from cardgen_engine.shedding.options import Rules
    from cardgen_engine.shedding.state.table import Table

STANDARD_TARGET: Final = 3000
EXTENDED_STEP: Final = 500  # for each player above three
EXTENDED_LIMIT: Final = 7000
RANK_POINTS_PER_PLAYER: Final = 3


def is_match_play(rules: Rules) -> bool:
    return rules.match != "single" or rules.credits > 0


def get_match_target(rules: Rules, player_count: int) -> int:
    """With `match: single`, a game is worth one point and wins its match."""
    if rules.match == "single":
        return 1
    if rules.match_points:
        return rules.match_points
    if rules.match == "last-player-standing":
        return RANK_POINTS_PER_PLAYER * player_count
    extra = max(0, player_count - 3) if rules.match == "extended" else 0
    return min(STANDARD_TARGET + EXTENDED_STEP * extra, EXTENDED_LIMIT)


def build_result(table: Table, game_over: GameOver) -> GameResult:
    rules = table.rules
    winners = game_over.winners
    if table.finished and game_over.ending != STALLED:
        winners = [table.finished[0].number]
    if not is_match_play(rules):
        scores = []
    elif rules.match == "single":
        scores = [int(seat.number in winners) for seat in table.seats]
    elif rules.match == "last-player-standing":
        scores = _compute_rank_points(table, game_over)
    else:
        scores = compute_card_points(table, game_over.ending, winners)
    return GameResult(game_over.ending, winners, table.turns, scores)


def compute_card_points(table: Table, ending: str, winners: list[int]) -> list[int]:
    """Each winner scores the cards that other teams hold. Team mates share one score."""
    if ending == DESTROYED:
        winners = endings.make_game_over(table, ending, endings.find_leaders(table)).winners
    held_points = [sum(card.spec.points for card in seat.get_cards()) for seat in table.seats]
    return [
        sum(held_points[other.number] for other in table.seats if other.team != seat.team)
        if seat.number in winners
        else 0
        for seat in table.seats
    ]


def _compute_rank_points(table: Table, game_over: GameOver) -> list[int]:
    """Score a point for each player ranked lower.

    A sole last player loses one for each opponent.
    """
    if game_over.ending == STALLED:
        return [0] * len(table.seats)
    ranks = []
    for seat in table.seats:
        if seat in table.finished:
            ranks.append((0, table.finished.index(seat)))
        elif seat.number in game_over.winners:
            ranks.append((1, 0))
        else:
            ranks.append((2, endings.count_held_and_owed(table, seat)) if seat.active else (3, 0))
    scores = [sum(other > rank for other in ranks) for rank in ranks]
    if scores.count(0) == 1:
        scores[scores.index(0)] = 1 - len(scores)
    return scores


class Match:
    """Accumulates games until the match ends.

    The dealer rotates, so a player's seat changes each round.
    """

    def __init__(self, rules: Rules, player_count: int) -> None:
        self.player_count = player_count
        self.team_count = player_count // rules.team_size
        self.target = get_match_target(rules, player_count)
        self.credits_needed = max(1, rules.credits)
        self.rounds = 0
        self.points = [0] * player_count  # by player; team mates have the same
        self.credits = [0] * self.team_count
        self.winners: list[int] = []
        self.winning_teams: list[int] = []

    def add(self, result: GameResult) -> bool:
        """Count one game. Return whether the match, or the whole tournament, is over."""
        for seat, score in enumerate(result.scores):
            player = (seat + self.rounds) % self.player_count
            self.points[player] = max(0, self.points[player] + score)
        self.rounds += 1
        best = max(self.points)
        leaders = [team for team in range(self.team_count) if self.points[team] == best]
        if best < self.target or len(leaders) > 1:
            return False
        team = leaders[0]
        self.credits[team] += 1
        if self.credits[team] < self.credits_needed:
            self.points = [0] * self.player_count
            return False
        self.winning_teams = [team]
        self.winners = list(range(team, self.player_count, self.team_count))
        return True
