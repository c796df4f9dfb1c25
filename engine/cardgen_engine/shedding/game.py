"""A compiled shedding deck as a `Game`.

Modules needed only for a human player are imported lazily.
"""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from cardgen_engine.bots.search import SearchBot
from cardgen_engine.kernel.advice import Advice, Evidence
from cardgen_engine.kernel.decisions import ActionLog, PausingAgent
from cardgen_engine.kernel.errors import describe_error
from cardgen_engine.kernel.result import SPECIAL, GameResult
from cardgen_engine.kernel.ruleset import Game
from cardgen_engine.kernel.simulation import (
    HUMAN,
    SEARCH_BOT,
    BatchResult,
    Crash,
    GameConfig,
    SimulationConfig,
)
from cardgen_engine.kernel.spec import DeckSpec
from cardgen_engine.kernel.transcript import Transcript, Words, build_transcript
from cardgen_engine.shedding.advice import Adviser
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.play import play_game
from cardgen_engine.shedding.rollouts import RedealSampler
from cardgen_engine.shedding.scoring import is_match_play
from cardgen_engine.shedding.state.play import EndlessTurnError
from cardgen_engine.shedding.state.table_listener import TableListener
from cardgen_engine.shedding.statistics import StatisticsCollector
from cardgen_engine.shedding.transcript import ReplayWriter, TranscriptWriter

if TYPE_CHECKING:
    from cardgen_engine.kernel.observations import Observation


class SheddingGame(Game):
    def __init__(self, deck: DeckSpec) -> None:
        self.cards = compile_deck(deck)

    def play_game(
        self, config: GameConfig, listener: TableListener, action_log: ActionLog | None = None
    ) -> GameResult:
        """The family's bots are reproducible from the seed, so only humans and search bots are
        logged.
        """
        player_count = len(config.seats)
        if action_log is not None or SEARCH_BOT in config.seats:
            log = action_log = action_log or ActionLog()
            search = SearchBot(
                config.seed,
                player_count,
                log,
                lambda _, seed: RedealSampler(self.cards, config, log.actions, seed),
            )
            log.agents = {
                seat: PausingAgent() if name == HUMAN else search
                for seat, name in enumerate(config.seats)
            }
        return play_game(
            self.cards,
            player_count,
            config.seed,
            config.seats,
            listener,
            False,
            config.number,
            action_log,
        )

    def play_batch(self, simulation: SimulationConfig, games: range) -> BatchResult:
        collector = StatisticsCollector(
            simulation.player_count,
            list(simulation.family_indices),
            list(simulation.action_durations),
            simulation.large_hand_size,
        )
        plays_matches = is_match_play(self.cards.rules)
        crashes, rounds = [], []
        for game in games:
            collector.begin_game(game)
            try:
                result = self.play_game(simulation.get_game_config(game), collector)
            except EndlessTurnError as error:
                crashes.append(Crash(game, str(error), error.card.index, is_infinite_loop=True))
                continue
            except Exception as error:  # one crashed game must not abort the batch
                design = None if collector.cause == collector.no_cause else collector.cause
                crashes.append(Crash(game, describe_error(error), design))
                continue
            result.winners = simulation.normalise_winners(game, result.winners)
            time = collector.finish_game(result)
            if plays_matches:
                rounds.append((result.ending, result.winners, result.scores, time))
        return BatchResult(
            size=len(games),
            measure_histograms=collector.game_histograms,
            holding_histograms=collector.deal_histograms,
            choice_count=collector.choice_count,
            seen=collector.seen,
            offers=collector.offers,
            uses=collector.uses,
            stuck=collector.held_at_end,
            first_stuck=collector.first_held_game,
            forced=collector.forced_draws,
            hand_growth=collector.overflow_draws,
            crashes=crashes,
            rounds=rounds,
        )

    def replay_game(self, config: GameConfig, words: Words, show_hands: bool) -> Transcript:
        return self._record_transcript(config, ReplayWriter(words, show_hands), None)

    def get_observation(
        self, config: GameConfig, actions: Sequence[int], words: Words
    ) -> tuple[Observation, tuple[int, ...]]:
        from cardgen_engine.shedding.observations import SheddingObservationBuilder

        action_log = ActionLog(actions)
        builder = SheddingObservationBuilder(words, config.seats.index(HUMAN), action_log)
        observation = builder.build_observation(
            lambda: self._record_transcript(config, builder, action_log)
        )
        return observation, tuple(action_log.actions)

    def get_advice(self, finding_code: str, evidence: Evidence) -> Advice:
        def play_example() -> BatchResult:
            return self.play_batch(
                evidence.simulation, range(evidence.example_game, evidence.example_game + 1)
            )

        return Adviser(self.cards, evidence, play_example).build_advice(finding_code)

    def find_passive_cards(self, used: Collection[str], endings: Collection[str]) -> set[str]:
        """The cards of a winning set take effect by being held, so they need not be played."""
        return {card.id for card in self.cards.cards if card.set_size and SPECIAL in endings}

    def _record_transcript(
        self, config: GameConfig, writer: TranscriptWriter, action_log: ActionLog | None
    ) -> Transcript:
        try:
            result = self.play_game(config, writer, action_log)
        except Exception as error:  # the transcript up to a crash is needed to debug it
            if isinstance(error, EndlessTurnError):
                text = f"With {writer.get_card_name(error.card)}, this turn goes on without end."
            else:
                text = f"The game crashes here ({describe_error(error)})."
            writer.append_line(None, text, ())
            return build_transcript(writer.lines, None)
        writer.write_result(result)
        return build_transcript(writer.lines, result)
