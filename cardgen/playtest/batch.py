"""Worker tasks: train a policy, or play a batch of games.

This module imports little besides the engine.
"""

import pickle
from dataclasses import dataclass
from functools import lru_cache

from cardgen.core.inputs import InputDigests
from cardgen.playtest.script_runner import get_last_inputs, prepare_game
from cardgen_engine.kernel.ruleset import Game, GameCapabilities, Ruleset
from cardgen_engine.kernel.simulation import DEFAULT_BOT, BatchResult, Policy, SimulationConfig
from cardgen_engine.kernel.spec import DeckSpec


@dataclass(frozen=True)
class SimulationJob(SimulationConfig):
    """A simulation of one deck at one player count."""

    # A pickled Ruleset and DeckSpec: fast to send, and the cache key of the prepared game.
    spec: bytes
    policy_source: bytes = b""  # the `spec` of another deck, whose trained policy plays this one

    @property
    def ruleset(self) -> Ruleset:
        return _unpickle_spec(self.spec)[0]

    @property
    def deck(self) -> DeckSpec:
        return _unpickle_spec(self.spec)[1]

    @property
    def capabilities(self) -> GameCapabilities:
        return self.ruleset.get_capabilities(self.deck.rules)

    @property
    def game(self) -> Game:
        return _get_prepared_game(self.spec)


@lru_cache(maxsize=4)
def _unpickle_spec(spec: bytes) -> tuple[Ruleset, DeckSpec]:
    ruleset, deck = pickle.loads(spec)
    return ruleset, deck


@lru_cache(maxsize=4)
def _get_prepared_game(spec: bytes) -> Game:
    return prepare_game(*_unpickle_spec(spec))


def train_policy(job: SimulationJob) -> tuple[Policy, InputDigests]:
    game = job.game
    if job.bots != DEFAULT_BOT:
        return {}, {}
    return game.train_policy(job.player_count), get_last_inputs(game)


def play_batch(task: tuple[SimulationJob, range]) -> tuple[BatchResult, InputDigests]:
    job, games = task
    game = job.game
    return game.play_batch(job, games), get_last_inputs(game)
