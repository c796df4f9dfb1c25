"""Supplies a scenario's moves and choices as the game requests them."""

from collections.abc import Callable

from cardgen_engine.kernel.scenario import Move, ScenarioError


class ScriptExhausted(Exception):
    """Raised when the script has no moves left and `player` is about to make a free choice."""

    def __init__(self, player: int) -> None:
        super().__init__(player)
        self.player = player


class PendingMove:
    """The unconsumed choices of one move. Players are numbered from 0 here."""

    def __init__(self, index: int, move: Move) -> None:
        self.index = index
        self.move = move
        self.player = move.player - 1
        self.has_action = bool(move.play or move.use or move.draw or move.challenge or move.shift)
        self.colour = move.colour
        self.name = move.name
        self.number = move.number
        self.slot = move.place
        self.pure = move.pure
        self.targets = [target - 1 for target in move.target]
        self.cards = list(move.cards)
        self.options = list(move.option)
        self.rejections: list[str] = []  # why it was illegal when its player was asked

    def list_unused_keys(self) -> list[str]:
        """An unused `colour` is not reported, because many cards choose one only in
        some positions.
        """
        unused = {
            "target": bool(self.targets),
            "cards": bool(self.cards),
            "number": self.number is not None,
            "name": bool(self.name),
            "place": self.slot is not None,
            "option": bool(self.options),
        }
        return [key for key, is_unused in unused.items() if is_unused]


class ScriptReader:
    def __init__(self, moves: tuple[Move, ...]) -> None:
        self.queue = [PendingMove(index, move) for index, move in enumerate(moves)]
        self.active_moves: list[PendingMove] = []

    def peek_move(self, player: int) -> PendingMove | None:
        """The next move, if it is this player's."""
        return self.queue[0] if self.queue and self.queue[0].player == player else None

    def start_next_move(self) -> PendingMove:
        self.active_moves.append(self.queue.pop(0))
        return self.active_moves[-1]

    def find_move(
        self, player: int, predicate: Callable[[PendingMove], bool]
    ) -> PendingMove | None:
        """Find the move of `player` that satisfies `predicate`: an active one, or the next if it
        has no action.
        """
        for pending in reversed(self.active_moves):
            if pending.player == player and predicate(pending):
                return pending
        upcoming = self.peek_move(player)
        if upcoming is not None and not upcoming.has_action and predicate(upcoming):
            return self.start_next_move()
        return None

    def consume_option(self, player: int, option: str) -> bool:
        pending = self.find_move(player, lambda pending: option in pending.options)
        if pending is not None:
            pending.options.remove(option)
        return pending is not None

    def close_moves(self, game_over: bool = False) -> None:
        """End the active moves. Raise `ScenarioError` for a choice that was never requested."""
        for pending in self.active_moves:
            if pending.pure:
                raise ScenarioError(pending.index, f"{pending.move.play} cannot be played pure")
            if pending.list_unused_keys() and not game_over:
                keys = " and ".join(f"`{key}`" for key in pending.list_unused_keys())
                card_list = f" ({', '.join(pending.cards)})" if pending.cards else ""
                raise ScenarioError(
                    pending.index, f"the rules had no use for its {keys}{card_list}"
                )
        self.active_moves = []
