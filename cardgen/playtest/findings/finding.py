"""A finding: one result that a playtest reports to the designer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from cardgen.playtest.commands import GameReference
from cardgen_engine.kernel.advice import Advice

FindingLevel = Literal["fail", "warn", "note"]  # a note never changes the verdict
FINDING_LEVELS: tuple[FindingLevel, ...] = ("fail", "warn", "note")
VERDICTS = ("fail", "warn", "pass")


@dataclass(frozen=True)
class Finding:
    level: FindingLevel
    code: str
    message: str
    advice: Advice
    player_counts: tuple[int, ...] = ()  # those at which it holds
    example: GameReference | None = None
    severity: float = 1  # the statistic as a multiple of its limit; it orders findings of one level
    worst_player_count: int | None = None  # None unless the finding is specific to a player count


def build_more_games_command(game_count: int) -> tuple[str, ...]:
    """Four times `game_count` halves every interval."""
    return "playtest", "--games", str(4 * game_count)


def compute_verdict(findings: Iterable[Finding]) -> str:
    levels = {finding.level for finding in findings}
    return next((level for level in ("fail", "warn") if level in levels), "pass")


def sort_by_severity(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(
        findings, key=lambda finding: (FINDING_LEVELS.index(finding.level), -finding.severity)
    )
