"""Builds a human player's `Observation` of a shedding game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardgen_engine.kernel.decisions import ActionLog, DecisionRequest
from cardgen_engine.kernel.observations import (
    HAND_LAYOUT,
    ROW_LAYOUT,
    RUN_LAYOUT,
    STACK_LAYOUT,
    ObservationBuilder,
    OptionView,
    PlayerView,
    TableView,
    ZoneView,
)
from cardgen_engine.kernel.transcript import UNSEEN, Words
from cardgen_engine.shedding.battle_solitaire.grid import GridTable
from cardgen_engine.shedding.battle_solitaire.piles import PileSeat
from cardgen_engine.shedding.bots.delegating_player import DelegatingPlayer
from cardgen_engine.shedding.prompts import PromptFormatter, format_grid_slot
from cardgen_engine.shedding.scenario_runner import list_front_cards
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.cards import Card
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.seat import Seat
from cardgen_engine.shedding.state.view import View
from cardgen_engine.shedding.transcript import TranscriptWriter

# A Battle Solitaire turn has many moves, and each gets its own snapshot.
_GRID_MOVE_EVENTS = (Event.TO_GRID, Event.TO_TOP_STACK, Event.SHIFTED, Event.ATTACKED)
# These decisions name a design, or pick a card outside the hand, even if the player holds a copy.
_NOT_FROM_HAND = (decisions.TAKE, decisions.IMPERSONATE, decisions.DEMAND, decisions.CLAIM)


class SheddingObservationBuilder(TranscriptWriter, ObservationBuilder):
    def __init__(self, words: Words, viewer: int, action_log: ActionLog) -> None:
        TranscriptWriter.__init__(self, words, viewer)
        ObservationBuilder.__init__(self, viewer, action_log)

    def on_turn(self, seat: Seat, options: list[Card]) -> None:
        super().on_turn(seat, options)
        self._record_snapshot(self.table.last_mover.number + 1)

    def on_event(
        self,
        event: Event,
        seat: Seat | None = None,
        other: Seat | None = None,
        card: Card | None = None,
        amount: int = 0,
    ) -> None:
        super().on_event(event, seat, other, card, amount)
        if event in _GRID_MOVE_EVENTS:
            self._record_snapshot(self.table.last_mover.number + 1)

    def _describe_request(
        self, request: DecisionRequest, table_view: TableView
    ) -> tuple[str, str, tuple[OptionView, ...]]:
        decision = decisions.DecisionKind(request.prompt)
        player = self.table.seats[self._seat_index].player
        assert isinstance(player, DelegatingPlayer)
        formatter = PromptFormatter(self.table, player, decision, self._words)
        options = tuple(
            self._attach_zone(formatter.format_option(option), decision, table_view)
            for option in request.options
        )
        return formatter.format_prompt(), formatter.get_subject_id(), options

    def _attach_zone(
        self, option: OptionView, decision: decisions.DecisionKind, table_view: TableView
    ) -> OptionView:
        """Return `option` with the index of the zone that contains it, or that it represents."""
        zones = list(enumerate(table_view.heaps))
        if decision == decisions.TURN and option.declines:
            return replace(option, heap=0)
        if decision == decisions.GRID_SLOT:
            return replace(option, heap=next(n for n, zone in zones if zone.name == option.text))
        matching_zones = (
            n
            for n, zone in zones
            if zone.owner == self._seat_index + 1 and option.card in zone.cards
        )
        return (
            option
            if decision in _NOT_FROM_HAND
            else replace(option, heap=next(matching_zones, None))
        )

    def _build_table_view(self, mover: int | None) -> TableView:
        table = self.table
        start = table.seating.index(table.seats[self._seat_index]) + 1
        seats = table.seating[start:] + table.seating[:start]
        zones = (
            *self._iter_shared_zones(),
            *(zone for seat in seats for zone in self._iter_seat_zones(seat)),
        )
        colour = table.colours[table.colour] if table.uses_matching and table.colour >= 0 else ""
        return TableView(
            tuple(map(self._build_player_view, seats)),
            zones,
            tuple(self._iter_status_notes()),
            colour,
            mover,
        )

    def _iter_shared_zones(self) -> Iterator[ZoneView]:
        """The pile comes first, at index 0."""
        table, words = self.table, self._words
        yield ZoneView(words.translate("zone|pile"), (UNSEEN,) * len(table.pile), STACK_LAYOUT)
        if isinstance(table, GridTable):
            for colour, stack in zip(table.colours, table.top_stacks, strict=True):
                name = words.translate("{colour} top stack", colour=words.colours[colour])
                yield ZoneView(name, _hide_all_but_top(stack), STACK_LAYOUT, colour=colour)
            for slot, stack in enumerate(table.grid):
                yield ZoneView(format_grid_slot(words, slot), _get_card_ids(stack), RUN_LAYOUT)
        else:
            discards = table.discards + table.resolving * (table.field is None)
            if discards and table.field is not None and table.last_face is not None:
                discards[-1] = table.last_face  # under a field, the actual card may be face down
            yield ZoneView(
                words.translate("zone|discards"), _hide_all_but_top(discards), STACK_LAYOUT
            )
        if table_cards := [*([table.field] if table.field else []), *table.fixtures]:
            yield ZoneView(words.translate("zone|on the table"), _get_card_ids(table_cards))

    def _iter_seat_zones(self, seat: Seat) -> Iterator[ZoneView]:
        translate, owner = self._words.translate, seat.number + 1
        if isinstance(seat, PileSeat):
            yield ZoneView(translate("zone|deck"), (UNSEEN,) * len(seat.deck), STACK_LAYOUT, owner)
            if seat.turned:
                yield ZoneView(
                    translate("zone|turned up"), _get_card_ids(seat.turned), ROW_LAYOUT, owner
                )
            yield ZoneView(
                translate("zone|discards"), _hide_all_but_top(seat.hand), STACK_LAYOUT, owner
            )
        else:
            view = View(self.table, self.table.seats[self._seat_index])
            visible = (
                seat.hand if seat.number == self._seat_index else view.get_revealed(seat.number)
            )
            ids = _get_card_ids(
                sorted(visible, key=lambda card: (card.colour < 0, card.colour, card.index))
            )
            yield ZoneView(
                translate("zone|hand"),
                (UNSEEN,) * (seat.count_cards() - len(ids)) + ids,
                HAND_LAYOUT,
                owner,
            )
        if front := list_front_cards(seat):
            yield ZoneView(translate("zone|face up"), _get_card_ids(front), ROW_LAYOUT, owner)

    def _build_player_view(self, seat: Seat) -> PlayerView:
        words, is_out = self._words, not seat.is_in_game()
        is_viewer = seat.number == self._seat_index
        is_team_mate = not is_viewer and seat.team == self.table.seats[self._seat_index].team
        notes = [words.translate("team mate")] * is_team_mate
        notes += [words.translate("out of the game")] * is_out
        if isinstance(seat, PileSeat) and not is_out:
            notes.append(words.translate("{count:card}", count=seat.count_cards()))
        return PlayerView(
            seat.number + 1, words.format_player(seat.number + 1, is_viewer), tuple(notes), is_out
        )

    def _iter_status_notes(self) -> Iterator[str]:
        table, translate = self.table, self._words.translate
        if table.active_count > 2:
            yield translate(
                "Play goes clockwise." if table.clockwise else "Play goes anticlockwise."
            )
        if table.demand is not None:
            yield translate("The number {number} is demanded.", number=table.demand.number)
        if (draw_stack := table.draw_stack) is not None and draw_stack.victim is not None:
            seat = draw_stack.victim.number + 1
            yield translate(
                "Player {seat} faces a draw of {amount}.", seat=seat, amount=draw_stack.total
            )


def _get_card_ids(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(card.id for card in cards)


def _hide_all_but_top(cards: list[Card]) -> tuple[str, ...]:
    return (UNSEEN,) * (len(cards) - 1) + _get_card_ids(cards[-1:])
