"""Playtest options. This module is light enough for the command line to import eagerly."""

from dataclasses import dataclass

DEFAULT_GAMES = 1000
DEFAULT_SEED = 0
DEFAULT_BOTS = "default"
SEARCH_GAMES = 100  # a search bot takes hundreds of times as long as another
SKILL_GAMES = (40, 200)  # the second count is used only where the first is inconclusive


@dataclass(frozen=True)
class PlaytestOptions:
    games: int = DEFAULT_GAMES  # for each player count
    players: int | None = None  # None for each of the deck's own counts
    seed: int = DEFAULT_SEED
    jobs: int | None = None  # None for every core; it never changes a result
    bots: str = DEFAULT_BOTS
    without: tuple[str, ...] = ()  # cards or families to measure the deck without, one at a time
    without_each: bool = False
    skill_games: tuple[int, ...] = ()  # with one search bot among random ones


def resolve_game_count(requested: int | None, bots: str, default: int = DEFAULT_GAMES) -> int:
    if requested is not None:
        return requested
    return SEARCH_GAMES if bots.endswith("search") else default
