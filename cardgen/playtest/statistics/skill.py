"""Measures whether choices matter, by the win rate of one search bot among random bots."""

from dataclasses import dataclass

from cardgen.playtest.statistics.estimates import Estimate
from cardgen.playtest.statistics.tables import TableStatistics

CONCLUSIVE_RATIO = 1.3  # as a multiple of the fair share


@dataclass(frozen=True)
class SkillEstimate:
    table: TableStatistics  # with the search bot's wins attributed to the first seat
    wins: Estimate
    fair_share: float

    @property
    def is_significant(self) -> bool:
        return self.wins.interval is not None and self.wins.interval[0] > self.fair_share

    @property
    def is_conclusive(self) -> bool:
        """So far above `fair_share` that stopping after few games does not inflate the false
        positive rate.
        """
        return (
            self.wins.interval is not None
            and self.wins.interval[0] > CONCLUSIVE_RATIO * self.fair_share
        )


def estimate_skill(search_table: TableStatistics, random_table: TableStatistics) -> SkillEstimate:
    """In a cooperative game, the baseline is the win rate of random bots alone."""
    if search_table.is_cooperative and random_table.is_cooperative:
        return SkillEstimate(search_table, search_table.win_rate, random_table.win_rate.value)
    return SkillEstimate(
        search_table,
        search_table.compute_seat_share(search_table.wins.estimate_mean_share(0)),
        1 / search_table.player_count,
    )
