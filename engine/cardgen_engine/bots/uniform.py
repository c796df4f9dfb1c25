"""A bot that picks an option uniformly at random."""

from cardgen_engine.kernel.decisions import DecisionRequest
from cardgen_engine.kernel.random_source import RandomSource


class RandomBot:
    def __init__(self, rng: RandomSource) -> None:
        # Separate from the table's stream, which would leak the card order.
        self._random = rng.random

    def choose(self, request: DecisionRequest) -> int:
        return int(self._random() * len(request.options))
