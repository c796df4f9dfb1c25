"""The `Game` implementation for a game script and a deck."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from cardgen_engine.bots.learned import LearnedBot, train_policy
from cardgen_engine.bots.search import SearchBot
from cardgen_engine.bots.uniform import RandomBot
from cardgen_engine.kernel.advice import Advice, Evidence
from cardgen_engine.kernel.decisions import (
    ActionLog,
    Agent,
    DecisionRequest,
    PausingAgent,
    RolloutSampler,
)
from cardgen_engine.kernel.errors import FatalGameError, ScriptLocation
from cardgen_engine.kernel.observations import Observation
from cardgen_engine.kernel.random_source import RandomSource
from cardgen_engine.kernel.result import STALLED, GameResult
from cardgen_engine.kernel.ruleset import Game
from cardgen_engine.kernel.simulation import (
    DEFAULT_BOT,
    HUMAN,
    RANDOM_BOT,
    SEARCH_BOT,
    BatchResult,
    Crash,
    GameConfig,
    Policy,
    SimulationConfig,
    derive_game_seed,
)
from cardgen_engine.kernel.spec import DeckSpec
from cardgen_engine.kernel.table import TableEventListener
from cardgen_engine.kernel.transcript import Transcript, Words, build_transcript
from cardgen_engine.scripted.advice import build_advice
from cardgen_engine.scripted.determinism import (
    EventTrace,
    NondeterminismError,
    find_leaked_variable,
)
from cardgen_engine.scripted.instance import ScriptBot, ScriptInstance
from cardgen_engine.scripted.observations import ScriptObservationBuilder
from cardgen_engine.scripted.program import SCRIPT_EXCEPTIONS, Program, explain_error
from cardgen_engine.scripted.rollouts import Determinizer
from cardgen_engine.scripted.statistics import ScriptStatisticsCollector
from cardgen_engine.scripted.transcript import ScriptTranscriptWriter

TRAINING_SEED = -1  # fixed, so that a simulation's seed changes the deals and not the policy
MAX_INITIAL_STALLS = 20  # the simulation is aborted if a batch begins with this many stalls
DETERMINISM_REPLAYS = 50  # replays used to detect state that a script keeps between games

# A game's configuration, actions and event trace.
_TracedGame = tuple[GameConfig, list[int], EventTrace]


class ScriptedGame(Game):
    def __init__(self, program: Program, deck: DeckSpec, turn_limit: int) -> None:
        self._program, self._deck, self._turn_limit = program, deck, turn_limit
        self._has_bot = callable(self._create_instance().namespace.get("bot"))
        self.needs_training = not self._has_bot

    def train_policy(self, players: int) -> Policy:
        instance = self._create_instance()

        def play_game(game: int, agents: Sequence[Agent]) -> GameResult | None:
            action_log = ActionLog()
            action_log.agents = dict(enumerate(agents))
            # The simulation will hit the same error, and report it.
            with suppress(Exception, SystemExit):
                return instance.play_game(
                    derive_game_seed(TRAINING_SEED, players, game),
                    players,
                    action_log,
                    TableEventListener(),
                )
            return None

        try:
            return {} if self._has_bot else train_policy(play_game, players)
        except FatalGameError:
            return {}

    def play_batch(self, simulation: SimulationConfig, games: range) -> BatchResult:
        """Reloads the script, so that a batch does not depend on what its worker played before."""
        instance, collector = self._create_instance(), ScriptStatisticsCollector(simulation)
        crashes: list[Crash] = []
        size = stall_count = 0
        first_game: _TracedGame | None = None
        is_aborted = False
        for game in games:
            size += 1
            config, actions = simulation.get_game_config(game), []
            try:
                if first_game is None:
                    first_game = self._trace_game(instance, config)
                    actions = first_game[1]
                if game in (games[0], games[-1]):  # some leaked state shows only after many games
                    self._check_determinism(instance, first_game)
                result = self._play_game(instance, config, ActionLog(actions), collector)
            except SCRIPT_EXCEPTIONS as error:
                crashes.append(self._build_crash(game, error, instance))
                is_aborted = isinstance(error, FatalGameError)
            else:
                collector.finish_game(game, result)
                stall_count += result.ending == STALLED
                is_aborted = stall_count == size == MAX_INITIAL_STALLS
            if is_aborted:
                break
        return replace(
            collector.build_batch(size, crashes),
            fields_read=frozenset(instance.fields_read),
            rules_read=frozenset(instance.rules_read),
            is_aborted=is_aborted,
        )

    def replay_game(self, config: GameConfig, words: Words, show_hands: bool) -> Transcript:
        writer = ScriptTranscriptWriter(words, self._deck, None, show_hands)
        return self._record_transcript(config, writer, ActionLog())

    def get_observation(
        self, config: GameConfig, actions: Sequence[int], words: Words
    ) -> tuple[Observation, tuple[int, ...]]:
        action_log = ActionLog(actions)
        builder = ScriptObservationBuilder(words, self._deck, config.seats.index(HUMAN), action_log)
        observation = builder.build_observation(
            lambda: self._record_transcript(config, builder, action_log)
        )
        return observation, tuple(action_log.actions)

    def get_advice(self, finding_code: str, evidence: Evidence) -> Advice:
        location = evidence.crash.location if finding_code == "crash" and evidence.crash else None
        if finding_code == "stalls":
            instance = self._create_instance()
            with suppress(*SCRIPT_EXCEPTIONS):
                config = evidence.simulation.get_game_config(evidence.example_game)
                self._play_game(instance, config, ActionLog(), TableEventListener())
            location = instance.stall_location
        location = location or ScriptLocation(self._program.file, 0)
        return build_advice(finding_code, evidence, self._program, location, self._deck.rules)

    def find_passive_cards(self, used: Collection[str], endings: Collection[str]) -> set[str]:
        """If no card of a class is played or chosen, assume that its cards are only held or
        revealed.
        """
        kinds = {
            card.id: (card.card_class, *(text.fields.get(name) for name in ("class", "type")))
            for card, text in zip(self._deck.cards, self._deck.texts, strict=True)
        }
        active = {kinds[card_id] for card_id in used}
        return {card_id for card_id, kind in kinds.items() if kind not in active}

    def _create_instance(self) -> ScriptInstance:
        return ScriptInstance(self._program, self._deck, self._turn_limit)

    def _play_game(
        self,
        instance: ScriptInstance,
        config: GameConfig,
        action_log: ActionLog,
        listener: TableEventListener,
    ) -> GameResult:
        # Bots are reseeded after the initial actions, so that those alone determine the rest of the
        # game.
        bot_rng = RandomSource((2 * config.seed + 1) << 20 | len(action_log._pending_actions))
        player_count = len(config.seats)
        # Rollouts must not change the real game's variables.
        get_rollout_instance = cache(self._create_instance)

        def create_sampler(request: DecisionRequest, seed: int) -> RolloutSampler:
            return Determinizer(
                get_rollout_instance(), config, action_log.actions, request.seat, seed
            )

        bots: dict[str, Agent] = {
            DEFAULT_BOT: ScriptBot(instance, bot_rng)
            if self._has_bot
            else LearnedBot(bot_rng, config.policy),
            RANDOM_BOT: RandomBot(bot_rng),
            SEARCH_BOT: SearchBot(config.seed, player_count, action_log, create_sampler),
            HUMAN: PausingAgent(),
        }
        action_log.agents = {seat: bots[name] for seat, name in enumerate(config.seats)}
        return instance.play_game(config.seed, player_count, action_log, listener)

    def _trace_game(
        self, instance: ScriptInstance, config: GameConfig, actions: Sequence[int] = ()
    ) -> _TracedGame:
        action_log, trace = ActionLog(actions), EventTrace()
        trace.on_end(self._play_game(instance, config, action_log, trace))
        return config, action_log.actions, trace

    def _check_determinism(self, instance: ScriptInstance, first_game: _TracedGame) -> None:
        config, actions, expected_trace = first_game
        trace = EventTrace(expected_trace)
        try:
            trace.on_end(self._play_game(instance, config, ActionLog(actions), trace))
        except Exception as error:  # the first run raised no error
            raise NondeterminismError().with_traceback(error.__traceback__) from None

    def _build_crash(
        self, game_index: int, error: BaseException, instance: ScriptInstance
    ) -> Crash:
        program = self._program
        if isinstance(error, NondeterminismError):
            error = (
                find_leaked_variable(program, instance.loader, self._create_instance().loader)
                or error
            )
        location, message = program.locate_error(error), explain_error(error)
        if isinstance(error, TypeError) and "'str'" in message:
            message += instance.describe_non_numeric_field()
        return Crash(game_index, f"{location}: {message}", location=location)

    def _record_transcript(
        self, config: GameConfig, writer: ScriptTranscriptWriter, action_log: ActionLog
    ) -> Transcript:
        instance = self._create_instance()
        try:
            result = self._play_game(instance, config, action_log, writer)
            writer.write_result(result)
            if HUMAN not in config.seats:
                instance = self._create_instance()
                first_game = self._trace_game(instance, config, action_log.actions)
                for _ in range(DETERMINISM_REPLAYS):
                    self._check_determinism(instance, first_game)
        except SCRIPT_EXCEPTIONS as error:
            writer.write_crash(self._build_crash(0, error, instance).error)
            return build_transcript(writer.lines, None)
        return build_transcript(writer.lines, result)
