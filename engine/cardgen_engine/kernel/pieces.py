"""Cards, zones, and which seats know each card."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, overload

from cardgen_engine.kernel.decisions import DecisionRequest
from cardgen_engine.kernel.errors import CHOICE_STEPS, GameScriptError, StepBudget
from cardgen_engine.kernel.random_source import RandomSource
from cardgen_engine.kernel.spec import NO_CLASS, CardSpec, CardText
from cardgen_engine.kernel.tracked_mapping import TrackedMapping


class Design:
    """The data that the copies of a card share.

    `fields_read` collects the names of the fields that a game reads.
    """

    def __init__(self, index: int, spec: CardSpec, text: CardText, fields_read: set[str]) -> None:
        self.index, self.spec, self.name, self.fields_read = index, spec, text.name, fields_read
        self.fields = TrackedMapping(
            "field", f"the card '{text.name}'", text.fields, fields_read, text.blanks
        )

    # A spreadsheet column is the fallback for a key that the card lacks.

    @cached_property
    def colour(self) -> str | None:
        return self.spec.colour or self._get_cell_text("colour", "color", "suit")

    @cached_property
    def number(self) -> int | None:
        return self.spec.number if self.spec.number >= 0 else self.fields.get("number")

    @cached_property
    def card_class(self) -> str:
        declared_class = self.spec.card_class
        return (declared_class == NO_CLASS and self._get_cell_text("class")) or declared_class

    def _get_cell_text(self, *names: str) -> str | None:
        return next((str(self.fields[name]).lower() for name in names if name in self.fields), None)


class Piece:
    """Hashes to its serial number, so that games are identical in every process."""

    _serial: int

    def __hash__(self) -> int:
        return self._serial


class Seat(Piece):
    """The part of `Player` that cards and zones depend on."""

    number: int


class Card(Piece):
    """One copy of a design."""

    def __init__(self, design: Design, serial: int, zone: Zone) -> None:
        self._design = design
        self._serial = serial
        self._zone = zone
        self._known_mask = 0  # a bit for each seat that knows this card

    @property
    def id(self) -> str:
        return self._design.spec.id

    @property
    def name(self) -> str:
        self._design.fields_read.add("name")
        return self._design.name

    @property
    def colour(self) -> str | None:
        return self._design.colour

    @property
    def number(self) -> int | None:
        return self._design.number

    @property
    def card_class(self) -> str:
        return self._design.card_class

    @property
    def pack(self) -> str:
        return self._design.spec.pack

    @property
    def fields(self) -> Mapping[str, Any]:
        return self._design.fields

    def show(self, player: Seat) -> None:
        """Let one player see it. They know it until it is shuffled."""
        if not isinstance(player, Seat):
            raise GameScriptError(f"show takes one player, not {describe_value(player)}")
        self._known_mask |= 1 << player._serial
        self._zone._context.listener.on_show(self, player)

    def __repr__(self) -> str:
        return self.name


class Zone(Piece, Sequence[Card]):
    """Cards in order, the top one last."""

    def __init__(
        self, context: GameContext, name: str, owner: Seat | None, visibility_mask: int
    ) -> None:
        self.name = name
        self.owner = owner
        self._context = context
        self._visibility_mask = visibility_mask  # a bit for each seat that can see this zone
        self._cards: list[Card] = []
        self._serial = len(context.zones)
        context.zones.append(self)

    def add(self, card: Card) -> None:
        """Move `card` from its current zone to the top of this one."""
        if type(card) is not Card:
            raise GameScriptError(
                f"only one card can be added or played, not {describe_value(card)}"
            )
        source = card._zone
        if source._cards[-1] is card:
            source._cards.pop()
        else:
            source._cards.remove(card)
        self._cards.append(card)
        card._zone = self
        card._known_mask |= self._visibility_mask
        self._context.listener.on_move(card, source)

    def deal(self, zone: Zone, count: int = 1) -> list[Card]:
        """Move up to `count` cards from the top of this zone to `zone`, and return them."""
        if type(zone) is not Zone:
            raise GameScriptError(
                f"deal to a zone, such as player.hand, not to {describe_value(zone)}"
            )
        if not isinstance(count, int | float) or count < 0 or count % 1:
            raise GameScriptError(f"deal a whole number of cards, 0 or more, not {count!r}")
        cards = self._cards[: -int(count) - 1 : -1]
        for card in cards:
            zone.add(card)
        self._context.listener.on_deal(len(cards))
        return cards

    def shuffle(self) -> None:
        """Afterwards only the seats that can see the zone know its cards."""
        context = self._context
        context.step_budget.remaining_steps -= CHOICE_STEPS
        context.rng.shuffle(self._cards)
        context.listener.on_shuffle(self)
        for card in self._cards:
            card._known_mask = self._visibility_mask

    def __len__(self) -> int:
        return len(self._cards)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        try:
            return self._cards[index]
        except IndexError:
            size = len(self._cards) or "none"
            raise IndexError(f"{self!r} has no card at [{index}], as it holds {size}") from None

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards.copy())  # a copy, so that a loop may move the cards

    def __reversed__(self) -> Iterator[Card]:
        return iter(self._cards[::-1])

    def __contains__(self, card: object) -> bool:
        return type(card) is Card and card._zone is self

    def __add__(self, others: Iterable[Any]) -> list[Any]:
        return [*self._cards, *others]

    def __radd__(self, others: Iterable[Any]) -> list[Any]:
        return [*others, *self._cards]

    def __repr__(self) -> str:
        return f"{self.owner!r}'s {self.name}" if self.owner else f"the {self.name}"


class GameEventListener:
    """Receives every event, including those of hidden cards.

    The defaults do nothing, and no rule depends on a listener.
    """

    def on_turn(self, player: Seat) -> None: ...

    def on_move(self, card: Card, source: Zone) -> None: ...

    def on_deal(self, card_count: int) -> None:
        """Called after `on_move` for each of the cards."""

    def on_play(self, player: Seat, card: Card) -> None:
        """Called before `on_move` for `card`."""

    def on_shuffle(self, zone: Zone) -> None:
        """Called after the cards are reordered, and before their `_known_mask` is reset."""

    def on_show(self, card: Card, player: Seat) -> None: ...

    def on_request(self, is_simultaneous: bool) -> None:
        """Called before one decision, or before a set of simultaneous secret decisions."""

    def on_choice(self, request: DecisionRequest, option: Any, is_secret: bool) -> None: ...

    def on_roll(self, sides: int, number: int) -> None: ...

    def on_say(self, text: str) -> None: ...

    def on_print(self, text: str) -> None:
        """The game script called `print`."""

    def on_record(self, name: str, number: float) -> None: ...


class GameContext:
    """The state that the pieces of one game share."""

    def __init__(
        self, rng: RandomSource, listener: GameEventListener, step_budget: StepBudget
    ) -> None:
        self.rng, self.listener, self.step_budget = rng, listener, step_budget
        self.zones: list[Zone] = []


def describe_value(value: object) -> str:
    if value is None or isinstance(value, str | int | float):
        return repr(value)
    return "a player" if isinstance(value, Seat) else f"a {type(value).__name__.lower()}"
