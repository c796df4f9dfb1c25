"""The shared state of Battle Solitaire: the battle grid and the top stacks."""

from typing import TYPE_CHECKING

from cardgen_engine.shedding.options import GRID_SLOTS
from cardgen_engine.shedding.state.player import Shift
from cardgen_engine.shedding.state.table import Table, TrapHook

if TYPE_CHECKING:
    from cardgen_engine.kernel.random_source import RandomSource
    from cardgen_engine.shedding.battle_solitaire.piles import PileSeat
    from cardgen_engine.shedding.state.cards import Card, CardSet
    from cardgen_engine.shedding.state.table_listener import TableListener


def can_place_on(card: Card, stack: list[Card], height: int) -> bool:
    """Return whether `card` may be placed on the lowest `height` cards of a grid stack."""
    if height == 0:
        return True
    top = stack[height - 1]
    if card.number != top.number - 1 or card.colour == top.colour:
        return False
    return height == 1 or card.colour == stack[height - 2].colour


def can_attack(card: Card, target: Card) -> bool:
    if card.number < 0 or target.number < 0:
        return False
    gap = abs(card.number - target.number)
    return gap == 0 or (gap == 1 and card.colour == target.colour)


class GridTable(Table):
    def __init__(
        self,
        cards: CardSet,
        seats: list[PileSeat],
        rng: RandomSource,
        listener: TableListener,
        fire_trap: TrapHook,
    ) -> None:
        super().__init__(cards, list(seats), rng, listener, fire_trap)
        self.pile_seats = seats
        self.grid: list[list[Card]] = [[] for _ in range(GRID_SLOTS)]
        self.top_stacks: list[list[Card]] = [[] for _ in cards.colours]
        # The numbers of a full top stack.
        self.top_stack_sequence = cards.numbers + cards.numbers[::-1]
        self.offender: PileSeat | None = None  # missed a compulsory move last turn
        self.last_progress_turn = 0
        self.idle_turns = [0] * len(seats)  # per player, since the last progress
        self.recovered_cards: list[Card] = []  # taken from the discards in this turn

    def on_card_recovered(self, card: Card) -> None:
        self.recovered_cards.append(card)

    def get_extra_zone_cards(self) -> list[Card]:
        return [card for stack in self.grid + self.top_stacks for card in stack]

    def fits_top_stack(self, card: Card) -> bool:
        if card.number < 0:
            return False
        height = len(self.top_stacks[card.colour])
        return (
            height < len(self.top_stack_sequence) and self.top_stack_sequence[height] == card.number
        )

    def find_legal_slots(self, card: Card) -> list[int]:
        if card.number < 0:
            return []
        return [
            slot for slot, stack in enumerate(self.grid) if can_place_on(card, stack, len(stack))
        ]

    def list_shifts(self, available_cards: list[Card]) -> list[Shift]:
        """List every legal move of a top run.

        `available_cards` are those that the mover could place.
        """
        moves = []
        for source, stack in enumerate(self.grid):
            for target, base in enumerate(self.grid if stack else []):
                if base:
                    start = stack[0].number - base[-1].number + 1
                    fits = 0 <= start < len(stack) and source != target
                    starts = [start] if fits and _can_place_run(stack, start, base) else []
                else:
                    starts = list(range(1, len(stack)))
                for start in starts:
                    is_useful = start == 0 or self.fits_top_stack(stack[start - 1])
                    if base and not is_useful:
                        is_useful = any(
                            c.number >= 0 and can_place_on(c, stack, start) for c in available_cards
                        )
                    moves.append(Shift(source, target, len(stack) - start, is_useful))
        return moves

    def get_position_key(self, shift: Shift | None = None) -> tuple[tuple[int, ...], ...]:
        """Return a key for the grid, after `shift` if given, that ignores the
        order of the slots.
        """
        stacks = [[card.index for card in stack] for stack in self.grid]
        if shift is not None:
            stacks[shift.target] += stacks[shift.source][-shift.card_count :]
            del stacks[shift.source][-shift.card_count :]
        return tuple(sorted(tuple(stack) for stack in stacks))


def _can_place_run(stack: list[Card], start: int, base: list[Card]) -> bool:
    keeps_pair = start + 1 == len(stack) or stack[start + 1].colour == base[-1].colour
    return keeps_pair and can_place_on(stack[start], base, len(base))
