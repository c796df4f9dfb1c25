"""Determinization for the search bot: rollouts of games that one seat cannot distinguish from the
real one.

Each rollout restarts the game with every hidden shuffle redone, so that no script variable can leak
the true state. It replays the same actions, and whenever a card becomes visible to the seat, that
card is assigned the identity that the seat really saw.
"""

from collections import deque
from typing import Any, Final, NamedTuple

from cardgen_engine.kernel.decisions import ActionLog, DecisionRequest
from cardgen_engine.kernel.errors import GameSignal
from cardgen_engine.kernel.pieces import Card, Zone
from cardgen_engine.kernel.random_source import RandomSource
from cardgen_engine.kernel.result import GameResult
from cardgen_engine.kernel.simulation import GameConfig
from cardgen_engine.scripted.information_set import (
    CardReference,
    InformationSetTracker,
    KnowledgeTracker,
    PieceReference,
    get_public_state,
)
from cardgen_engine.scripted.instance import ScriptInstance
from cardgen_engine.scripted.program import SCRIPT_EXCEPTIONS

MAX_ATTEMPTS: Final = 5  # consecutive failures under one constraint before a looser one is used
NEVER: Final = 1 << 60


class WorldConstraint(NamedTuple):
    """How closely a sampled world must match the real game."""

    resample_from_call: int  # from this call on, other seats' secret choices are resampled
    is_exact: bool  # scores, counters and `say` messages must match too
    # The fallback for a game whose course depends on hidden cards: replay the real game, and only
    # then shuffle the identities of the cards that the seat has not seen.
    shuffles_after_replay: bool = False


class Determinizer:
    def __init__(
        self, instance: ScriptInstance, config: GameConfig, actions: list[int], seat: int, seed: int
    ) -> None:
        self._instance, self._config, self._seed = instance, config, seed
        self._tracker = tracker = InformationSetTracker(actions, seat)
        tracker.replay_actions(instance, config)
        self.cost = len(tracker.decisions)
        calls = [
            step.call_number
            for step in tracker.decisions
            if step.is_secret and step.call_number != tracker.call_number
        ]
        exact_constraints = (
            WorldConstraint(call, True) for call in dict.fromkeys((*calls[:1], *calls[-1:], NEVER))
        )
        self._constraints = deque(
            (
                *exact_constraints,
                WorldConstraint(NEVER, False),
                WorldConstraint(NEVER, False, shuffles_after_replay=True),
            )
        )
        self._worlds: dict[int, tuple[WorldConstraint, int]] = {}
        self._attempt_count = 0

    def run_rollout(self, world: int, option: int) -> GameResult | None:
        if world in self._worlds:
            return self._attempt_rollout(*self._worlds[world], option)[1]
        failure_count = 0
        while True:
            self._attempt_count += 1
            self._worlds[world] = constraint, attempt = self._constraints[0], self._attempt_count
            is_consistent, result = self._attempt_rollout(constraint, attempt, option)
            if is_consistent or constraint.shuffles_after_replay:
                return result
            failure_count += 1
            if failure_count % MAX_ATTEMPTS == 0:
                self._constraints.popleft()

    def _attempt_rollout(
        self, constraint: WorldConstraint, attempt: int, option: int
    ) -> tuple[bool, GameResult | None]:
        rollout = _Rollout(
            self._tracker, constraint, RandomSource(self._seed << 10 | attempt), option
        )
        try:
            result = self._instance.play_game(
                self._config.seed, len(self._config.seats), rollout, rollout
            )
        except (*SCRIPT_EXCEPTIONS, _InconsistentWorld):
            result = None
        self.cost += rollout.request_count
        return rollout.has_reached_root, result


class _InconsistentWorld(GameSignal):
    """The seat could distinguish this world from the real game."""


class _Rollout(ActionLog, KnowledgeTracker):
    def __init__(
        self,
        tracker: InformationSetTracker,
        constraint: WorldConstraint,
        rng: RandomSource,
        option: int,
    ) -> None:
        KnowledgeTracker.__init__(self, tracker.seat)
        self._tracker, self._constraint, self._rng, self._option = tracker, constraint, rng, option
        self._sightings = {location: iter(cards) for location, cards in tracker.reveals.items()}
        # By the real card's serial, only where they differ.
        self._cards_by_identity: dict[int, Card] = {}
        self._identities_by_serial: dict[int, int] = {}
        self.request_count = 0
        self.has_reached_root = False

    def resolve_request(self, request: DecisionRequest) -> Any:
        self.request_count += 1
        if self.has_reached_root:
            return self._rng.pick_item(request.options)
        if self.request_count > len(self._tracker.decisions):
            return self._enter_root(request)
        step = self._tracker.decisions[self.request_count - 1]
        if step.seat != request.seat:
            raise _InconsistentWorld
        is_unrevealed = step.is_secret and step.call_number >= self._constraint.resample_from_call
        if step.seat != self.seat and (
            is_unrevealed or step.call_number == self._tracker.call_number
        ):
            return self._rng.pick_item(request.options)
        if step.is_by_index:
            return request.options[step.option_index]
        action = self._resolve_action(step.action)
        if (
            step.seat == self.seat
            or self._constraint.shuffles_after_replay
            or not _has_hidden_card(step.action)
        ):
            return action
        # Its index in a hand could reveal a hidden card, so pick any indistinguishable option.
        equivalents = [
            option
            for option in request.options
            if self._is_indistinguishable(option, action, step.action)
        ]
        return self._rng.pick_item(equivalents) if equivalents else action

    def on_shuffle(self, zone: Zone) -> None:
        super().on_shuffle(zone)
        if not (self._constraint.shuffles_after_replay or self.can_see(zone)):
            self._rng.shuffle(zone._cards)

    def on_reveal(self, card: Card, location: tuple[str, int]) -> None:
        real_serial = next(self._sightings.get(location, iter(())), None)
        if real_serial is None:
            raise _InconsistentWorld
        self._assign_identity(card, real_serial)

    def _enter_root(self, request: DecisionRequest) -> Any:
        tracker, table = self._tracker, self.table
        if (request.seat, request.prompt, request.get_labels()) != tracker.root_request:
            raise _InconsistentWorld
        if (
            self._constraint.is_exact
            and (self.messages, get_public_state(table)) != tracker.public_state
        ):
            raise _InconsistentWorld
        if self._constraint.shuffles_after_replay:
            unseen = [card for card in table._cards if card._serial not in self.known_serials]
            designs = sorted((card._design for card in unseen), key=lambda design: design.index)
            self._rng.shuffle(designs)
            for card, new_design in zip(unseen, designs, strict=True):
                card._design = new_design
        self.has_reached_root = True
        self.stop_listening()
        table._context.rng = self._rng
        return request.options[self._option]

    def _resolve_action(self, action: Any) -> Any:
        """Map a recorded `action` to this world's pieces.

        The result is used even if it is not an option here.
        """
        table = self.table
        if type(action) is CardReference:
            if action.is_known:
                return self._get_card_by_identity(action.serial)
            card = table._context.zones[action.zone_serial]._cards[action.card_index]
            if action.is_seen_later:
                self._assign_identity(card, action.serial)
            return card
        if type(action) is PieceReference:
            return (table._seats if action.is_player else table._context.zones)[action.serial]
        if type(action) is tuple:
            return tuple(map(self._resolve_action, action))
        return action

    def _is_indistinguishable(self, option: Any, action: Any, recorded: Any) -> bool:
        if type(recorded) is tuple:
            same_shape = type(option) is tuple and len(option) == len(recorded)
            return same_shape and all(
                map(self._is_indistinguishable, option, action, recorded, strict=False)
            )
        if type(recorded) is CardReference and recorded.is_hidden:
            return option in action._zone and option._serial not in self.known_serials
        return bool(option == action)

    def _get_card_by_identity(self, real_serial: int) -> Card:
        return self._cards_by_identity.get(real_serial) or self.table._cards[real_serial]

    def _assign_identity(self, card: Card, real_serial: int) -> None:
        """Swap designs between `card` and the card that has the identity `real_serial`."""
        other = self._get_card_by_identity(real_serial)
        if other is not card:
            previous_identity = self._identities_by_serial.get(card._serial, card._serial)
            card._design, other._design = other._design, card._design
            self._cards_by_identity[real_serial] = card
            self._cards_by_identity[previous_identity] = other
            self._identities_by_serial[card._serial] = real_serial
            self._identities_by_serial[other._serial] = previous_identity


def _has_hidden_card(action: Any) -> bool:
    if type(action) is tuple:
        return any(map(_has_hidden_card, action))
    return type(action) is CardReference and action.is_hidden
