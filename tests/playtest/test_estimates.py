import random
from math import comb

import pytest

from cardgen.playtest.statistics.estimates import (
    Distribution,
    RatioAccumulator,
    compute_binomial_tail,
    compute_critical_t,
    compute_critical_z,
    estimate_pooled_ratio,
    estimate_proportion,
)
from cardgen.playtest.statistics.tables import WinStatistics
from cardgen_engine.kernel.histogram import add_sample


def make_distribution(values):
    histogram = {}
    for game, value in enumerate(values):
        add_sample(histogram, value, game)
    return Distribution(histogram)


def compute_coverage(estimates, true_value):
    intervals = [estimate.interval for estimate in estimates]
    return sum(low <= true_value <= high for low, high in intervals) / len(intervals)


def test_z_and_t_scores_match_reference_values():
    assert compute_critical_z() == pytest.approx(1.960, abs=0.001)
    assert compute_critical_z(10) == pytest.approx(2.807, abs=0.001)
    assert compute_critical_t(5) == pytest.approx(2.571, abs=0.005)
    assert compute_critical_t(24) == pytest.approx(2.064, abs=0.001)


def test_proportion_interval_is_nonzero_for_zero_hits():
    assert estimate_proportion(0, 100).interval == pytest.approx((0, 0.037), abs=0.0005)
    assert estimate_proportion(50, 100).interval == pytest.approx((0.4038, 0.5962), abs=0.0001)


@pytest.mark.parametrize(("hits", "rate"), [(1, 0.01), (9, 0.1), (30, 0.5), (60, 0.9)])
def test_the_binomial_tail_is_exact(hits, rate):
    exact = sum(comb(60, k) * rate**k * (1 - rate) ** (60 - k) for k in range(hits, 61))
    assert compute_binomial_tail(hits, 60, rate) == pytest.approx(exact)


def test_distribution_gives_quantiles_and_example_games():
    distribution = make_distribution(range(100, 0, -1))
    assert (distribution.mean.value, distribution.median.value, distribution.p95.value) == (
        50.5,
        50,
        95,
    )
    assert distribution.median.interval == (40, 61)  # the textbook ranks for 100 values
    assert (
        distribution.count_above(90),
        distribution.count_below(3),
        distribution.find_example_game(98),
    ) == (10, 2, 2)


def test_too_few_games_give_no_interval():
    distribution = make_distribution([3, 9])
    assert (
        distribution.mean.interval
        is distribution.median.interval
        is distribution.p95.interval
        is None
    )


def test_intervals_have_nominal_coverage_on_skewed_data():
    rng = random.Random(1)
    runs = [
        make_distribution(round(rng.expovariate(1 / 1000)) for _ in range(200)) for _ in range(400)
    ]
    assert 0.92 < compute_coverage((run.mean for run in runs), 1000) < 0.98
    assert 0.92 < compute_coverage((run.median for run in runs), 693) < 0.99
    assert 0.92 < compute_coverage((run.p95 for run in runs), 2996) < 0.995


def test_pooled_ratio_has_nominal_coverage_on_clustered_data():
    rng = random.Random(2)

    def sample_ratio(rate):
        ratio = RatioAccumulator()
        for _ in range(25):
            ratio.add_batch(10 * sum(rng.random() < rate for _ in range(8)), 80)
        return ratio

    assert (
        0.92
        < compute_coverage(
            (estimate_pooled_ratio([sample_ratio(0.1), sample_ratio(0.7)]) for _ in range(400)), 0.4
        )
        < 0.98
    )


def test_shared_wins_are_split_and_games_with_no_winner_left_out():
    wins = WinStatistics({0b001: [6, 0], 0b011: [2, 3], 0b111: [3, 5], 0: [9, 1]}, side_count=3)
    assert [estimate.value for estimate in wins.shares] == pytest.approx([8 / 11, 2 / 11, 1 / 11])
