"""The deal and the main loop of Battle Solitaire."""

from typing import TYPE_CHECKING, Final

from cardgen_engine.shedding.battle_solitaire.turn import Turn, lay_face_up
from cardgen_engine.shedding.rules import dealing, going_out, pile, stack, turns
from cardgen_engine.shedding.state import decisions
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.invariants import check_between_turns

if TYPE_CHECKING:
    from cardgen_engine.shedding.battle_solitaire.grid import GridTable
    from cardgen_engine.shedding.battle_solitaire.piles import PileSeat
    from cardgen_engine.shedding.state.seat import Seat

STALEMATE_ROUNDS: Final = 3


def deal_game(table: GridTable) -> None:
    dealing.shuffle_pile(table)
    for grid_stack in table.grid:
        card = dealing.turn_up_card(table, lambda card: card.number >= 0)
        if card is not None:
            grid_stack.append(card)
    for seat in table.pile_seats:
        seat.deck = dealing.deal_hand(table)
    if table.rules.settled_grid:
        while _make_opening_move(table):
            pass
    dealing.add_traps(table)


def _make_opening_move(table: GridTable) -> bool:
    """Make one move that would otherwise be free for the first player.

    Return False if there is none.
    """
    for grid_stack in table.grid:
        if grid_stack and table.fits_top_stack(grid_stack[-1]):
            top_card = grid_stack.pop()
            table.top_stacks[top_card.colour].append(top_card)
            return True
    for shift in table.list_shifts([]):
        if shift.card_count == len(table.grid[shift.source]):
            table.grid[shift.target] += table.grid[shift.source]
            table.grid[shift.source] = []
            return True
    for grid_stack in table.grid:
        card = None if grid_stack else dealing.turn_up_card(table, lambda card: card.number >= 0)
        if card is not None:
            grid_stack.append(card)
            return True
    return False


def run_game_loop(table: GridTable) -> None:
    while True:
        if table.expected_counts:
            check_between_turns(table)
        seat = table.cursor = table.get_next_seat(table.cursor)
        _penalise_missed_move(table, table.pile_seats[seat.number])
        first_turn = table.turns + 1
        mover = turns.open_turn(table, seat)
        if mover is not None and going_out.fire_turn_triggers(table, mover):
            mover.player.confirm(decisions.BEGIN)
            Turn(table, table.pile_seats[mover.number]).play_turn()
            stack.resolve_stacks(table)
            going_out.resolve_hand_checks(table, first_turn)
            _break_stalemate(table, mover, first_turn)


def _penalise_missed_move(table: GridTable, seat: PileSeat) -> None:
    """The player who missed a compulsory move takes the top card of the next player's deck."""
    offender = table.offender
    table.offender = None
    if offender is not None and offender is not seat and offender.active:
        seat.refill_deck()
        if seat.deck:
            card = seat.deck.pop()
            table.listener.on_event(Event.PENALISED, offender, seat, card)
            lay_face_up(table, offender, card, offender.hand)


def _break_stalemate(table: GridTable, mover: Seat, first_turn: int) -> None:
    """Attacks return cards to players, so with `grid_attacks` only a move to a top stack counts as
    progress.
    """
    progress = table.last_progress_turn if table.rules.grid_attacks else table.last_play_turn
    if progress >= first_turn:
        table.idle_turns = [0] * len(table.seats)
        return
    table.idle_turns[mover.number] += 1
    rounds = min(table.idle_turns[seat.number] for seat in table.seats if seat.active)
    if not table.rules.stalemate or rounds < STALEMATE_ROUNDS:
        return
    heights = [len(stack) for stack in table.grid]
    slot = heights.index(max(heights))
    table.pile[:0] = table.grid[slot]
    table.grid[slot] = []
    pile.reinsert_traps(table, [])
    table.idle_turns = [0] * len(table.seats)
    table.listener.on_event(Event.STALEMATE, None, None, None, slot + 1)
