"""A bot that prefers the options that did well in self-play, regardless of the position."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import accumulate
from math import exp, fsum, log, sqrt

from cardgen_engine.bots.rewards import compute_rewards
from cardgen_engine.kernel.decisions import Agent, DecisionRequest
from cardgen_engine.kernel.random_source import RandomSource
from cardgen_engine.kernel.result import GameResult
from cardgen_engine.kernel.simulation import Policy

TRAINING_ROUNDS = 5
GAMES_PER_ROUND = 120
MAX_CHOICES_PER_ROUND = 40_000  # so that a long game trains on fewer games
NOISE_THRESHOLD = 3.0  # standard deviations by which a prompt's evidence must exceed noise
LEARNING_RATE = 0.4  # the change in a log weight for each standard error of evidence
MAX_WEIGHT = 12.0  # so that no option is ruled out, and no policy can stall a game

OptionKey = tuple[str, Hashable]


class LearnedBot:
    def __init__(self, rng: RandomSource, policy: Policy) -> None:
        self._random, self._policy = rng.random, policy

    def choose(self, request: DecisionRequest) -> int:
        label_weights = self._policy.get(request.prompt)
        if not label_weights:
            return int(self._random() * len(request.options))
        return self._sample_index([label_weights.get(label, 1.0) for label in request.get_labels()])

    def _sample_index(self, weights: list[float]) -> int:
        cumulative_weights = list(accumulate(weights))
        return bisect(
            cumulative_weights,
            self._random() * cumulative_weights[-1],
            0,
            len(cumulative_weights) - 1,
        )


class _TrainingAgent(LearnedBot):
    """Records how much more often it took each option than its policy predicts.

    That surplus is purely random.
    """

    def __init__(self, rng: RandomSource, policy: Policy) -> None:
        super().__init__(rng, policy)
        self.surplus: dict[OptionKey, float] = defaultdict(float)
        self.choice_count = 0

    def choose(self, request: DecisionRequest) -> int:
        prompt, labels = request.prompt, request.get_labels()
        label_weights = self._policy.get(prompt, {})
        weights = [label_weights.get(label, 1.0) for label in labels]
        index, total_weight = self._sample_index(weights), fsum(weights)
        for label, weight in zip(labels, weights, strict=True):
            self.surplus[prompt, label] -= weight / total_weight
        self.surplus[prompt, labels[index]] += 1
        self.choice_count += max(1, (len(labels) - 16) // 3)  # a long option list is slow to weight
        return index


def train_policy(
    play_game: Callable[[int, Sequence[Agent]], GameResult | None], player_count: int
) -> Policy:
    """`play_game` plays the game with the given index, and returns None if it crashed."""
    policy: Policy = {}
    totals: dict[str, dict[Hashable, float]] = defaultdict(lambda: defaultdict(float))
    rng = RandomSource(player_count)
    for round_count, first_game in enumerate(
        range(0, TRAINING_ROUNDS * GAMES_PER_ROUND, GAMES_PER_ROUND), 1
    ):
        results, agents_by_game, choice_count = [], [], 0
        for game in range(first_game, first_game + GAMES_PER_ROUND):
            agents = [_TrainingAgent(rng, policy) for _ in range(player_count)]
            if (result := play_game(game, agents)) is not None:
                results.append(result)
                agents_by_game.append(agents)
            choice_count += sum(agent.choice_count for agent in agents)
            if choice_count > MAX_CHOICES_PER_ROUND:
                break
        for (prompt, label), evidence in _compute_evidence(
            results, agents_by_game, player_count
        ).items():
            totals[prompt][label] += evidence
        policy = {prompt: _compute_weights(total, round_count) for prompt, total in totals.items()}
    return policy


def transfer_policy(source_policy: Policy, target_policy: Policy) -> Policy:
    """Apply `source_policy` to another deck, using `target_policy` only for new prompts and
    options.
    """
    return {**target_policy} | {
        prompt: label_weights and {**target_policy.get(prompt, {}), **label_weights}
        for prompt, label_weights in source_policy.items()
    }


def _compute_weights(evidence: dict[Hashable, float], round_count: int) -> dict[Hashable, float]:
    """Empty if `evidence` is only noise: in a bluffing game, opponents would chase each other's
    policies.
    """
    power = fsum(score * score for score in evidence.values()) / (len(evidence) * round_count)
    noise_power = 1 + NOISE_THRESHOLD * sqrt(2 / len(evidence))
    if power <= noise_power:
        return {}
    step, max_log_weight = LEARNING_RATE * (1 - noise_power / power), log(MAX_WEIGHT)
    # Rounded, as the last digit of exp differs between machines.
    return {
        label: round(exp(min(max(step * score, -max_log_weight), max_log_weight)), 3)
        for label, score in evidence.items()
    }


def _compute_evidence(
    results: list[GameResult], agents_by_game: list[list[_TrainingAgent]], player_count: int
) -> dict[OptionKey, float]:
    """For each option, a z-score for whether the games that randomly favoured it had higher
    rewards.
    """
    rewards = compute_rewards(results, player_count)
    mean_rewards = [
        fsum(game_rewards[seat] for game_rewards in rewards) / max(len(rewards), 1)
        for seat in range(player_count)
    ]
    gains: dict[OptionKey, float] = defaultdict(float)
    squares: dict[OptionKey, float] = defaultdict(float)
    for game_rewards, agents in zip(rewards, agents_by_game, strict=True):
        for reward, mean, agent in zip(game_rewards, mean_rewards, agents, strict=True):
            for key, surplus in agent.surplus.items():
                gain = surplus * (reward - mean)
                gains[key] += gain
                squares[key] += gain * gain
    return {key: gain / sqrt(squares[key]) for key, gain in gains.items() if squares[key] > 1e-12}
