"""Plays one game, as a pure function of the deck, the seats and the seed."""

from collections.abc import Callable, Sequence
from typing import Final

from cardgen_engine.kernel.decisions import ActionLog
from cardgen_engine.kernel.random_source import RandomSource
from cardgen_engine.kernel.result import GameOver, GameResult
from cardgen_engine.kernel.simulation import DEFAULT_BOT, HUMAN, RANDOM_BOT
from cardgen_engine.shedding.battle_solitaire import loop as solitaire
from cardgen_engine.shedding.battle_solitaire.grid import GridTable
from cardgen_engine.shedding.battle_solitaire.piles import PileSeat
from cardgen_engine.shedding.bots.bot import Bot
from cardgen_engine.shedding.bots.default import DefaultBot
from cardgen_engine.shedding.bots.delegating_player import DelegatingPlayer
from cardgen_engine.shedding.bots.random_bot import RandomBot
from cardgen_engine.shedding.crazy_eights import loop as eights
from cardgen_engine.shedding.crazy_eights import setup
from cardgen_engine.shedding.options import BATTLE_SOLITAIRE
from cardgen_engine.shedding.rules.reactions import fire_trap
from cardgen_engine.shedding.scoring import build_result
from cardgen_engine.shedding.state import invariants
from cardgen_engine.shedding.state.cards import CardSet
from cardgen_engine.shedding.state.player import Player
from cardgen_engine.shedding.state.seat import Seat
from cardgen_engine.shedding.state.table import Table
from cardgen_engine.shedding.state.table_listener import TableListener
from cardgen_engine.shedding.state.view import View

BOTS: Final[dict[str, type[Bot]]] = {DEFAULT_BOT: DefaultBot, RANDOM_BOT: RandomBot}


def play_game(
    cards: CardSet,
    player_count: int,
    seed: int,
    bots: str | Sequence[str] = "default",
    listener: TableListener | None = None,
    check_invariants: bool = False,
    game_number: int = 0,
    action_log: ActionLog | None = None,
) -> GameResult:
    """`bots` is one bot name for all seats, or a name per seat. `game_number` counts from 0.

    Human and search-bot seats get their actions from `action_log`.
    """
    names = [bots] * player_count if isinstance(bots, str) else list(bots)
    listener = listener or TableListener()
    bot_rng = RandomSource(2 * seed + 1)
    seated_bots: list[Bot] = [
        BOTS[name](bot_rng, cards.habits)
        if name in BOTS or action_log is None
        else DelegatingPlayer(bot_rng, cards.habits, action_log, name == HUMAN)
        for name in names
    ]
    table = create_table(cards, list(seated_bots), 2 * seed, listener)
    for bot, seat in zip(seated_bots, table.seats, strict=True):
        bot.view = View(table, seat)
    table.game_number = game_number
    if isinstance(table, GridTable):
        solitaire.deal_game(table)
        result = run_to_end(table, listener, check_invariants, None)
    else:
        setup.deal_game(table)
        result = run_to_end(table, listener, check_invariants, setup.start_game)
    for seat in table.seats:
        seat.break_cycles()
    return result


def create_table(
    cards: CardSet, players: list[Player], seed: int, listener: TableListener
) -> Table:
    team_count = max(2, len(players) // cards.rules.team_size)
    if cards.deck.game == BATTLE_SOLITAIRE:
        pile_seats = [PileSeat(n, n % team_count, player) for n, player in enumerate(players)]
        return GridTable(cards, pile_seats, RandomSource(seed), listener, fire_trap)
    seats = [Seat(n, n % team_count, player) for n, player in enumerate(players)]
    return Table(cards, seats, RandomSource(seed), listener, fire_trap)


def run_to_end(
    table: Table,
    listener: TableListener,
    check_invariants: bool,
    opening: Callable[[Table], None] | None,
) -> GameResult:
    if check_invariants:
        table.expected_counts = invariants.count_copies(table)
    listener.on_start(table)
    try:
        if opening is not None:
            opening(table)
        if isinstance(table, GridTable):
            solitaire.run_game_loop(table)
        else:
            eights.run_game_loop(table)
    except GameOver as game_over:
        if check_invariants:
            invariants.check_table(table)
        return build_result(table, game_over)
    raise invariants.InvariantError("the turns stopped before the game ended")
