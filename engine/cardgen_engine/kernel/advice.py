"""The evidence that a playtest passes to a game about a finding, and the advice that the game
returns.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from cardgen_engine.kernel.result import STALLED
from cardgen_engine.kernel.simulation import Crash, SimulationConfig
from cardgen_engine.kernel.spec import CardSpec


class Advice(NamedTuple):
    cause: str
    remedy: str
    cards: tuple[str, ...] = ()  # the ids of the designs that it blames
    # The arguments of the command that tests the remedy, without the deck. After a manual edit,
    # this is another playtest.
    command: tuple[str, ...] = ("playtest",)


TUNE_COMMAND: Final = ("tune",)  # for findings whose remedy only a search can find


def build_sweep_command(*parameters: str) -> tuple[str, ...]:
    """Each of `parameters` is in the syntax of `--vary`."""
    return ("sweep", *(argument for parameter in parameters for argument in ("--vary", parameter)))


@dataclass(frozen=True)
class CardFamily:
    """A design, or the designs that differ only in colour."""

    id: str
    name: str
    class_name: str
    cards: tuple[CardSpec, ...]
    names: tuple[str, ...]  # one for each of `cards`
    copies: int  # as printed


@dataclass(frozen=True)
class Evidence:
    """The statistics for one player count."""

    simulation: SimulationConfig
    game_count: int
    example_game: int  # the index of a game that shows the finding
    families: Sequence[CardFamily]  # indexed by `simulation.family_indices`
    strongest: CardFamily | None  # None unless its win edge is statistically significant
    endings: dict[str, float]  # the proportion of games with each ending
    median_turns: float
    lower_quartile_turns: float
    mean_drawn: float
    p95_largest_stack: float
    huge_hand: int
    forced: Sequence[int]  # by design
    hand_growth: Sequence[int]
    crash: Crash | None

    @property
    def stalls_often(self) -> bool:
        """Whether stalls are frequent enough to explain a long median game."""
        return self.endings[STALLED] > 0.25
