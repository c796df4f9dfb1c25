"""The statistics for one player count."""

from dataclasses import dataclass

from cardgen.core.formatting import format_list
from cardgen.playtest.statistics.estimates import (
    CRITICAL_Z,
    Distribution,
    Estimate,
    estimate_pooled_ratio,
    estimate_proportion,
)
from cardgen.playtest.statistics.totals import SimulationTotals
from cardgen_engine.kernel.histogram import Histogram
from cardgen_engine.kernel.result import ENDINGS
from cardgen_engine.kernel.simulation import CUSTOM_MEASURE_SCALE

MIN_GAMES = 30  # needed to infer how wins are shared


class WinStatistics:
    """Wins by side, which is a team or a player without one. A shared win is split equally."""

    def __init__(self, winners: Histogram, side_count: int) -> None:
        self._winners = {mask: entry for mask, entry in sorted(winners.items()) if mask}
        self.side_count = side_count
        self.decided_count = sum(count for count, _ in self._winners.values())

    def estimate_share(self, side: int, z: float = CRITICAL_Z) -> Estimate:
        """The win share of `side` in the games that had a winner."""
        won = (n / mask.bit_count() for mask, (n, _) in self._winners.items() if mask >> side & 1)
        return estimate_proportion(sum(won), self.decided_count, z)

    def estimate_mean_share(self, side: int) -> Estimate:
        """Like `estimate_share`, with a narrower interval where split wins reduce the variance."""
        value = self.estimate_share(side).value
        side_wins = (
            (n, mask.bit_count()) for mask, (n, _) in self._winners.items() if mask >> side & 1
        )
        variance = (
            sum(n / split**2 for n, split in side_wins) / max(self.decided_count, 1) - value**2
        )
        if variance < 1e-9 or self.decided_count < MIN_GAMES:
            return self.estimate_share(side)
        # The equivalent number of games with unsplit wins.
        effective_size = round(self.decided_count * value * (1 - value) / variance)
        return estimate_proportion(value * effective_size, effective_size)

    def infer_teams(self) -> list[int]:
        """If the same seats always win together, return a bitmask for each such group, in seat
        order.
        """
        all_seats = (1 << self.side_count) - 1
        masks = [mask for mask in self._winners if mask != all_seats]
        are_disjoint = sum(masks).bit_count() == sum(mask.bit_count() for mask in masks)
        if (
            not are_disjoint
            or self.decided_count < MIN_GAMES
            or all(m.bit_count() == 1 for m in masks)
        ):
            return []
        return sorted(filter(None, (*masks, all_seats - sum(masks))), key=lambda mask: mask & -mask)

    def group_by_team(self, team_masks: list[int]) -> WinStatistics:
        winners = {
            sum(
                1 << number for number, team_mask in enumerate(team_masks) if mask & team_mask
            ): entry
            for mask, entry in self._winners.items()
        }
        return WinStatistics(winners, len(team_masks))

    @property
    def shares(self) -> list[Estimate]:
        return [self.estimate_share(side) for side in range(self.side_count)]

    def find_example_game(self, side: int, won: bool) -> int:
        return min(g for mask, (_, g) in self._winners.items() if bool(mask >> side & 1) == won)


@dataclass(frozen=True)
class MatchStatistics:
    rounds: Distribution
    minutes: Distribution
    wins: WinStatistics


class TableStatistics:
    def __init__(self, totals: SimulationTotals) -> None:
        job, measures = totals.job, totals.measures
        self.totals = totals
        self.player_count = job.player_count
        self.capabilities = capabilities = job.capabilities
        self.team_size = capabilities.team_size
        self.game_count = totals.game_count
        self.finished_count = totals.game_count - totals.crash_count

        self.turns = Distribution(measures["turns"])
        self.minutes = Distribution(measures["time"], 10)
        self.played = Distribution(measures["played"])
        self.drawn = Distribution(measures["drawn"])
        self.largest_hand = Distribution(measures["largest_hand"])
        self.largest_stack = Distribution(measures["largest_stack"])
        self.lead_changes = Distribution(measures["lead_changes"])
        self.stalemates = Distribution(measures["stalemates"])
        self.hardly_played = Distribution(measures["hardly_played"], self.player_count)
        self.sat_out = Distribution(measures["sat_out"], self.player_count)
        self.choice_share = estimate_pooled_ratio([totals.choice_rate], maximum=1)

        side_count = self.player_count // self.team_size
        self.wins = WinStatistics(measures["winners"], side_count)
        # A game that declares no teams may still have implicit ones.
        self.inferred_teams = self.wins.infer_teams() if self.has_capability("cooperation") else []
        self.has_teams = self.team_size > 1 or bool(self.inferred_teams)
        self.side_wins = (
            self.wins.group_by_team(self.inferred_teams) if self.inferred_teams else self.wins
        )
        self.win_rate = estimate_proportion(self.wins.decided_count, self.finished_count)
        # Solo or cooperative: no game had both winners and losers.
        self.is_cooperative = self.has_capability("cooperation") and measures["winners"].keys() <= {
            0,
            (1 << side_count) - 1,
        }
        self.custom_measures = {
            name: Distribution(values, CUSTOM_MEASURE_SCALE)
            for name, values in totals.custom_measures.items()
        }
        self.endings = {
            ending: measures["ending"].get(number, [0])[0] for number, ending in enumerate(ENDINGS)
        }
        has_rule = self.has_capability("stalemates")
        self.stalemate_share = self.estimate_rate_above(self.stalemates, 0) if has_rule else None
        self.matches = None
        if capabilities.series:
            self.matches = MatchStatistics(
                Distribution(totals.match_rounds),
                Distribution(totals.match_time),
                WinStatistics(totals.match_winners, side_count),
            )

    def has_capability(self, capability: str) -> bool:
        """Whether `capability` is empty or in `GameCapabilities.features`."""
        return not capability or capability in self.capabilities.features

    @property
    def seat_shares(self) -> list[Estimate]:
        return [self.compute_seat_share(team) for team in self.wins.shares * self.team_size]

    @property
    def best_side(self) -> int:
        return max(
            range(self.side_wins.side_count),
            key=lambda side: self.side_wins.estimate_share(side).value,
        )

    @property
    def worst_side(self) -> int:
        return min(
            range(self.side_wins.side_count),
            key=lambda side: self.side_wins.estimate_share(side).value,
        )

    def compute_seat_share(self, team: Estimate) -> Estimate:
        """Team mates split their team's wins."""
        size = self.team_size
        return Estimate(
            team.value / size, _divide_interval(team.interval, size), team.standard_error / size
        )

    def format_side(self, side: int) -> str:
        name = f"{'team' if self.has_teams else 'seat'} {side + 1}"
        if not self.inferred_teams:
            return name
        seats = [
            seat + 1 for seat in range(self.player_count) if self.inferred_teams[side] >> seat & 1
        ]
        return f"{name} (seat{'s' * (len(seats) > 1)} {format_list(seats)})"

    def estimate_ending_rate(self, ending: str) -> Estimate:
        return estimate_proportion(self.endings[ending], self.finished_count)

    def find_ending_example(self, ending: str) -> int:
        return self.totals.measures["ending"][ENDINGS.index(ending)][1]

    def estimate_rate_above(self, distribution: Distribution, limit: float) -> Estimate:
        return estimate_proportion(distribution.count_above(limit), self.finished_count)


def _divide_interval(
    interval: tuple[float, float] | None, divisor: int
) -> tuple[float, float] | None:
    return (interval[0] / divisor, interval[1] / divisor) if interval else None
