"""A bot that rolls out each option in sampled worlds consistent with what its seat has seen."""

from collections.abc import Callable
from math import fsum, sqrt

from cardgen_engine.bots.rewards import compute_rewards
from cardgen_engine.kernel.decisions import ActionLog, DecisionRequest, RolloutSampler
from cardgen_engine.kernel.random_source import RandomSource
from cardgen_engine.kernel.result import GameResult

MAX_ROLLOUTS = 48  # per decision
MAX_COST = 6000  # simulated decisions per decision, so that a long game gets fewer rollouts
HINT_MARGIN = 0.6  # divided by sqrt(world count): the margin by which an option must beat the hint

SamplerFactory = Callable[[DecisionRequest, int], RolloutSampler]  # takes a request and a seed


class SearchBot:
    def __init__(
        self, seed: int, player_count: int, action_log: ActionLog, create_sampler: SamplerFactory
    ) -> None:
        self._seed, self._player_count = seed, player_count
        self._action_log, self._create_sampler = action_log, create_sampler

    def choose(self, request: DecisionRequest) -> int:
        """Successive halving: each round plays the remaining options in the same new worlds, and
        keeps the better half.
        """
        seed = self._seed << 20 | len(self._action_log.actions)
        rng = RandomSource(seed)
        candidates = [rng.pick_item(group) for group in request.group_equivalent_options()]
        rng.shuffle(candidates)  # to break ties randomly
        hint = [request.hint] if request.hint >= 0 else []
        candidates = list(dict.fromkeys(hint + candidates))[: MAX_ROLLOUTS // 2]
        if len(candidates) == 1:
            return candidates[0]
        sampler = self._create_sampler(request, seed)
        results_by_option: dict[int, list[GameResult]] = {option: [] for option in candidates}
        round_count, world, rollout_count = (len(candidates) - 1).bit_length(), 0, 0
        for round_number in range(1, round_count + 1):
            is_budget_spent = False
            while not is_budget_spent:
                for option in candidates:
                    if (result := sampler.run_rollout(world, option)) is not None:
                        results_by_option[option].append(result)
                world, rollout_count = world + 1, rollout_count + len(candidates)
                is_budget_spent = (
                    max(rollout_count / MAX_ROLLOUTS, sampler.cost / MAX_COST)
                    >= round_number / round_count
                )
            means = self._compute_mean_rewards(results_by_option, request.seat)
            for option in hint:
                means[option] += HINT_MARGIN / sqrt(world)
            candidates = sorted(candidates, key=means.__getitem__, reverse=True)[
                : (len(candidates) + 1) // 2
            ]
        return candidates[0]

    def _compute_mean_rewards(
        self, results_by_option: dict[int, list[GameResult]], seat: int
    ) -> dict[int, float]:
        rewards = iter(
            compute_rewards(
                [r for results in results_by_option.values() for r in results], self._player_count
            )
        )
        return {
            option: fsum(next(rewards)[seat] for _ in results) / len(results) if results else -1
            for option, results in results_by_option.items()
        }
