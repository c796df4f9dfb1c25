"""The reward of each seat in a set of games."""

from collections.abc import Sequence
from math import fsum, sqrt

from cardgen_engine.kernel.result import GameResult

_DEFAULT_SLOPE = 0.1  # wins per standard deviation of score, used when no game was won


def compute_rewards(results: Sequence[GameResult], player_count: int) -> list[list[float]]:
    """The mean of the win and a score term, which is less noisy.

    The score's weight is a regression of wins on scores in `results`, so it is also correct for a
    game that the lowest score wins, or that keeps no score.
    """
    is_competitive = any(0 < len(result.winners) < player_count for result in results)
    wins = [
        [
            (seat in r.winners) / (len(r.winners) if is_competitive and r.winners else 1)
            for seat in range(player_count)
        ]
        for r in results
    ]
    leads = [
        _compute_leads(result.standing or [0] * player_count, is_competitive) for result in results
    ]
    pairs = [pair for game in zip(leads, wins, strict=True) for pair in zip(*game, strict=True)]
    centre = fsum(lead for lead, _ in pairs) / max(len(pairs), 1)
    sum_of_squares = fsum((lead - centre) ** 2 for lead, _ in pairs)
    if sum_of_squares < 1e-9:
        return wins
    if len({win for _, win in pairs}) > 1:
        slope = fsum((lead - centre) * win for lead, win in pairs) / sum_of_squares
    else:
        slope = _DEFAULT_SLOPE / sqrt(sum_of_squares / len(pairs))
    return [
        [(win + slope * (lead - centre)) / 2 for lead, win in zip(*game, strict=True)]
        for game in zip(leads, wins, strict=True)
    ]


def _compute_leads(scores: Sequence[float], is_competitive: bool) -> list[float]:
    mean = fsum(scores) / len(scores)
    return [score - mean if is_competitive else mean for score in scores]
