"""A seeded random source that uses only `random()`, the one stream that is stable across Python
versions.
"""

from functools import partial
from itertools import repeat, starmap
from random import Random
from typing import TypeVar

T = TypeVar("T")


class RandomSource:
    __slots__ = ("random",)

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def reseed(self, seed: int) -> None:
        self.random = Random(seed).random

    def draw_below(self, limit: int) -> int:
        sample: float = self.random()
        return int(sample * limit)

    def draw_bool(self, probability: float) -> bool:
        sample: float = self.random()
        return sample < probability

    def pick_item(self, options: list[T]) -> T:
        sample: float = self.random()
        count: int = len(options)
        return options[int(sample * count)]

    def shuffle(self, items: list[T]) -> None:
        # Sorting by keys generated in C is three times as fast as a loop of swaps.
        items.sort(key=partial(next, starmap(self.random, repeat(()))))
