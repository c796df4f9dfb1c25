"""Decision requests and the action log.

A seed and a list of actions define a position, for replays, search, undo and interactive play.
"""

from collections.abc import Hashable, Sequence
from typing import Any, Protocol

from cardgen_engine.kernel.errors import GameSignal
from cardgen_engine.kernel.result import GameResult


class DecisionRequest:
    """A choice among `options` for one seat (0-based)."""

    __slots__ = ("hint", "options", "prompt", "seat")

    def __init__(self, seat: int, prompt: str, options: list[Any], hint: int = -1) -> None:
        self.seat = seat
        self.prompt = prompt
        self.options = options
        self.hint = hint  # the index of the option that the game's default bot would take, or -1

    def get_labels(self) -> list[Hashable]:
        """A label for each option as this seat sees it, stable from game to game."""
        return self.options

    def group_equivalent_options(self) -> list[list[int]]:
        """The option indices, grouped where this seat cannot distinguish them."""
        return [[index] for index in range(len(self.options))]


class Agent(Protocol):
    def choose(self, request: DecisionRequest) -> int:
        """Return the index of an option."""


class ActionLog:
    """The option indices chosen in one game.

    `initial_actions` are replayed before any agent is asked.
    """

    def __init__(self, initial_actions: Sequence[int] = ()) -> None:
        self.agents: dict[int, Agent] = {}  # by seat
        self.actions: list[int] = []
        self._pending_actions = list(reversed(initial_actions))

    @property
    def is_live(self) -> bool:
        """Whether all of `initial_actions` have been replayed."""
        return not self._pending_actions

    def resolve_request(self, request: DecisionRequest) -> Any:
        options = request.options
        if len(options) == 1:
            return options[0]
        pending = self._pending_actions
        index = pending.pop() if pending else self.agents[request.seat].choose(request)
        self.actions.append(index)
        return options[index]


class GamePaused(GameSignal):
    """Suspends a game at a decision request."""

    def __init__(self, request: DecisionRequest) -> None:
        self.request = request


class PausingAgent:
    """The agent for a seat whose choices come from outside the engine."""

    def choose(self, request: DecisionRequest) -> int:
        raise GamePaused(request)


class RolloutSampler(Protocol):
    """Samples continuations from a decision request, using only what the deciding seat can know."""

    cost: int  # decisions or turns simulated so far, the unit of the search budget

    def run_rollout(self, world: int, option: int) -> GameResult | None:
        """`world` fixes the hidden cards and all later randomness.

        Return None if the game crashed.
        """
