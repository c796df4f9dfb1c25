"""Checks the statistics for each player count against the deck's limits, and asks the game for
advice.

A finding needs a statistic beyond its limit, and evidence that the true value is at least halfway
from the ideal value to that limit. A statistic beyond its limit without that evidence is a note.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.catalog import Deck
from cardgen.core.formatting import format_count
from cardgen.playtest.commands import GameReference
from cardgen.playtest.families import Family, get_family_id, get_family_name, list_families
from cardgen.playtest.findings.finding import (
    Finding,
    FindingLevel,
    build_more_games_command,
    sort_by_severity,
)
from cardgen.playtest.statistics.cards import CardStatistics
from cardgen.playtest.statistics.estimates import (
    SIGNIFICANCE_LEVEL,
    compute_binomial_tail,
    compute_critical_z,
    estimate_proportion,
)
from cardgen.playtest.statistics.formatting import (
    format_estimate,
    format_interval,
    format_number,
    format_percent,
    format_player_counts,
)
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen_engine.kernel.advice import Advice, CardFamily, Evidence
from cardgen_engine.kernel.result import EXHAUSTED, STALLED
from cardgen_engine.kernel.simulation import FEW_TURNS


def request_advice(
    finding_code: str,
    deck: Deck,
    table: TableStatistics,
    game_index: int,
    strongest: CardStatistics | None = None,
) -> Advice:
    totals = table.totals
    evidence = Evidence(
        simulation=totals.job,
        game_count=table.game_count,
        example_game=game_index,
        families=[_build_card_family(family) for family in list_families(deck)],
        strongest=_build_card_family(strongest.cards)
        if strongest and strongest.significant_edge > 0
        else None,
        endings={ending: table.estimate_ending_rate(ending).value for ending in table.endings},
        median_turns=table.turns.median.value,
        lower_quartile_turns=table.turns.estimate_quantile(0.25).value,
        mean_drawn=table.drawn.mean.value,
        p95_largest_stack=table.largest_stack.p95.value,
        huge_hand=deck.playtest.huge_hand,
        forced=totals.forced,
        hand_growth=totals.hand_growth,
        crash=totals.first_crash,
    )
    return totals.job.game.get_advice(finding_code, evidence)


def _build_card_family(cards: Family) -> CardFamily:
    return CardFamily(
        id=get_family_id(cards),
        name=get_family_name(cards),
        class_name=cards[0].card_class.name,
        cards=tuple(card.spec for card in cards),
        names=tuple(card.name for card in cards),
        copies=sum(card.copies for card in cards),
    )


def check_tables(
    deck: Deck, tables: Sequence[TableStatistics], strongest: CardStatistics
) -> list[Finding]:
    """One finding per code, reported for the player count at which it is worst."""
    seat_z = compute_critical_z(sum(table.side_wins.side_count for table in tables))
    by_code: dict[str, list[Finding]] = {}
    for table in tables:
        for finding in TableChecker(deck, table, seat_z, strongest).run_checks():
            by_code.setdefault(finding.code, []).append(finding)
    return [_merge_findings(sort_by_severity(findings)) for findings in by_code.values()]


def _merge_findings(findings: list[Finding]) -> Finding:
    worst = findings[0]
    comparable = (
        finding for finding in findings if (finding.level == "note") == (worst.level == "note")
    )
    players = sorted({players for finding in comparable for players in finding.player_counts})
    others = [count for count in players if count not in worst.player_counts]
    suffix = f" Also with {format_player_counts(others)}." if others else ""
    return replace(worst, message=worst.message + suffix, player_counts=tuple(players))


def classify_rate(
    hits: int, game_count: int, warn_limit: float, fail_limit: float = 1
) -> FindingLevel | None:
    """The level for an event in `hits` of `game_count` games, where `warn_limit` and `fail_limit`
    are maximum proportions.
    """
    limits: tuple[tuple[FindingLevel, float], ...] = (("fail", fail_limit), ("warn", warn_limit))
    exceeded = [(level, limit) for level, limit in limits if hits > limit * game_count]
    for level, limit in exceeded:
        if compute_binomial_tail(hits, game_count, limit / 2) < SIGNIFICANCE_LEVEL:
            return level
    return "note" if exceeded else None


class TableChecker:
    def __init__(
        self, deck: Deck, table: TableStatistics, seat_z: float, strongest: CardStatistics | None
    ) -> None:
        self.strongest = strongest
        self.deck, self.table, self.seat_z = deck, table, seat_z
        self.limits = deck.playtest

    def run_checks(self) -> Iterator[Finding]:
        table, limits = self.table, self.limits
        yield from self.check_crashes()
        if table.finished_count:
            stall_text = f"nobody wins within {table.capabilities.turn_limit:,} turns"
            yield from self._check_ending_rate(
                "stalls", STALLED, stall_text, limits.stalls_warn, limits.stalls_fail
            )
            yield from self._check_ending_rate(
                "pile-runs-out", EXHAUSTED, "the pile runs out", limits.pile_warn, limits.pile_fail
            )
            if not table.is_cooperative:
                yield from self._check_seat_advantage()
            yield from self._check_too_long()
            yield from self._check_too_short()
            if table.has_capability("hands"):
                yield from self._check_huge_hands()
            if table.has_capability("shedding"):
                yield from self._check_left_out()

    def _build_finding(
        self,
        level: FindingLevel,
        code: str,
        description: str,
        game_index: int,
        severity: float,
        advice_code: str = "",
    ) -> Finding:
        players = self.table.player_count
        message = f"With {format_count(players, 'player')}, {description}."
        advice = request_advice(
            advice_code or code, self.deck, self.table, game_index, self.strongest
        )
        if level == "note" and code != "left-out":
            message += " This could still be chance."
            advice = advice._replace(
                remedy="Play more games, to settle it.",
                command=build_more_games_command(self.table.game_count),
            )
        if self.table.totals.is_aborted and code in ("crash", "stalls"):
            message += " No more games were played there."
        example = GameReference(players, game_index, show_hands=code == "huge-hands")
        return Finding(level, code, message, advice, (players,), example, severity, players)

    def _format_rate(self, hits: int, limit: float) -> str:
        rate = estimate_proportion(hits, self.table.finished_count)
        return (
            f"{format_percent(rate.value)} of games ({format_interval(rate, format_percent)}; "
            f"limit {100 * limit:g}%)"
        )

    def check_crashes(self) -> Iterator[Finding]:
        totals = self.table.totals
        if crash := totals.first_crash:
            description = (
                f"{totals.crash_count:,} of {format_count(totals.game_count, 'game')} crashed; "
                f"the first is game {crash.game_index + 1} of seed {totals.job.seed} "
                f"({crash.error})"
            )
            if crash.is_infinite_loop and crash.design is not None:
                card_id = totals.job.deck.cards[crash.design].id
                name = next(card.name for card in self.deck.cards if card.id == card_id)
                description = description.replace(
                    " crashed;", f" had to be stopped, because of {name};", 1
                )
            yield self._build_finding(
                "fail", "crash", description, crash.game_index, 100 + totals.crash_count
            )

    def _check_ending_rate(
        self, code: str, ending: str, event_text: str, warn_limit: float, fail_limit: float
    ) -> Iterator[Finding]:
        table, hits = self.table, self.table.endings[ending]
        if level := classify_rate(hits, table.finished_count, warn_limit, fail_limit):
            rate_text = self._format_rate(hits, fail_limit if level == "fail" else warn_limit)
            description = f"{event_text} in {rate_text}"
            game_index = table.find_ending_example(ending)
            severity = _compute_severity(hits / table.finished_count, warn_limit)
            yield self._build_finding(level, code, description, game_index, severity)

    def _check_seat_advantage(self) -> Iterator[Finding]:
        wins = self.table.side_wins
        for side in range(wins.side_count):
            corrected_share = wins.estimate_share(side, self.seat_z)
            if corrected_share.interval is None:
                continue
            share_ratio = corrected_share.value * wins.side_count
            is_ahead = share_ratio > 1
            limit = self.limits.seat_high if is_ahead else self.limits.seat_low
            low, high = (end * wins.side_count for end in corrected_share.interval)
            gap = abs(share_ratio - 1)
            allowed = abs(limit - 1)
            significant_gap = low - 1 if is_ahead else 1 - high
            if gap > allowed and significant_gap > 0:
                description = (
                    f"{self.table.format_side(side)} wins "
                    f"{format_estimate(wins.estimate_share(side), format_percent)}, "
                    f"{share_ratio:.2f} times its fair share (limit {limit:g})"
                )
                yield self._build_finding(
                    "warn" if significant_gap > allowed / 2 else "note",
                    "seat-advantage",
                    description,
                    wins.find_example_game(side, won=is_ahead),
                    _compute_severity(gap, allowed),
                )

    def _check_too_long(self) -> Iterator[Finding]:
        minutes, limit = self.table.minutes, self.limits.max_minutes
        if level := classify_rate(minutes.count_above(limit), minutes.size, 0.5):
            median = minutes.median.value
            description = self._describe_duration(f"limit {limit:g}")
            game_index = minutes.find_example_game(median)
            yield self._build_finding(
                level, "too-long", description, game_index, _compute_severity(median, limit)
            )

    def _check_too_short(self) -> Iterator[Finding]:
        table, turns, minutes = self.table, self.limits.min_turns, self.limits.min_minutes
        turns_per_player = table.turns.median.value / table.player_count
        few_turns = (
            f"the median game has {turns_per_player:.1f} turns a player (at least {turns} wanted)"
        )
        for distribution, limit, description in (
            (table.turns, turns * table.player_count, few_turns),
            (table.minutes, minutes, self._describe_duration(f"at least {minutes:g} wanted")),
        ):
            if level := classify_rate(distribution.count_below(limit), distribution.size, 0.5):
                median = distribution.median.value
                game_index = distribution.find_example_game(median)
                yield self._build_finding(
                    level, "too-short", description, game_index, _compute_severity(limit, median)
                )

    def _describe_duration(self, limit: str) -> str:
        median = self.table.minutes.median
        return (
            f"the median game takes {format_number(median.value)} minutes "
            f"({format_interval(median)}; {limit})"
        )

    def _check_huge_hands(self) -> Iterator[Finding]:
        hands, size = self.table.largest_hand, self.limits.huge_hand
        hits, warn_limit = hands.count_above(size), self.limits.huge_hand_warn
        if level := classify_rate(hits, hands.size, warn_limit):
            description = (
                f"a hand passes {size} cards in {self._format_rate(hits, warn_limit)}, "
                f"and the largest held {format_number(hands.maximum)}"
            )
            game_index = hands.find_example_game(hands.maximum)
            yield self._build_finding(
                level,
                "huge-hands",
                description,
                game_index,
                _compute_severity(hits / hands.size, warn_limit),
            )

    def _check_left_out(self) -> Iterator[Finding]:
        table, limit = self.table, self.limits.left_out
        for distribution, predicate_text, advice_code in (
            (table.hardly_played, f"get {FEW_TURNS} turns or fewer", "few-turns"),
            (table.sat_out, "are removed for over half of the game", "removals"),
        ):
            mean = distribution.mean
            if mean.value > limit and mean.interval and mean.interval[0] > limit / 2:
                description = (
                    f"{format_percent(mean.value)} of them "
                    f"({format_interval(mean, format_percent)}) {predicate_text}"
                )
                game_index = distribution.find_example_game(distribution.p95.value)
                yield self._build_finding(
                    "note",
                    "left-out",
                    description,
                    game_index,
                    _compute_severity(mean.value, limit),
                    advice_code,
                )


def _compute_severity(value: float, limit: float) -> float:
    return value / max(limit, 0.001)
