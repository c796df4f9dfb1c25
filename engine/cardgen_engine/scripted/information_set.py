"""Replays a game up to a decision request, recording what one seat has seen and every seat's
actions.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from cardgen_engine.kernel.decisions import ActionLog, DecisionRequest, GamePaused
from cardgen_engine.kernel.options import PRIMITIVE_TYPES, iter_option_cards
from cardgen_engine.kernel.pieces import Card, GameEventListener, Seat, Zone
from cardgen_engine.kernel.simulation import GameConfig
from cardgen_engine.kernel.table import Table, TableEventListener
from cardgen_engine.scripted.determinism import NondeterminismError
from cardgen_engine.scripted.instance import ScriptInstance


@dataclass(slots=True)
class CardReference:
    serial: int
    zone_serial: int
    card_index: int
    is_known: bool
    is_seen_later: bool = False  # before its zone was next shuffled

    @property
    def is_hidden(self) -> bool:
        return not (self.is_known or self.is_seen_later)


class PieceReference(NamedTuple):
    is_player: bool  # otherwise a zone
    serial: int


class RecordedDecision(NamedTuple):
    seat: int
    call_number: int  # counts calls of `choose` and `choose_together`
    action: Any  # with a `CardReference` or a `PieceReference` for each piece
    option_index: int
    is_by_index: bool  # the action is a script-defined object, which no other game instance can use
    is_secret: bool  # another player's choice, with no card whose moves would reveal it


class KnowledgeTracker(TableEventListener):
    """Tracks which cards one seat knows."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.known_serials: set[int] = set()
        self.messages: list[str] = []

    def on_move(self, card: Card, source: Zone) -> None:
        if card._known_mask >> self.seat & 1 and card._serial not in self.known_serials:
            self.known_serials.add(card._serial)
            zone = card._zone
            self.on_reveal(card, (zone.name, zone.owner.number if zone.owner else 0))

    def on_show(self, card: Card, player: Seat) -> None:
        self.on_move(card, card._zone)

    def on_shuffle(self, zone: Zone) -> None:
        if not self.can_see(zone):
            self.known_serials.difference_update([card._serial for card in zone._cards])

    def on_say(self, text: str) -> None:
        self.messages.append(text)

    def on_reveal(self, card: Card, location: tuple[str, int]) -> None:
        """The seat has just seen `card`. `location` is its zone's name and owner."""

    def can_see(self, zone: Zone) -> bool:
        return bool(zone._visibility_mask >> self.seat & 1)

    def stop_listening(self) -> None:
        self.table._context.listener = GameEventListener()


def get_public_state(table: Table) -> object:
    return [(player.score, player.out, dict(player.counters)) for player in table._seats]


class InformationSetTracker(ActionLog, KnowledgeTracker):
    def __init__(self, actions: list[int], seat: int) -> None:
        ActionLog.__init__(self, actions)
        KnowledgeTracker.__init__(self, seat)
        self.decisions: list[RecordedDecision] = []
        self.reveals: dict[tuple[str, int], list[int]] = {}  # serials, in order
        self.call_number = 0
        self._is_simultaneous = False
        self._chosen_unseen: dict[int, list[CardReference]] = {}

    def replay_actions(self, instance: ScriptInstance, config: GameConfig) -> None:
        try:
            instance.play_game(config.seed, len(config.seats), self, self)
        except GamePaused as pause:
            request = pause.request
            self.root_request = request.seat, request.prompt, request.get_labels()
            self.public_state = self.messages, get_public_state(self.table)
            if request.seat == self.seat:
                return
        except IndexError:
            pass
        raise NondeterminismError

    def on_request(self, is_simultaneous: bool) -> None:
        self.call_number += 1
        self._is_simultaneous = is_simultaneous

    def resolve_request(self, request: DecisionRequest) -> Any:
        if len(request.options) > 1 and not self._pending_actions:
            raise GamePaused(request)
        option = super().resolve_request(request)
        index = self.actions[-1] if len(request.options) > 1 else 0
        is_by_index, cards = not _is_portable(option), list(iter_option_cards(option))
        has_unseen_card = is_by_index and any(
            card._serial not in self.known_serials for card in cards
        )
        is_simultaneous = self._is_simultaneous and (is_by_index or not cards)
        is_secret = request.seat != self.seat and (is_simultaneous or has_unseen_card)
        action = None if is_by_index else self._to_portable(option)
        self.decisions.append(
            RecordedDecision(request.seat, self.call_number, action, index, is_by_index, is_secret)
        )
        return option

    def on_shuffle(self, zone: Zone) -> None:
        super().on_shuffle(zone)
        for card in zone._cards if self._chosen_unseen else ():
            self._chosen_unseen.pop(card._serial, None)

    def on_reveal(self, card: Card, location: tuple[str, int]) -> None:
        self.reveals.setdefault(location, []).append(card._serial)
        for chosen in self._chosen_unseen.pop(card._serial, ()):
            chosen.is_seen_later = True

    def _to_portable(self, option: Any) -> Any:
        if type(option) is Card:
            zone, is_known = option._zone, option._serial in self.known_serials
            reference = CardReference(
                option._serial, zone._serial, zone._cards.index(option), is_known
            )
            if not is_known:
                self._chosen_unseen.setdefault(option._serial, []).append(reference)
            return reference
        if isinstance(option, Seat | Zone):
            return PieceReference(isinstance(option, Seat), option._serial)
        return tuple(map(self._to_portable, option)) if type(option) is tuple else option


def _is_portable(option: Any) -> bool:
    if type(option) is tuple:
        return all(map(_is_portable, option))
    return type(option) in PRIMITIVE_TYPES or isinstance(option, Card | Seat | Zone)
