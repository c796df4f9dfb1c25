"""How a game ended. Players are numbered from 0, starting at the dealer's left."""

from typing import Final

OUT: Final = "out"
SPECIAL: Final = "special"
EXHAUSTED: Final = "exhausted"
DESTROYED: Final = "destroyed"
STALLED: Final = "stalled"
ENDINGS: Final = (OUT, SPECIAL, EXHAUSTED, DESTROYED, STALLED)


class GameResult:
    __slots__ = ("ending", "scores", "standing", "turns", "winners")

    def __init__(
        self,
        ending: str,
        winners: list[int],
        turns: int,
        scores: list[int],
        standing: list[float] | None = None,
    ) -> None:
        self.ending = ending
        self.winners = winners  # including team mates; empty if destroyed or stalled
        self.turns = turns
        self.scores = scores  # by player, for `Match.add`; empty unless the deck plays a match
        self.standing = standing or []  # by player, a heuristic score that bots can learn from


class GameOver(Exception):
    """Unwinds whatever effects are in progress: some endings are instant."""

    def __init__(self, ending: str, winners: list[int]) -> None:
        super().__init__(ending)
        self.ending = ending
        self.winners = winners
