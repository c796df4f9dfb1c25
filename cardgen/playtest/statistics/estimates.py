"""Estimates with their uncertainty, from integer counts."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil, exp, floor, inf, lgamma, log, sqrt
from statistics import NormalDist

from cardgen_engine.kernel.histogram import Histogram

SIGNIFICANCE_LEVEL = 0.05  # the probability that an interval misses, or of a false positive


def compute_critical_z(test_count: int = 1) -> float:
    """The two-sided critical value for `test_count` tests, with the Bonferroni correction."""
    return NormalDist().inv_cdf(1 - SIGNIFICANCE_LEVEL / 2 / max(test_count, 1))


CRITICAL_Z = compute_critical_z()


def compute_critical_t(degrees_of_freedom: int, z: float = CRITICAL_Z) -> float:
    """The Student's t critical value that corresponds to `z`, by the Cornish-Fisher series."""
    second = (5 * z**5 + 16 * z**3 + 3 * z) / 96
    third = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
    return (
        z
        + (z**3 + z) / 4 / degrees_of_freedom
        + second / degrees_of_freedom**2
        + third / degrees_of_freedom**3
    )


@dataclass(frozen=True)
class Estimate:
    value: float
    interval: tuple[float, float] | None = None  # 95%; None if there are too few games for one
    standard_error: float = inf  # infinite if unknown


def estimate_proportion(successes: float, trials: int, z: float = CRITICAL_Z) -> Estimate:
    """A proportion with Wilson's interval, which holds near 0 and 1 too."""
    if not trials:
        return Estimate(0)
    value, spread = successes / trials, z * z / trials
    centre = (value + spread / 2) / (1 + spread)
    half_width = sqrt(max(value * (1 - value), 0) * spread + spread * spread / 4) / (1 + spread)
    padded = (successes + 1) / (trials + 2)  # so that a proportion of 0 has a nonzero error
    error = sqrt(padded * (1 - padded) / (trials + 2))
    low = centre - half_width if successes else 0
    high = centre + half_width if successes < trials else 1
    return Estimate(value, (low, high), error)


def compute_binomial_tail(successes: int, trials: int, probability: float) -> float:
    """The exact probability of at least `successes` in `trials`."""
    if successes <= 0 or probability >= 1:
        return 1
    if probability <= 0:
        return 0
    total = 0.0
    for count in range(successes, trials + 1):
        log_combinations = lgamma(trials + 1) - lgamma(count + 1) - lgamma(trials - count + 1)
        term = exp(
            log_combinations + count * log(probability) + (trials - count) * log(1 - probability)
        )
        total += term
        if count > trials * probability and term <= total * 1e-12:
            break
    return min(total, 1)


class Distribution:
    """One measure over many games. Values are the histogram's, divided by `scale`."""

    def __init__(self, histogram: Histogram, scale: int = 1) -> None:
        ordered = sorted(histogram.items())
        self.values = [value / scale for value, _ in ordered]
        self.counts = [count for _, (count, _) in ordered]
        self._first_games = [game for _, (_, game) in ordered]
        self._ranks = list(accumulate(self.counts))
        self.size = sum(self.counts)
        self.maximum = self.values[-1] if ordered else 0

    @property
    def mean(self) -> Estimate:
        pairs = list(zip(self.values, self.counts, strict=True))
        mean = sum(value * count for value, count in pairs) / max(self.size, 1)
        if self.size < 3:
            return Estimate(mean)
        squares = sum((value - mean) ** 2 * count for value, count in pairs)
        error = sqrt(squares / (self.size - 1) / self.size)
        half_width = compute_critical_t(self.size - 1) * error
        lower_bound = 0 if self.values[0] >= 0 else -inf
        return Estimate(mean, (max(mean - half_width, lower_bound), mean + half_width), error)

    @property
    def median(self) -> Estimate:
        return self.estimate_quantile(0.5)

    @property
    def p95(self) -> Estimate:
        return self.estimate_quantile(0.95)

    def estimate_quantile(self, fraction: float) -> Estimate:
        """By nearest rank, with a distribution-free interval from order statistics."""
        if not self.size:
            return Estimate(0)
        rank = self.size * fraction
        half_width = CRITICAL_Z * sqrt(self.size * fraction * (1 - fraction))
        value = self._get_value_at_rank(ceil(rank))
        low, high = floor(rank + 0.5 - half_width), ceil(rank + 0.5 + half_width)
        if low < 1 or high > self.size:
            return Estimate(value)
        lower_bound, upper_bound = self._get_value_at_rank(low), self._get_value_at_rank(high)
        return Estimate(
            value,
            (lower_bound, upper_bound),
            max(value - lower_bound, upper_bound - value) / CRITICAL_Z,
        )

    def count_above(self, limit: float) -> int:
        return sum(n for value, n in zip(self.values, self.counts, strict=True) if value > limit)

    def count_below(self, limit: float) -> int:
        return sum(n for value, n in zip(self.values, self.counts, strict=True) if value < limit)

    def find_example_game(self, value: float) -> int:
        """The index of the first game with the lowest value that is at least `value`."""
        return self._first_games[bisect_left(self.values, value)]

    def _get_value_at_rank(self, rank: int) -> float:
        return self.values[bisect_left(self._ranks, rank)]


class RatioAccumulator:
    """A ratio of two totals, such as uses per game.

    Events in one game are not independent, but batches of games are, so the uncertainty is
    estimated from the variance between batches.
    """

    def __init__(self) -> None:
        self.batch_count = self.numerator = self.denominator = 0
        self.numerator_squares = self.denominator_squares = self.products = 0

    def add_batch(self, numerator: int, denominator: int) -> None:
        self.batch_count += 1
        self.numerator += numerator
        self.denominator += denominator
        self.numerator_squares += numerator * numerator
        self.denominator_squares += denominator * denominator
        self.products += numerator * denominator

    def compute_variance(self, value: float) -> float:
        """The variance of the total of `numerator - value * denominator`."""
        squares = (
            self.numerator_squares - 2 * value * self.products + value**2 * self.denominator_squares
        )
        spread = squares - (self.numerator - value * self.denominator) ** 2 / self.batch_count
        return max(spread, 0) * self.batch_count / (self.batch_count - 1)


def estimate_pooled_ratio(ratios: Sequence[RatioAccumulator], maximum: float = inf) -> Estimate:
    """One ratio over several player counts.

    Differences between player counts do not count as noise.
    """
    denominator = sum(ratio.denominator for ratio in ratios)
    value = (
        min(sum(ratio.numerator for ratio in ratios) / denominator, maximum) if denominator else 0
    )
    if not denominator or any(ratio.batch_count < 3 for ratio in ratios):
        return Estimate(value)
    error = sqrt(sum(ratio.compute_variance(value) for ratio in ratios)) / denominator
    degrees_of_freedom = sum(ratio.batch_count - 1 for ratio in ratios)
    # The rule of three, for an event that was never observed.
    half_width = max(compute_critical_t(degrees_of_freedom) * error, 3 / denominator)
    return Estimate(value, (max(value - half_width, 0), min(value + half_width, maximum)), error)
