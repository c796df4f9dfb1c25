"""Rollouts for the search bot: replay to a decision, resample the hidden cards, and play to the
end.
"""

from collections.abc import Sequence
from typing import Final

from cardgen_engine.kernel.decisions import ActionLog, DecisionRequest
from cardgen_engine.kernel.result import GameResult
from cardgen_engine.kernel.simulation import GameConfig
from cardgen_engine.shedding.battle_solitaire.piles import PileSeat
from cardgen_engine.shedding.bots.bot import Bot
from cardgen_engine.shedding.play import play_game
from cardgen_engine.shedding.rules import pile
from cardgen_engine.shedding.state.cards import Card, CardSet
from cardgen_engine.shedding.state.seat import Seat
from cardgen_engine.shedding.state.table import Table
from cardgen_engine.shedding.state.table_listener import TableListener
from cardgen_engine.shedding.state.view import View

# The budget cost of one turn, measured in decisions of a scripted game.
_HAND_TURN_COST: Final = 3
_GRID_TURN_COST: Final = 10


class RedealSampler:
    def __init__(
        self, cards: CardSet, config: GameConfig, actions: Sequence[int], seed: int
    ) -> None:
        self.cost = 0
        self._cards, self._config, self._actions, self._seed = cards, config, list(actions), seed

    def run_rollout(self, world: int, option: int) -> GameResult | None:
        config, action_log = self._config, ActionLog(self._actions)
        rollout = _RolloutController(self._seed << 8 | world, option)
        action_log.agents = dict.fromkeys(range(len(config.seats)), rollout)
        try:
            return play_game(
                self._cards,
                len(config.seats),
                config.seed,
                config.seats,
                rollout,
                False,
                config.number,
                action_log,
            )
        except Exception:  # an effect in progress referred to a resampled card
            return None
        finally:
            table = rollout.table
            self.cost += table.turns * (_HAND_TURN_COST if table.uses_matching else _GRID_TURN_COST)


class _RolloutController(TableListener):
    """Chooses the option under evaluation, then follows the default bot's hints."""

    table: Table

    def __init__(self, seed: int, option: int) -> None:
        self._seed, self._option = seed, option

    def on_start(self, table: Table) -> None:
        self.table = table

    def choose(self, request: DecisionRequest) -> int:
        option, self._option = self._option, -1
        if option < 0:
            return request.hint
        seat = self.table.seats[request.seat]
        if isinstance(seat.player, Bot):
            seat.player.rng.reseed(2 * self._seed + 1)  # shared by all the bots
        resample_hidden_cards(self.table, seat, 2 * self._seed)
        return option


def resample_hidden_cards(table: Table, seat: Seat, seed: int) -> None:
    """Redeal the cards that `seat` cannot see.

    The result depends only on what it knows and on `seed`.
    """
    rng, view = table.rng, View(table, seat)
    rng.reseed(seed)
    hidden: list[tuple[list[Card], list[Card]]] = []  # each zone, with its known cards
    for other in table.seats:
        if isinstance(other, PileSeat):
            hidden.append((other.deck, []))
        elif other is not seat:
            hidden.append((other.hand, view.get_revealed(other.number)))
    hidden.append((table.pile, [card for card in table.pile if card.trap]))
    unseen: list[Card] = []
    for cards, known in hidden:
        unknown = list(cards)
        known[:] = [unknown.pop(unknown.index(card)) for card in known if card in unknown]
        unseen += unknown
    for cards in (unseen, table.field_deck, table.spare_relics):
        cards.sort(key=lambda card: card.index)
        rng.shuffle(cards)
    for cards, known in hidden:
        known.sort(key=lambda card: card.index)
        cards[:] = known + [unseen.pop() for _ in range(len(cards) - len(known))]
    pile.shuffle_in(table, [])
    table.owners = {}
    draw_stack = table.draw_stack
    if draw_stack is not None and draw_stack.attacker is not seat:
        draw_stack.is_bluff = rng.draw_bool(table.cards.habits.bluff)
