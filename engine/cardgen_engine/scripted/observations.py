"""Builds a human player's observations in a scripted game."""

from typing import Any

from cardgen_engine.kernel.decisions import ActionLog, DecisionRequest
from cardgen_engine.kernel.observations import (
    HAND_LAYOUT,
    ROW_LAYOUT,
    STACK_LAYOUT,
    ObservationBuilder,
    OptionView,
    PlayerView,
    TableView,
    ZoneView,
)
from cardgen_engine.kernel.pieces import Card, Seat, Zone
from cardgen_engine.kernel.spec import DeckSpec
from cardgen_engine.kernel.table import Player
from cardgen_engine.kernel.transcript import Words
from cardgen_engine.scripted.transcript import ScriptTranscriptWriter, get_player_state

MAX_ROW_LENGTH = 30  # a zone with more cards is shown as a stack


class ScriptObservationBuilder(ScriptTranscriptWriter, ObservationBuilder):
    def __init__(self, words: Words, deck: DeckSpec, viewer: int, action_log: ActionLog) -> None:
        ScriptTranscriptWriter.__init__(self, words, deck, viewer)
        ObservationBuilder.__init__(self, viewer, action_log)
        self._active_player: int | None = None
        self._played_to: set[Zone] = set()

    def on_turn(self, player: Seat) -> None:
        super().on_turn(player)
        self._active_player = player.number

    def on_move(self, card: Card, source: Zone) -> None:
        is_play = self._player is not None
        super().on_move(card, source)
        if is_play:
            self._played_to.add(card._zone)
            self._record_snapshot(self._active_player)

    def _describe_request(
        self, request: DecisionRequest, table_view: TableView
    ) -> tuple[str, str, tuple[OptionView, ...]]:
        self.write_state_changes()
        options = tuple(map(self._build_option_view, request.options))
        return self._translator.translate_text(request.prompt), "", options

    def _build_option_view(self, option: Any) -> OptionView:
        text, zones = self.format_option(option, self._seat_index), self._list_displayed_zones()
        if type(option) is Card:
            zone = option._zone
            return OptionView(
                text,
                self.get_visible_id(option),
                zones.index(zone),
                self._list_in_display_order(zone).index(option),
            )
        zone_index = zones.index(option) if type(option) is Zone and option in zones else None
        return OptionView(text, heap=zone_index, declines=option is None)

    def _list_displayed_zones(self) -> list[Zone]:
        """An empty zone is displayed only if it is shared and cards have been played to it."""
        zones = self.table._context.zones
        latest = {zone.name: zone for zone in zones if zone in self._played_to and not zone.owner}
        return [zone for zone in zones if zone or latest.get(zone.name) is zone]

    def _build_table_view(self, mover: int | None) -> TableView:
        seats, next_seat = self.table._seats, self._seat_index + 1
        players = tuple(map(self._build_player_view, seats[next_seat:] + seats[:next_seat]))
        zones = tuple(map(self._build_zone_view, self._list_displayed_zones()))
        return TableView(players, zones, mover=mover)

    def _build_zone_view(self, zone: Zone) -> ZoneView:
        owner = zone.owner
        if isinstance(owner, Player) and zone is owner.hand:
            layout = HAND_LAYOUT
        elif zone._visibility_mask >> self._seat_index & 1 and len(zone) <= MAX_ROW_LENGTH:
            layout = STACK_LAYOUT if zone.name == self.table.discards.name else ROW_LAYOUT
        else:
            layout = STACK_LAYOUT
        cards = tuple(map(self.get_visible_id, self._list_in_display_order(zone)))
        return ZoneView(
            self._translator.translate_name(zone.name),
            cards,
            layout,
            owner.number if owner else None,
        )

    def _list_in_display_order(self, zone: Zone) -> list[Card]:
        """The viewer's hand is sorted by design."""
        if zone is self.table._seats[self._seat_index].hand:
            return sorted(zone._cards, key=lambda card: card._design.index)
        return zone._cards

    def _build_player_view(self, player: Player) -> PlayerView:
        words, values = self._words, get_player_state(player)
        is_out = values.pop("out")
        if not any(other.score for other in self.table._seats):
            del values["score"]
        notes = [self.format_counter(name, value) for name, value in values.items()]
        notes += [words.translate("out of the game")] * is_out
        name = words.format_player(player.number, is_viewer=player._serial == self._seat_index)
        return PlayerView(player.number, name, tuple(notes), is_out)
