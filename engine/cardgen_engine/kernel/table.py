"""`Table` and `Player`: the API that a game script is written against."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import isfinite
from typing import Any, Final

from cardgen_engine.kernel.decisions import ActionLog
from cardgen_engine.kernel.errors import (
    CHOICE_STEPS,
    GameScriptError,
    TurnLimitReached,
    require_valid_text,
)
from cardgen_engine.kernel.options import TableDecisionRequest
from cardgen_engine.kernel.pieces import (
    Card,
    Design,
    GameContext,
    GameEventListener,
    Seat,
    Zone,
    describe_value,
)

VISIBILITIES: Final = ("all", "owner", "nobody")


class Counters(dict[str, Any]):
    def __missing__(self, name: str) -> int:
        return 0


class Player(Seat):
    def __init__(self, table: Table, seat: int) -> None:
        self._table = table
        self._serial = seat
        self.number = seat + 1
        self._hand = table.zone("hand", self, "owner")
        self.score: Any = 0
        self.counters = Counters()
        self.out = False

    @property
    def hand(self) -> Zone:
        return self._hand

    @hand.setter
    def hand(self, zone: Zone) -> None:
        """Take ownership of `zone`, as when hands are passed round."""
        if type(zone) is not Zone:
            raise GameScriptError("a hand is a zone, not a list; move its cards with add or deal")
        self._hand, zone.owner, zone._visibility_mask = zone, self, 1 << self._serial
        for card in zone:
            card.show(self)

    def choose[T](self, prompt: str, options: Iterable[T]) -> T:
        table = self._table
        request = table._create_request(self, prompt, options)
        listener = table._context.listener
        listener.on_request(False)
        option: T = table._action_log.resolve_request(request)
        listener.on_choice(request, option, False)
        return option

    def play(self, card: Card, zone: Zone) -> None:
        """Move `card` to `zone`, and count it as used by this player."""
        if type(card) is not Card or type(zone) is not Zone:
            raise GameScriptError(
                f"play takes a card and a zone, not {describe_value(card)} and "
                f"{describe_value(zone)}"
            )
        self._table._context.listener.on_play(self, card)
        zone.add(card)

    def __repr__(self) -> str:
        return f"Player {self.number}"


class Table:
    def __init__(
        self,
        context: GameContext,
        copies: Sequence[Design],
        player_count: int,
        rules: Mapping[str, Any],
        action_log: ActionLog,
        turn_limit: int,
    ) -> None:
        self._context, self._action_log, self._turn_limit = context, action_log, turn_limit
        self._turn_count = 0
        self._player_count = player_count
        self.rules = rules
        self.pile = pile = self.zone("pile", seen_by="nobody")
        self.discards = self.zone("discards")
        self._seats = tuple(Player(self, seat) for seat in range(player_count))
        self.players = list(self._seats)  # the game script may reorder this list
        self._cards = [Card(design, serial, pile) for serial, design in enumerate(copies)]
        pile._cards = self._cards.copy()

    def zone(self, name: str, owner: Player | None = None, seen_by: str = "all") -> Zone:
        """A new empty zone. `seen_by` is all, owner or nobody."""
        if owner is not None and type(owner) is not Player:
            raise GameScriptError(f"a zone's owner is a player, not {describe_value(owner)}")
        if seen_by not in VISIBILITIES:
            raise GameScriptError(f"seen_by is 'all', 'owner' or 'nobody', not {seen_by!r}")
        visibility_mask = (1 << self._player_count) - 1 if seen_by == "all" else 0
        if seen_by == "owner":
            if owner is None:
                raise GameScriptError("a zone that its owner sees needs one, as in owner=player")
            visibility_mask = 1 << owner._serial
        return Zone(self._context, str(name), owner, visibility_mask)

    def turns(self) -> Iterator[Player]:
        """Yield each player in turn, repeatedly, until all are out."""
        while not all(player.out for player in self.players):
            for player in tuple(self.players):
                if not player.out:
                    self.turn(player)
                    yield player

    def turn(self, player: Player) -> None:
        """Begin one turn. At the turn limit, the game ends as stalled."""
        if type(player) is not Player:
            raise GameScriptError(f"a turn belongs to a player, not to {describe_value(player)}")
        if self._turn_count >= self._turn_limit:
            raise TurnLimitReached
        self._turn_count += 1
        self._context.step_budget.reset()
        self._context.listener.on_turn(player)

    def choose_together[T](
        self, prompt: str, options: Mapping[Player, Iterable[T]]
    ) -> dict[Player, T]:
        """Simultaneous secret choices."""
        if not isinstance(options, Mapping) or any(type(key) is not Player for key in options):
            raise GameScriptError("choose_together takes a dictionary of each player's options")
        requests = {
            player: self._create_request(player, prompt, player_options)
            for player, player_options in options.items()
        }
        listener = self._context.listener
        listener.on_request(True)
        chosen = {
            player: self._action_log.resolve_request(request)
            for player, request in requests.items()
        }
        for player, request in requests.items():
            listener.on_choice(request, chosen[player], True)
        return chosen

    def roll(self, sides: int) -> int:
        """Roll a public die, with values from 1 to `sides`."""
        if not isinstance(sides, int | float) or sides < 1 or sides % 1:
            raise GameScriptError(f"a die has a whole number of sides, 1 or more, not {sides!r}")
        number = self._context.rng.draw_below(int(sides)) + 1
        self._context.listener.on_roll(int(sides), number)
        return number

    def say(self, text: str) -> None:
        """Add a public line to the transcript."""
        self._context.listener.on_say(str(text))

    def record(self, name: str, number: float) -> None:
        """Record a custom measure of this game, for the playtest report."""
        if not isinstance(number, int | float) or not isfinite(number) or abs(number) > 1e15:
            raise GameScriptError(f"record takes a name and a number, not {describe_value(number)}")
        self._context.listener.on_record(require_valid_text(str(name)), number)

    def leaders(self) -> list[Player]:
        best_score = max(player.score for player in self._seats)
        return [player for player in self._seats if player.score == best_score]

    def _create_request(
        self, player: Player, prompt: str, options: Iterable[Any]
    ) -> TableDecisionRequest:
        if type(prompt) is not str:
            raise GameScriptError(
                f"a choice begins with its prompt, as text, not {describe_value(prompt)}"
            )
        option_list = options._cards.copy() if type(options) is Zone else list(options)
        if not option_list:
            raise GameScriptError(
                f"{player!r} has no options for {prompt!r}; ask only when there is one, "
                "or offer None as well"
            )
        self._context.step_budget.remaining_steps -= CHOICE_STEPS
        return TableDecisionRequest(player._serial, prompt, option_list, self._player_count)


class TableEventListener(GameEventListener):
    """A listener that also receives the table, before the pile is shuffled."""

    table: Table

    def on_start(self, table: Table) -> None:
        self.table = table
