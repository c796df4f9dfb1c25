"""A player that follows a scenario.

Where the script is silent it declines, or takes the first option.
"""

from typing import TYPE_CHECKING, Any, Final

from cardgen_engine.kernel.scenario import ScenarioError
from cardgen_engine.kernel.spec import COLOURED, WILD
from cardgen_engine.shedding.bots.script_reader import PendingMove, ScriptExhausted, ScriptReader
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.decisions import DecisionKind
from cardgen_engine.shedding.state.player import Player

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.player import Shift
    from cardgen_engine.shedding.state.table import Table

_CARD_LIST_DECISIONS: Final = (decisions.DISCARD, decisions.RUN, decisions.FACE_DOWN)
_CARD_NAME_DECISIONS: Final = (
    decisions.IMPERSONATE,
    decisions.DEMAND,
    decisions.CLAIM,
    decisions.TAKE,
)
_PLAY_DECISIONS: Final = (decisions.PLAY_DRAWN, decisions.PLAY_ANOTHER)
_PLAY_MODIFIER_VERBS: Final = {"double_amount", "repeat_turn"}
_OPTION_KEYWORDS: Final = {
    decisions.RELICS: "relics",
    decisions.SELL: "sell",
    decisions.EXTRA_TURN: "extra-turn",
    decisions.TRADE: "trade",
    decisions.OVERLOOK: "overlook",
    decisions.SEARCH_DISCARDS: "search-discards",
    decisions.SEARCH_PILE: "search-pile",
}


class ScriptedPlayer(Player):
    """Unlike a bot, it has access to the table, because the script's author knows every card."""

    table: Table

    def __init__(self, script: ScriptReader, number: int) -> None:
        self.script = script
        self.player_index = number

    def _get_next_free_move(self) -> PendingMove:
        self.script.close_moves()
        if not self.script.queue:
            raise ScriptExhausted(self.player_index)
        upcoming = self.script.queue[0]
        if not upcoming.has_action:
            raise ScenarioError(upcoming.index, "nothing asked for this choice")
        if upcoming.player != self.player_index:
            reason = f"it is player {self.player_index + 1}'s turn"
            card = self.table.cards.by_id.get(upcoming.move.play or upcoming.move.use)
            if card is not None and card.counter_level:
                upcoming.rejections.append(f"{card.id} has nothing here that it may counter")
            raise ScenarioError(upcoming.index, "; ".join([*upcoming.rejections[:1], reason]))
        return upcoming

    def _defer_relic_use(self) -> None:
        """Move the use of a relic that modifies a play after that play.

        A script may list it first, like other relics.
        """
        queue = self.script.queue
        if (
            len(queue) > 1
            and queue[0].player == queue[1].player == self.player_index
            and queue[1].has_action
        ):
            relics = self.table.seats[self.player_index].relics
            if any(
                r.id == queue[0].move.use and r.verbs.keys() & _PLAY_MODIFIER_VERBS for r in relics
            ):
                queue[0], queue[1] = queue[1], queue[0]

    def _make_illegal_move_error(self, upcoming: PendingMove, options: list[Card]) -> ScenarioError:
        move, held = upcoming.move, self.table.seats[self.player_index].get_cards()
        if move.challenge:
            reason = "there is nothing to challenge"
        elif move.shift:
            reason = "the grid does not allow that move"
        elif move.use:
            reason = f"{move.use} cannot be used now"
        elif all(card.id != move.play for card in held):
            reason = f"player {self.player_index + 1} does not hold {move.play}"
        else:
            legal = ", ".join(dict.fromkeys(card.id for card in options)) or "none"
            reason = f"{move.play} cannot be played now; the cards that can: {legal}"
        return ScenarioError(upcoming.index, reason)

    def _start_move(self, card: Card) -> Card:
        pending = self.script.start_next_move()
        if card.pure_only or (card.only_picks_colour and not card.no_pure):
            pending.pure = False  # it can only be played pure
        return card

    def take_turn(self, options: list[Card]) -> Card | None:
        self._defer_relic_use()
        upcoming = self._get_next_free_move()
        if upcoming.move.draw:
            self.script.start_next_move()
            return None
        for card in options:
            if card.id == upcoming.move.play:
                return self._start_move(card)
        raise self._make_illegal_move_error(upcoming, options)

    def pick_optional_card(
        self,
        decision: DecisionKind,
        options: list[Card],
        subject: Card | None = None,
        other: int = -1,
    ) -> Card | None:
        if decision in _CARD_LIST_DECISIONS:
            ids = [card.id for card in options]
            pending = self.script.find_move(
                self.player_index, lambda c: bool(c.cards) and c.cards[0] in ids
            )
            return None if pending is None else options[ids.index(pending.cards.pop(0))]
        if decision == decisions.STACK:
            self._defer_relic_use()
        upcoming = self.script.peek_move(self.player_index)
        chosen = (
            None
            if upcoming is None
            else self._find_scripted_card(upcoming, decision, options, other)
        )
        if chosen is not None:
            if decision == decisions.USE:
                self.script.close_moves()
            return self._start_move(chosen)
        if decision == decisions.STACK and upcoming is not None and subject is not None:
            self._decline_stack(upcoming, options, subject)
        if decision == decisions.GUARD_GIVEN or (
            decision == decisions.GIVE_GUARD and self._should_give_guard(options[0])
        ):
            return options[0]
        return None

    def _decline_stack(self, upcoming: PendingMove, options: list[Card], last: Card) -> None:
        move = upcoming.move
        if move.draw:
            self.script.start_next_move()
        elif move.challenge:
            upcoming.rejections.append(f"{last.id} cannot be challenged here")
        elif move.play or move.use:
            legal = ", ".join(dict.fromkeys(card.id for card in options)) or "none"
            rejection = f"{move.play or move.use} cannot answer {last.id}"
            upcoming.rejections.append(f"{rejection} (the cards that can: {legal})")

    def _find_scripted_card(
        self, upcoming: PendingMove, decision: DecisionKind, cards: list[Card], other: int
    ) -> Card | None:
        if upcoming.pure and decision not in _PLAY_DECISIONS:
            return None
        if decision in (decisions.REPEAT_TURN, decisions.REPEAT_DRAW):
            if upcoming.targets not in ([], [other]) or upcoming.move.use != cards[0].id:
                return None
            upcoming.targets = []
        for card in cards:
            played = decision in _PLAY_DECISIONS or card.kind in (COLOURED, WILD)
            if card.id == (upcoming.move.play if played else upcoming.move.use):
                return card
        return None

    def _should_give_guard(self, guard: Card) -> bool:
        if self.script.consume_option(self.player_index, "gift"):
            return True
        pending = self.script.find_move(
            self.player_index, lambda c: "sell" in c.options or guard.id in c.cards
        )
        if pending is not None and guard.id in pending.cards:
            pending.cards.remove(guard.id)
        return pending is not None

    def pick_card(self, decision: DecisionKind, options: list[Card]) -> Card:
        ids = [card.id for card in options]
        named = (
            self.script.find_move(self.player_index, lambda c: bool(c.name))
            if decision in _CARD_NAME_DECISIONS
            else None
        )
        if named is not None:
            name, named.name = named.name, ""
            return options[_find_option_index(name, ids, named)]
        if decision == decisions.CLAIM:
            return self._pick_claim(options)
        pending = self.script.find_move(self.player_index, lambda c: bool(c.cards))
        if pending is None:
            return options[0]
        if decision == decisions.POOL:  # the engine requests each kind of card in a fixed order
            pending.cards.sort(key=lambda card_id: card_id not in ids)
            if pending.cards[0] not in ids:
                return options[0]
        return options[_find_option_index(pending.cards.pop(0), ids, pending)]

    def _pick_claim(self, options: list[Card]) -> Card:
        pending = self.script.find_move(self.player_index, lambda c: c.number is not None)
        if pending is None:
            return options[0]
        number, pending.number = pending.number, None
        for card in options:
            if card.number == number and pending.colour in ("", card.spec.colour):
                return card
        raise ScenarioError(pending.index, "no card of that number and colour would fit")

    def pick_colour(self, decision: DecisionKind, options: list[int]) -> int:
        colours = list(self.table.colours)
        pending = (
            None
            if decision == decisions.COLOUR
            else self.script.find_move(self.player_index, lambda c: bool(c.name))
        )
        if pending is not None:
            name, pending.name = pending.name, ""
            if (
                decision == decisions.GUESS
                and name not in colours
                and name not in self.table.cards.by_id
            ):
                return -1
            return _find_option_index(name, colours, pending)
        if decision != decisions.NAME_COLOUR:
            pending = self.script.find_move(self.player_index, lambda c: bool(c.colour))
        if pending is None:
            return options[0]
        colour, pending.colour = pending.colour, ""
        return _find_option_index(colour, colours, pending)

    def pick_number(self, decision: DecisionKind, options: list[int]) -> int:
        if decision == decisions.GRID_SLOT:
            pending = self.script.find_move(self.player_index, lambda c: c.slot is not None)
            if pending is None:
                return options[0]
            slot, pending.slot = pending.slot, None
            return options[_find_option_index(str(slot), [str(n + 1) for n in options], pending)]
        pending = self.script.find_move(self.player_index, lambda c: c.number is not None)
        if pending is None:
            return options[0]
        number, pending.number = pending.number, None
        return options[_find_option_index(str(number), [str(n) for n in options], pending)]

    def pick_branch(self, subject: Card, branches: list[Any], values: list[float]) -> int:
        return self.pick_number(decisions.BRANCH, list(range(1, len(values) + 1))) - 1

    def pick_player(self, decision: DecisionKind, options: list[int]) -> int:
        pending = self.script.find_move(self.player_index, lambda c: bool(c.targets))
        if pending is None:
            return options[0]
        if decision == decisions.SWAP_FIRST and len(pending.targets) == 1:
            pending.targets.insert(0, self.player_index)
        names = [f"player {player + 1}" for player in options]
        return options[_find_option_index(f"player {pending.targets.pop(0) + 1}", names, pending)]

    def pick_shift(self, options: list[Shift]) -> Shift | None:
        upcoming = self.script.peek_move(self.player_index)
        for shift in options if upcoming is not None else []:
            slots = (shift.source + 1, shift.target + 1)
            if (
                upcoming
                and upcoming.move.shift == slots
                and upcoming.number in (None, shift.card_count)
            ):
                self.script.start_next_move().number = None
                return shift
        return None

    def confirm(self, decision: DecisionKind, subject: Card | None = None, other: int = -1) -> bool:
        script = self.script
        if decision == decisions.PURE:
            pending = script.find_move(self.player_index, lambda c: c.pure)
            if pending is not None:
                pending.pure = False
            return pending is not None
        if decision == decisions.CHALLENGE or decision == decisions.DOUBT:
            upcoming = script.peek_move(self.player_index)
            return (
                upcoming is not None and upcoming.move.challenge and bool(script.start_next_move())
            )
        if decision == decisions.CALL:
            return not script.consume_option(self.player_index, "forget-call")
        if decision == decisions.SLAP:
            return self._should_slap()
        if decision == decisions.BEGIN:
            script.close_moves()
            if not script.queue:
                raise ScriptExhausted(self.player_index)
            script.consume_option(self.player_index, "begin")
        elif decision == decisions.TURN_UP:
            self.take_turn([])
        elif decision in _OPTION_KEYWORDS:
            return script.consume_option(
                self.player_index, _OPTION_KEYWORDS[decision]
            ) or self._should_search(decision)
        return True

    def _should_slap(self) -> bool:
        if self.script.consume_option(self.player_index, "slap"):
            return True
        if self.script.consume_option(self.player_index, "still"):
            return False
        return self.table.rng.draw_bool(self.table.cards.habits.false_slap)

    def _should_search(self, decision: DecisionKind) -> bool:
        """A move that names a card in the pile or the discards implies a search of that zone."""
        if decision != decisions.SEARCH_PILE and decision != decisions.SEARCH_DISCARDS:
            return False
        zone = self.table.pile if decision == decisions.SEARCH_PILE else self.table.discards
        ids = {card.id for card in zone}
        pending = self.script.find_move(
            self.player_index, lambda c: bool(ids & {c.name, *c.cards[:1]})
        )
        return pending is not None and "search-discards" not in pending.options

    def get_reaction_time(self) -> float:
        if self.script.consume_option(self.player_index, "quick"):
            return -1.0
        if self.script.consume_option(self.player_index, "slow"):
            return 2.0
        time: float = self.table.rng.random()
        return time


def _find_option_index(requested: str, options: list[str], pending: PendingMove) -> int:
    if requested not in options:
        legal = ", ".join(dict.fromkeys(options))
        raise ScenarioError(
            pending.index, f"{requested} cannot be chosen here; the options: {legal}"
        )
    return options.index(requested)
