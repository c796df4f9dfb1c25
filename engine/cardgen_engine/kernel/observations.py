"""The information available to a human player.

The terminal and the play page display it, and add nothing. The field names of these dataclasses are
the JSON keys that the play page reads.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Final

from cardgen_engine.kernel.decisions import ActionLog, DecisionRequest, GamePaused
from cardgen_engine.kernel.transcript import (
    UNSEEN,
    Transcript,
    TranscriptLine,
    Words,
    capitalise_first,
)

# The layouts of a `ZoneView`.
HAND_LAYOUT: Final = "hand"
ROW_LAYOUT: Final = "row"
STACK_LAYOUT: Final = "stack"  # only the top card is visible
RUN_LAYOUT: Final = "run"  # each card covers half of the previous one

MAX_SNAPSHOTS: Final = 24


@dataclass(frozen=True)
class ZoneView:
    """A zone, as one seat sees it."""

    name: str
    cards: tuple[str, ...]  # ids, or UNSEEN; the top one last
    layout: str = ROW_LAYOUT
    owner: int | None = None  # from 1
    colour: str = ""  # the id of the only colour that it accepts


@dataclass(frozen=True)
class PlayerView:
    player: int  # from 1
    name: str
    notes: tuple[str, ...] = ()  # such as a score
    out: bool = False


@dataclass(frozen=True)
class TableView:
    players: tuple[PlayerView, ...]  # in seat order, ending with the viewer
    heaps: tuple[ZoneView, ...]
    notes: tuple[str, ...] = ()
    colour: str = ""  # the id of the colour to follow
    mover: int | None = None  # whose turn it is


@dataclass(frozen=True)
class TableSnapshot:
    """An intermediate table state between two decisions of the human player."""

    told: int  # the number of transcript lines at that point
    scene: TableView


@dataclass(frozen=True)
class OptionView:
    text: str
    card: str | None = None  # its id or UNSEEN, if the option is one card
    # An index into `TableView.heaps`: the card's zone, or the zone that is the option.
    heap: int | None = None
    place: int | None = None  # the card's index in that zone; None if any copy there is equivalent
    colour: str = ""
    declines: bool = False


@dataclass(frozen=True)
class Observation:
    """The state at a decision. At the end of the game it has an `ending` and no `prompt`."""

    lines: tuple[TranscriptLine, ...]  # the transcript so far
    moments: tuple[TableSnapshot, ...]
    scene: TableView
    prompt: str = ""
    about: str = ""  # the id of a card that the prompt names
    options: tuple[OptionView, ...] = ()
    ending: str = ""  # one of ENDINGS, or CRASH
    winners: tuple[int, ...] = ()  # from 1


class ObservationBuilder(ABC):
    """A mixin for an engine's transcript writer, which provides `lines`."""

    lines: list[TranscriptLine]

    def __init__(self, seat_index: int, action_log: ActionLog) -> None:
        self._seat_index, self._action_log = seat_index, action_log
        self._snapshots: deque[TableSnapshot] = deque(maxlen=MAX_SNAPSHOTS)

    def build_observation(self, play_game: Callable[[], Transcript]) -> Observation:
        """Run `play_game` until it ends or pauses at a decision of the human player."""
        try:
            transcript = play_game()
        except GamePaused as pause:
            view = self._build_table_view(self._seat_index + 1)
            request_parts = self._describe_request(pause.request, view)
            return Observation(tuple(self.lines), tuple(self._snapshots), view, *request_parts)
        state = transcript.lines, tuple(self._snapshots), self._build_table_view(None)
        return Observation(*state, ending=transcript.ending, winners=transcript.winners)

    def _record_snapshot(self, mover: int | None) -> None:
        if self._action_log.is_live:
            self._snapshots.append(TableSnapshot(len(self.lines), self._build_table_view(mover)))

    @abstractmethod
    def _build_table_view(self, mover: int | None) -> TableView: ...

    @abstractmethod
    def _describe_request(
        self, request: DecisionRequest, table_view: TableView
    ) -> tuple[str, str, tuple[OptionView, ...]]:
        """Return the `prompt`, `about` and `options` of the `Observation`."""


def describe_table(table_view: TableView, words: Words) -> Iterator[str]:
    viewer = table_view.players[-1].player

    def describe_zones(owner: int | None) -> Iterator[str]:
        for zone in table_view.heaps:
            if zone.owner == owner and zone.cards:
                cards = _describe_cards(zone, words, is_viewer_zone=owner == viewer)
                yield capitalise_first(
                    words.translate("{zone}: {cards}.", zone=zone.name, cards=cards)
                )

    yield from describe_zones(None)
    if table_view.colour:
        yield words.translate("The colour is {colour}.", colour=words.colours[table_view.colour])
    yield from table_view.notes
    for player in table_view.players:
        notes = words.language.join_items(player.notes)
        yield words.translate("{label}: {value}", label=player.name, value=notes).rstrip()
        yield from (f"  {line}" for line in describe_zones(player.player))


def _describe_cards(zone: ZoneView, words: Words, is_viewer_zone: bool) -> str:
    cards = zone.cards
    card_names = (
        words.format_cards(cards, len(cards)) if is_viewer_zone else words.format_cards(cards)
    )
    count = words.translate("{count:card}", count=len(cards))
    is_partial = card_names == count or UNSEEN in cards
    if zone.layout == STACK_LAYOUT and cards[-1] != UNSEEN and is_partial:
        return words.translate(
            "{cards}, with {card} on top", cards=count, card=words.format_cards(cards[-1:])
        )
    return card_names
