"""The configuration and results of a simulation, as plain data to send between processes."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Final

from cardgen_engine.kernel.errors import ScriptLocation
from cardgen_engine.kernel.histogram import Histogram

Policy = Mapping[str, Mapping[Hashable, float]]  # preference weights, by prompt and option label

# The measures recorded for each game, in the order of `BatchResult.measure_histograms`.
MEASURES: Final = (
    "ending",  # an index into ENDINGS
    "winners",
    "turns",
    "time",  # in tenths of a minute
    "played",
    "drawn",
    "largest_hand",
    "largest_stack",
    "lead_changes",
    "hardly_played",  # players with FEW_TURNS or fewer
    "sat_out",  # players who were removed for over half of the turns
    "stalemates",
)
FEW_TURNS: Final = 2
CUSTOM_MEASURE_SCALE: Final = 1_000_000  # custom measures are stored as integer millionths

# The kinds of action that take time at a real table, as 1-based indices into
# `SimulationConfig.action_durations`.
SETUP: Final = 1
TURN: Final = 2
PLAY: Final = 3
DRAW: Final = 4
CHOICE: Final = 5
SHUFFLE: Final = 6

DEFAULT_BOT: Final = "default"
RANDOM_BOT: Final = "random"
SEARCH_BOT: Final = "search"
# One search bot among random bots; its seat rotates from game to game.
ONE_SEARCH_BOT: Final = "one-search"
HUMAN: Final = "person"
BOTS: Final = (DEFAULT_BOT, RANDOM_BOT, SEARCH_BOT, ONE_SEARCH_BOT)


def derive_game_seed(simulation_seed: int, player_count: int, game_index: int) -> int:
    """Uses a hash, so that simulations with adjacent seeds share no games."""
    key = f"{simulation_seed}/{player_count}/{game_index}".encode()
    return int.from_bytes(blake2b(key, digest_size=6).digest(), "big")


@dataclass(frozen=True)
class GameConfig:
    """Everything that determines one game, except a human player's choices."""

    seed: int
    seats: tuple[str, ...]  # the kind of agent in each seat
    number: int = 0  # the game's index in its simulation
    policy: Policy = field(default_factory=dict)


@dataclass(frozen=True)
class SimulationConfig:
    """A series of games at one player count. A design is identified by its index in the deck."""

    player_count: int
    game_count: int
    seed: int
    bots: str
    family_indices: tuple[int, ...]  # by design
    action_durations: tuple[int, ...]  # tenths of a second for each kind of action
    large_hand_size: int  # cards that grow a hand beyond this size are blamed for huge hands
    policy: Policy = field(default_factory=dict, kw_only=True)

    def get_game_config(self, game_index: int) -> GameConfig:
        seats = [self.bots] * self.player_count
        if self.bots == ONE_SEARCH_BOT:
            seats = [RANDOM_BOT] * self.player_count
            seats[game_index % self.player_count] = SEARCH_BOT
        return GameConfig(
            derive_game_seed(self.seed, self.player_count, game_index),
            tuple(seats),
            game_index,
            self.policy,
        )

    def normalise_winners(self, game_index: int, winners: list[int]) -> list[int]:
        """With ONE_SEARCH_BOT, rotate `winners` so that the search bot counts as seat 0."""
        if self.bots != ONE_SEARCH_BOT:
            return winners
        return [(seat - game_index) % self.player_count for seat in winners]


@dataclass(frozen=True)
class Crash:
    game_index: int
    error: str
    design: int | None = None  # the index of the last design played or used in that turn
    location: ScriptLocation | None = None
    is_infinite_loop: bool = False  # caused by the deck's cards, not by a bug


@dataclass(frozen=True)
class BatchResult:
    size: int
    measure_histograms: list[Histogram]
    # One histogram per family. Key bits 16-23: copies that all sides held; 8-15: copies that
    # winners held; 0-7: winner count; from 24: the sum of n(n - 1) over each side's n copies.
    holding_histograms: list[Histogram]
    choice_count: int  # turns with a real choice
    seen: list[int]
    offers: list[int]
    uses: list[int]
    stuck: list[int]
    first_stuck: list[int]
    forced: list[int]
    hand_growth: list[int]
    crashes: list[Crash]
    # For a match: each game's ending, winners, scores and time.
    rounds: list[tuple[str, list[int], list[int], int]] = field(default_factory=list)
    # Offer counts and take counts by design: for the deciding player's cards, then for other cards.
    picks: tuple[list[int], ...] = ()
    custom_measures: dict[str, Histogram] = field(default_factory=dict)
    fields_read: frozenset[str] = frozenset()
    rules_read: frozenset[str] = frozenset()
    is_aborted: bool = False  # further games would be slow, and would only repeat the same failure
