"""`Ruleset` and `Game`: the engine's interface to the rest of cardgen."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from cardgen_engine.kernel.params import Params
from cardgen_engine.kernel.result import GameResult
from cardgen_engine.kernel.scenario import Move, Position, ScenarioRun
from cardgen_engine.kernel.spec import CardSpec, DeckSpec
from cardgen_engine.kernel.transcript import Transcript, Words

if TYPE_CHECKING:  # every command imports this module, and few of them play games
    from cardgen_engine.kernel.advice import Advice, Evidence
    from cardgen_engine.kernel.errors import ScriptLocation
    from cardgen_engine.kernel.observations import Observation
    from cardgen_engine.kernel.simulation import BatchResult, GameConfig, Policy, SimulationConfig

RuleValues = Mapping[str, Any]


class ScriptLoadError(Exception):
    """A game script cannot be loaded."""

    def __init__(self, message: str, location: ScriptLocation) -> None:
        super().__init__(message, location)
        self.message, self.location = message, location


@dataclass(frozen=True)
class GameCapabilities:
    """The features of a game under given rules, so that reports omit what does not apply."""

    turn_limit: int
    # A subset of: pile (the game can end when the pile runs out), hands (hands can grow huge),
    # shedding (cards held, draw stacks, players left out), stalemates, picks (among offered cards),
    # cooperation (all players may be on one side) and custom_measures (recorded by the game).
    features: frozenset[str]
    endings: Mapping[str, str]  # the display name of each possible ending
    wording: Mapping[str, str]  # game-specific text for reports and findings
    team_size: int = 1
    series: str = ""  # "match" or "tournament", if games add up to one
    layout: str = ""  # "hands" or "grid", if the rulebook can draw its table
    hand_size: int = 0
    turned_up: int = 0  # the number of cards laid face up at setup
    opens_with: str = ""  # "coloured" or "number", if those cards must be of that type


@dataclass(frozen=True)
class CardRelations:
    """How one card interacts with the other cards of its deck."""

    stacks_on: tuple[str, ...]
    countered_by: tuple[str, ...]
    counters: tuple[str, ...]
    pure: bool  # it may be played as a bare colour choice
    challenge_penalty: int  # 0 if it cannot be challenged
    counter_level: int
    amount: int
    targeted: bool
    effect: str  # a player-facing description of its whole effect under the deck's rules
    aimed_at_others: bool  # if so, a reader expects a list of its counters


class Series(Protocol):
    """A sequence of games that make up a match."""

    rounds: int
    winning_teams: list[int]

    def add(self, result: GameResult) -> bool:
        """Add one game's `result`. Return whether the series has ended."""


class Game(ABC):
    """A deck prepared for play. Every method is deterministic in its arguments."""

    needs_training = False  # whether its default bot needs a trained policy

    @abstractmethod
    def play_batch(self, simulation: SimulationConfig, games: range) -> BatchResult: ...

    @abstractmethod
    def replay_game(self, config: GameConfig, words: Words, show_hands: bool) -> Transcript:
        """Play one game between bots, and return its transcript with no hidden information."""

    @abstractmethod
    def get_observation(
        self, config: GameConfig, actions: Sequence[int], words: Words
    ) -> tuple[Observation, tuple[int, ...]]:
        """Return the human player's observation at their next decision or at the end, and the
        action log up to there.
        """

    @abstractmethod
    def get_advice(self, finding_code: str, evidence: Evidence) -> Advice: ...

    @abstractmethod
    def find_passive_cards(self, used: Collection[str], endings: Collection[str]) -> set[str]:
        """The ids of the cards that serve their purpose without being used, given the ids in
        `used`.
        """

    def train_policy(self, players: int) -> Policy:
        """Train the policy that the default bot needs before a simulation."""
        return {}


@dataclass(frozen=True, kw_only=True)
class Ruleset(ABC):
    """Only `prepare_game` executes a game's code."""

    id: str
    name: str
    players: range
    rules: Params
    default_rules: RuleValues = field(default_factory=dict)
    ignored_rules: tuple[str, ...] = ()  # rules of its game family that it never reads
    habits: Params = field(default_factory=dict)
    reads_fields: bool = False  # a card's fields can affect play
    uses_card_kinds: bool = False  # a card's kind decides where it starts and how it is used
    accepts_custom_rules: bool = False  # a deck may set rules that `rules` does not declare
    validates_values: bool = False  # it declares the valid range of every value that it reads
    # A game script's modules by path from the project directory, the one with `play` first.
    sources: Mapping[str, str] = field(default_factory=dict)
    project_directory: Path = field(default_factory=Path)  # where its script runs

    @abstractmethod
    def get_capabilities(self, rules: RuleValues) -> GameCapabilities: ...

    @abstractmethod
    def prepare_game(self, deck: DeckSpec) -> Game: ...

    @abstractmethod
    def get_identity(self, deck: DeckSpec, fields_read: Collection[str]) -> Any:
        """Everything that can change the outcome of its games, as a JSON value."""

    def has_default_bot(self) -> bool:
        """False if the default bot must be trained."""
        return True

    def implements_card(self, card: CardSpec) -> bool:
        """Whether `card` can have behaviour of its own, beyond that of a plain card."""
        return True

    def find_referenced_fields(self) -> set[str]:
        """The normalised names of the fields that it may read, with ALL_NAMES if some are computed
        at run time.
        """
        return set()

    def is_faster_when_compiled(self) -> bool:
        """Whether it is interpreted here, and much faster in the compiled engine."""
        return False

    def find_source_error(self) -> ScriptLoadError | None:
        """The error in its game script, if static analysis finds one."""
        return None

    def find_rule_conflicts(self, rules: RuleValues) -> dict[str, str]:
        """An error message for each conflict in `rules`, by the name of the rule to change."""
        return {}

    def find_relevant_rules(self, finding_code: str, rules: RuleValues) -> list[str]:
        """The house rules that can affect a finding. By default, every numeric or boolean rule."""
        return [
            name
            for name, value in rules.items()
            if isinstance(value, int | float) and name != "turn_limit"
        ]

    def get_rule_phrase(self, name: str, value: str = "") -> str:
        """The player-facing phrase for the rule `name` or its `value`, or "" if there is none."""
        return ""

    def find_deal_error(self, deck: DeckSpec, players: int) -> str:
        return ""

    def find_card_warnings(self, deck: DeckSpec, card: CardSpec, has_words: bool) -> list[str]:
        """Warnings about likely errors in `card`, each phrased to follow the card's name."""
        return []

    def can_be_dealt(self, card: CardSpec, players: int) -> bool:
        """Whether a design can be in the opening hands."""
        return False

    def compute_relations(self, deck: DeckSpec, words: Words) -> dict[str, CardRelations]:
        return {}

    def get_match_target(self, rules: RuleValues, players: int) -> int:
        return 1

    def create_series(self, rules: RuleValues, players: int) -> Series:
        raise NotImplementedError("GameCapabilities.series is empty for this game")

    def run_scenario(
        self, deck: DeckSpec, position: Position, moves: tuple[Move, ...], seed: int, words: Words
    ) -> ScenarioRun:
        """Raise ScenarioError if `position` is impossible."""
        raise NotImplementedError("GameCapabilities.layout is empty for this game")


def can_form_teams(team_size: int, players: int) -> bool:
    """Whether `players` divide into two or more teams of `team_size`. Always true without teams."""
    return team_size == 1 or (players % team_size == 0 and players >= 2 * team_size)
