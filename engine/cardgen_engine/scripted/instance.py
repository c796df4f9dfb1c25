"""One loaded instance of a game script, which plays any number of games."""

from collections.abc import Iterable
from typing import Any

from cardgen_engine.kernel.decisions import ActionLog, DecisionRequest
from cardgen_engine.kernel.errors import (
    GameScriptError,
    ScriptLocation,
    StepBudget,
    TurnLimitReached,
)
from cardgen_engine.kernel.pieces import Design, GameContext, describe_value
from cardgen_engine.kernel.random_source import RandomSource
from cardgen_engine.kernel.result import DESTROYED, OUT, STALLED, GameResult
from cardgen_engine.kernel.spec import MARKER, DeckSpec
from cardgen_engine.kernel.table import Player, Table, TableEventListener
from cardgen_engine.kernel.tracked_mapping import TrackedMapping, normalise_name
from cardgen_engine.scripted.program import Program


class ScriptInstance:
    table: Table  # of the latest game

    def __init__(self, program: Program, deck: DeckSpec, turn_limit: int) -> None:
        self.program, self._deck, self._turn_limit = program, deck, turn_limit
        self.fields_read: set[str] = set()
        self.rules_read: set[str] = set()
        self.stall_location: ScriptLocation | None = None
        self._designs = [
            Design(index, spec, text, self.fields_read)
            for index, (spec, text) in enumerate(zip(deck.cards, deck.texts, strict=True))
            if spec.kind != MARKER
        ]
        self._copies_by_player_count: dict[int, list[Design]] = {}
        self._step_budget, self._listener = StepBudget(), TableEventListener()
        self.loader, self.namespace = program.load_modules(
            self._step_budget, lambda text: self._listener.on_print(text)
        )

    def play_game(
        self, seed: int, player_count: int, action_log: ActionLog, listener: TableEventListener
    ) -> GameResult:
        self._listener = listener
        self._step_budget.reset()
        context = GameContext(RandomSource(2 * seed), listener, self._step_budget)
        rules = TrackedMapping("rule", "the deck", self._deck.rules, self.rules_read)
        self.table = table = Table(
            context,
            self._list_copies(player_count),
            player_count,
            rules,
            action_log,
            self._turn_limit,
        )
        listener.on_start(table)
        table.pile.shuffle()
        try:
            with self.loader.guard_execution():
                winners = _parse_winners(self.namespace["play"](table))
        except TurnLimitReached as stall:
            self.stall_location = self.program.locate_error(stall)
            return GameResult(STALLED, [], table._turn_count, [])
        scores = [player.score for player in table._seats]
        standing = scores if all(isinstance(score, int | float) for score in scores) else None
        return GameResult(OUT if winners else DESTROYED, winners, table._turn_count, [], standing)

    def describe_non_numeric_field(self) -> str:
        """Name a card that has text in a field that the script read and that is numeric on other
        cards.
        """
        texts = self._deck.texts
        numeric = {k for t in texts for k, v in t.fields.items() if type(v) in (int, float)}
        descriptions = (
            f", as {name} is {value!r} on the card '{text.name}'"
            for text in texts
            for name, value in text.fields.items()
            if isinstance(value, str)
            and name in numeric
            and normalise_name(name) in self.fields_read
        )
        return next(descriptions, "")

    def _list_copies(self, player_count: int) -> list[Design]:
        if player_count not in self._copies_by_player_count:
            self._copies_by_player_count[player_count] = [
                design
                for design in self._designs
                for _ in range(design.spec.count_copies(player_count))
            ]
        return self._copies_by_player_count[player_count]


def _parse_winners(returned: Any) -> list[int]:
    winners = list(returned) if isinstance(returned, Iterable) else [returned]
    if returned is None:
        return []
    for winner in winners:
        if type(winner) is not Player:
            raise GameScriptError(
                f"play must return the players who won, not {describe_value(winner)}"
            )
    return sorted({winner._serial for winner in winners})


class ScriptBot:
    """Calls the game script's `bot` function."""

    def __init__(self, instance: ScriptInstance, rng: RandomSource) -> None:
        self._instance, self._rng = instance, rng

    def choose(self, request: DecisionRequest) -> int:
        instance, options = self._instance, request.options
        table, context = instance.table, instance.table._context
        # The bot's rolls use a separate random source, as a replay from the action log does not
        # repeat them.
        saved = context.rng, context.listener
        context.rng, context.listener = self._rng, TableEventListener()
        try:
            player = table._seats[request.seat]
            option = instance.namespace["bot"](table, player, request.prompt, options.copy())
        finally:
            context.rng, context.listener = saved
        if option not in options:
            raise GameScriptError(
                f"bot gave {option!r}, which is not an option for {request.prompt!r}"
            )
        return options.index(option)
