"""Sets up a scenario's position, plays its moves, and reports the resulting state."""

from cardgen_engine.kernel.result import GameResult
from cardgen_engine.kernel.scenario import Move, Position, ScenarioError
from cardgen_engine.kernel.spec import (
    COLOURED,
    FIELD,
    FIXTURE,
    HAND_KINDS,
    RELIC,
    REUSABLE,
    TRAP,
    WILD,
)
from cardgen_engine.shedding.battle_solitaire.grid import GridTable, can_place_on
from cardgen_engine.shedding.battle_solitaire.piles import PileSeat
from cardgen_engine.shedding.bots.script_reader import ScriptExhausted, ScriptReader
from cardgen_engine.shedding.bots.scripted import ScriptedPlayer
from cardgen_engine.shedding.options import GRID_SLOTS
from cardgen_engine.shedding.play import create_table, run_to_end
from cardgen_engine.shedding.rules import plays, roster
from cardgen_engine.shedding.scoring import compute_card_points
from cardgen_engine.shedding.state.cards import Card, CardSet
from cardgen_engine.shedding.state.seat import ELIMINATED, REMOVED, Seat, WaitingCard
from cardgen_engine.shedding.state.table import Table
from cardgen_engine.shedding.state.table_listener import TableListener


class ScenarioRunner:
    """Raises ScenarioError for a position or a move that the rules do not allow."""

    def __init__(
        self,
        cards: CardSet,
        position: Position,
        moves: tuple[Move, ...],
        seed: int,
        listener: TableListener,
    ) -> None:
        self.script, self.listener = ScriptReader(moves), listener
        player_count = max(len(position.hands), len(position.decks))
        players = [ScriptedPlayer(self.script, number) for number in range(player_count)]
        self.table = create_table(cards, list(players), seed, listener)
        for player in players:
            player.table = self.table
        self.next_player: int | None = 0
        self.result: GameResult | None = None
        _set_up_position(self.table, position)

    def run_script(self) -> None:
        try:
            self.result = run_to_end(self.table, self.listener, True, _start_game)
        except ScriptExhausted as exhausted:
            self.next_player = exhausted.player
            return
        self.next_player = None
        self.script.close_moves(game_over=True)
        if self.script.queue:
            raise ScenarioError(self.script.queue[0].index, "the game ended before this move")

    def get_state(self) -> dict[str, object]:
        """Return the values that a scenario can assert.

        Players count from 1, and piles are listed top first.
        """
        table, result = self.table, self.result
        seats = table.seats
        state: dict[str, object] = {
            "hands": [
                _get_card_ids(seat.hand if table.uses_matching else seat.hand[::-1])
                for seat in seats
            ],
            "hand_sizes": [seat.count_cards() for seat in seats],
            "turn": None if self.next_player is None else self.next_player + 1,
            "direction": "clockwise" if table.clockwise else "anticlockwise",
            "colour": table.colours[table.colour]
            if table.uses_matching and table.colour >= 0
            else None,
            "winners": [] if result is None else [winner + 1 for winner in result.winners],
            "removed": [s.number + 1 for s in seats if s.status in (REMOVED, ELIMINATED)],
            "ending": None if result is None else result.ending,
            "front": [_get_card_ids(list_front_cards(seat)) for seat in seats],
            "top": table.discards[-1].id if table.discards else None,
            "discards": _get_card_ids(table.discards[::-1]),
            "pile_size": len(table.pile),
            "field": None if table.field is None else table.field.id,
            "seating": [seat.number + 1 for seat in table.seating],
            "gone": _get_card_ids(table.removed_cards + table.benched),
            "scores": [0] * len(seats),
        }
        if result is not None:
            state["scores"] = result.scores or compute_card_points(
                table, result.ending, result.winners
            )
        if isinstance(table, GridTable):
            heights = zip(table.colours, map(len, table.top_stacks), strict=True)
            state["decks"] = [
                _get_card_ids(seat.turned + seat.deck[::-1]) for seat in table.pile_seats
            ]
            state["grid"] = [_get_card_ids(stack) for stack in table.grid]
            state["top_stacks"] = {colour: height for colour, height in heights if height}
        return state


def _get_card_ids(cards: list[Card]) -> list[str]:
    return [card.id for card in cards]


def list_front_cards(seat: Seat) -> list[Card]:
    cards = seat.relics + seat.claimed + [hold.card for hold in seat.waiting] + seat.front
    return cards + seat.reusables if isinstance(seat, PileSeat) else cards


def _start_game(table: Table) -> None:
    if table.active_count == 2:
        roster.bench_three_player_cards(table)


def _resolve_card_ids(
    table: Table, ids: tuple[str, ...], zone_name: str, kinds: tuple[str, ...]
) -> list[Card]:
    cards = []
    for card_id in ids:
        card = table.cards.by_id.get(card_id)
        if card is None:
            raise ScenarioError(
                -1, f"{card_id} has no effect and no colour, so it cannot be played"
            )
        if card.kind not in kinds or (card.returns and zone_name == "discards"):
            raise ScenarioError(
                -1, f"{card_id} is a {card.kind} card that cannot be in `{zone_name}`"
            )
        cards.append(card)
    return cards


def _set_up_position(table: Table, position: Position) -> None:
    table.pile.extend(_resolve_card_ids(table, position.pile[::-1], "pile", (*HAND_KINDS, TRAP)))
    table.discards.extend(_resolve_card_ids(table, position.discards[::-1], "discards", HAND_KINDS))
    table.fixtures.extend([card for card in table.cards.cards if card.kind == FIXTURE])
    table.field_deck = _resolve_card_ids(table, position.fields[::-1], "fields", (FIELD,))
    if table.field_deck:
        table.field = table.field_deck.pop()
    if table.discards:
        table.refresh_last_face()
        plays.set_card_to_match(table, table.discards[-1])
    if position.colour:
        plays.set_colour(table, table.colours.index(position.colour))
    for seat, ids in zip(table.seats, position.hands, strict=False):
        cards = _resolve_card_ids(
            table, ids if table.uses_matching else ids[::-1], "hands", (*HAND_KINDS, RELIC)
        )
        seat.hand = [card for card in cards if card.kind != RELIC]
        seat.relics = [card for card in cards if card.kind == RELIC]
    for seat, ids in zip(table.seats, position.front, strict=False):
        for card in _resolve_card_ids(table, ids, "front", (COLOURED, WILD, REUSABLE, RELIC, TRAP)):
            _put_in_front(table, seat, card)
    table.has_relics = any(seat.relics for seat in table.seats)
    for player in position.removed:
        table.seats[player - 1].status = REMOVED
        table.seats[player - 1].active = False
    if sum(seat.active for seat in table.seats) < 2:
        raise ScenarioError(-1, "at least two players must be in the game")
    table.link_seats()
    if isinstance(table, GridTable):
        _set_up_grid(table, position)


def _put_in_front(table: Table, seat: Seat, card: Card) -> None:
    verbs = {step.verb for step in card.spec.steps}
    if card.kind == RELIC:
        seat.relics.append(card)
    elif "claim" in verbs:
        seat.claimed.append(card)
    elif "hold_turn" in card.verbs:
        seat.waiting.append(WaitingCard(card, card.verbs["hold_turn"]["then"], seat.right))
    elif table.suppressor is None and "suppress" in verbs:
        table.suppressor = seat
        seat.front.insert(0, card)
    elif "stay" in verbs:
        seat.front.append(card)
    elif card.reusable and isinstance(seat, PileSeat):
        seat.reusables.append(card)
    else:
        raise ScenarioError(-1, f"{card.id} cannot lie in front of a player")


def _set_up_grid(table: GridTable, position: Position) -> None:
    for seat, ids in zip(table.pile_seats, position.decks, strict=False):
        seat.deck = _resolve_card_ids(table, ids[::-1], "decks", HAND_KINDS)
    if len(position.grid) > GRID_SLOTS:
        raise ScenarioError(-1, f"the grid has only {GRID_SLOTS} places")
    for stack, ids in zip(table.grid, position.grid, strict=False):
        for card in _resolve_card_ids(table, ids, "grid", (COLOURED,)):
            if card.number < 0 or not can_place_on(card, stack, len(stack)):
                raise ScenarioError(-1, f"{card.id} cannot be at that place in a grid stack")
            stack.append(card)
    for colour, height in position.top_stacks.items():
        cards = {card.number: card for card in table.cards.cards if card.spec.colour == colour}
        if height > len(table.top_stack_sequence) or any(
            n not in cards for n in table.top_stack_sequence[:height]
        ):
            raise ScenarioError(-1, f"a top stack of {colour} cannot have {height} cards")
        table.top_stacks[table.colours.index(colour)] = [
            cards[n] for n in table.top_stack_sequence[:height]
        ]
