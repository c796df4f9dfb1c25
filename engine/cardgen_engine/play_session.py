"""An interactive game against bots, stored as a `GameConfig` and the human player's choices."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardgen_engine.kernel.observations import Observation
from cardgen_engine.kernel.ruleset import Game
from cardgen_engine.kernel.serialization import from_json_value, to_json_value
from cardgen_engine.kernel.simulation import (
    DEFAULT_BOT,
    HUMAN,
    GameConfig,
    Policy,
    derive_game_seed,
)
from cardgen_engine.kernel.spec import DeckSpec
from cardgen_engine.kernel.transcript import Words
from cardgen_engine.rulesets import BUNDLED_RULESETS, create_scripted_ruleset


@dataclass(frozen=True)
class PlayOptions:
    players: int
    seed: int
    seat: int = 1  # the human player's seat, 1-based
    bots: str = DEFAULT_BOT


class PlaySession:
    """Deals the same cards as the first game of a playtest with the same seed."""

    def __init__(self, game: Game, words: Words, options: PlayOptions, policy: Policy) -> None:
        self.words, self.options = words, options
        self.choices: list[int] = []
        seats = [options.bots] * options.players
        seats[options.seat - 1] = HUMAN
        seed = derive_game_seed(options.seed, options.players, 0)
        self._game, self._config = game, GameConfig(seed, tuple(seats), 0, policy)
        # The action logs include the bots' secret choices, so they are never exposed.
        self.observation, actions = game.get_observation(self._config, (), words)
        self._action_logs = [actions]

    def set_choices(self, choices: Sequence[int]) -> None:
        """Apply `choices` up to the first invalid index.

        Each one after the common prefix costs a replay.
        """
        prefix_length = 0
        while (
            prefix_length < min(len(choices), len(self.choices))
            and choices[prefix_length] == self.choices[prefix_length]
        ):
            prefix_length += 1
        if prefix_length < len(self.choices):
            del self.choices[prefix_length:], self._action_logs[prefix_length + 1 :]
            self.observation = self._replay_choices()[0]
        for index in choices[prefix_length:]:
            if not 0 <= index < len(self.observation.options):
                break
            self.choices.append(index)
            self.observation, actions = self._replay_choices()
            self._action_logs.append(actions)

    def choose_option(self, index: int) -> None:
        self.set_choices([*self.choices, index])

    def undo_choice(self) -> bool:
        """Revert the human player's last choice. Return False if there is none."""
        had_chosen = bool(self.choices)
        self.set_choices(self.choices[:-1])
        return had_chosen

    def _replay_choices(self) -> tuple[Observation, tuple[int, ...]]:
        choice_count = len(self.choices)
        actions = (*self._action_logs[choice_count - 1], self.choices[-1]) if choice_count else ()
        return self._game.get_observation(self._config, actions, self.words)


@dataclass(frozen=True)
class GameBundle:
    """Everything needed to play a deck without its project."""

    deck: DeckSpec
    words: Words
    sources: Mapping[str, str] = field(default_factory=dict)  # as in `Ruleset.sources`
    policies: Mapping[int, Policy] = field(default_factory=dict)  # by player count

    def to_json(self) -> str:
        parts = self.deck, self.words, self.sources, self.policies
        return json.dumps(to_json_value(parts), separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> GameBundle:
        return cls(*from_json_value(json.loads(text)))

    def prepare_game(self) -> Game:
        game_id = self.deck.game
        ruleset = (
            create_scripted_ruleset(game_id, game_id, self.sources, Path())
            if self.sources
            else BUNDLED_RULESETS[game_id]
        )
        return ruleset.prepare_game(self.deck)


class PlayHost:
    """Serves the play page's requests, in Pyodide or under `serve`.

    The constructor executes the game script.
    """

    def __init__(
        self, bundle: GameBundle, can_train: bool = False, game: Game | None = None
    ) -> None:
        """If `can_train`, train a policy for each player count that `bundle` has none for."""
        self._words, self._policies = bundle.words, dict(bundle.policies)
        self._game = game or bundle.prepare_game()
        self._can_train = can_train
        self._session: PlaySession | None = None

    def handle_request(self, players: int, seed: int, seat: int, choices: Sequence[int]) -> str:
        """Return JSON with the player's observation and the valid prefix of `choices`."""
        options = PlayOptions(players, seed, seat)
        if self._session is None or self._session.options != options:
            if self._can_train and players > 1 and players not in self._policies:
                self._policies[players] = self._game.train_policy(players)
            policy = self._policies.get(players, {})
            self._session = PlaySession(self._game, self._words, options, policy)
        self._session.set_choices(list(choices))
        response: dict[str, Any] = {
            "sight": self._session.observation,
            "choices": self._session.choices,
        }
        return json.dumps(response, default=vars, separators=(",", ":"))
