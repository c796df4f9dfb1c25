"""Findings about the game as a whole, over all player counts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.catalog import Deck
from cardgen.core.formatting import format_count, format_list
from cardgen.playtest.commands import GameReference
from cardgen.playtest.findings.finding import Finding, build_more_games_command
from cardgen.playtest.findings.tables import TableChecker
from cardgen.playtest.removals import RemovalTarget
from cardgen.playtest.statistics.formatting import (
    format_estimate,
    format_percent,
    format_player_counts,
)
from cardgen.playtest.statistics.skill import SkillEstimate
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen_engine.kernel.advice import Advice
from cardgen_engine.kernel.result import DESTROYED
from cardgen_engine.kernel.simulation import ONE_SEARCH_BOT, SEARCH_BOT
from cardgen_engine.kernel.tracked_mapping import ALL_NAMES, normalise_name

MIN_GAMES = 100  # needed to report that something never happens


def check_game(deck: Deck, tables: Sequence[TableStatistics]) -> Iterator[Finding]:
    if deck.ruleset.accepts_custom_rules and not any(
        t.totals.crash_count or t.totals.is_aborted for t in tables
    ):
        yield from _check_unread_rules(deck, tables)
    yield from _check_constant_outcome(
        [t for t in tables if t.is_cooperative and t.finished_count >= MIN_GAMES]
    )


def _check_unread_rules(deck: Deck, tables: Sequence[TableStatistics]) -> Iterator[Finding]:
    rules_read = set(deck.ruleset.rules).union(*(table.totals.rules_read for table in tables))
    unread = [f"'{name}'" for name in deck.rules if normalise_name(name) not in rules_read]
    if unread and ALL_NAMES not in rules_read:
        message = f"No game read the rule{'s' * (len(unread) > 1)} {format_list(unread)}."
        advice = Advice(
            "It is misspelt, the game's file has a value of its own in its place, or no game came "
            "to the line that reads it.",
            f"Read it, as in table.rules[{unread[0]}], or take it out of the deck.",
        )
        yield Finding("warn", "unread-rule", message, advice)


def _check_constant_outcome(tables: Sequence[TableStatistics]) -> Iterator[Finding]:
    if lost := [
        t.player_count for t in tables if t.endings[DESTROYED] and not t.wins.decided_count
    ]:
        advice = Advice(
            "It is too hard for these bots, or the game's file does not return its winners.",
            "See that play returns them. Then make it easier, or try bots that look ahead.",
            command=("playtest", "--bots", SEARCH_BOT),
        )
        message = f"With {format_player_counts(lost)}, nobody wins any game."
        yield Finding("warn", "never-won", message, advice, tuple(lost), GameReference(lost[0], 0))
    if won := [t.player_count for t in tables if t.wins.decided_count == t.finished_count]:
        advice = Advice(
            "The game cannot be lost, or its players always tie.",
            "If that is not meant, make it harder, or see that play returns only the winners.",
        )
        message = f"With {format_player_counts(won)}, nobody loses any game."
        yield Finding("note", "never-lost", message, advice, tuple(won), GameReference(won[0], 0))


def check_skill(deck: Deck, skills: Sequence[SkillEstimate]) -> Iterator[Finding]:
    crashes = (
        finding
        for skill in skills
        for finding in TableChecker(deck, skill.table, 0, None).check_crashes()
    )
    if (crash := next(crashes, None)) and crash.example:
        yield replace(crash, example=crash.example._replace(bots=ONE_SEARCH_BOT))
    elif skills and not any(skill.is_significant for skill in skills):
        summary = format_list(
            f"{format_estimate(skill.wins, format_percent)} against "
            f"{format_percent(skill.fair_share)} with "
            f"{format_count(skill.table.player_count, 'player')}"
            for skill in skills
        )
        message = f"A search bot among random ones was not shown to beat its share: {summary}."
        advice = Advice(
            "Luck decides these games, or they were too few to show a small edge.",
            "Give players more to go on, or choices that last; or play more games.",
            command=(
                "playtest",
                "--skill",
                *build_more_games_command(skills[0].table.game_count)[1:],
            ),
        )
        yield Finding(
            "note", "luck-only", message, advice, tuple(s.table.player_count for s in skills)
        )


def check_removal(target: RemovalTarget, tables: Sequence[TableStatistics]) -> Iterator[Finding]:
    if crash := next(filter(None, (table.totals.first_crash for table in tables)), None):
        games = format_count(sum(table.totals.crash_count for table in tables), "game")
        advice = Advice("The game needs that card.", "Set no store by the figures without it.")
        message = f"Without {target.name}, {games} crashed ({crash.error})."
        yield Finding("note", "crash-without", message, advice)
