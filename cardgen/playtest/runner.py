"""Runs a playtest and computes its verdict."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from cardgen.catalog import Deck, Project
from cardgen.core.formatting import format_count
from cardgen.core.inputs import InputDigests, merge_digests
from cardgen.playtest.batch import SimulationJob
from cardgen.playtest.commands import CommandBuilder, format_deck_argument
from cardgen.playtest.findings.cards import check_cards
from cardgen.playtest.findings.finding import Finding, compute_verdict, sort_by_severity
from cardgen.playtest.findings.games import check_game, check_removal, check_skill
from cardgen.playtest.findings.tables import check_tables
from cardgen.playtest.jobs import ProgressCallback, plan_jobs, run_jobs, share_policy
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.removals import RemovalResult, resolve_removal_targets
from cardgen.playtest.statistics.cards import CardStatistics, compute_card_statistics
from cardgen.playtest.statistics.differences import MAIN_METRICS, compute_differences
from cardgen.playtest.statistics.skill import SkillEstimate, estimate_skill
from cardgen.playtest.statistics.tables import TableStatistics
from cardgen_engine.kernel.advice import TUNE_COMMAND
from cardgen_engine.kernel.simulation import ONE_SEARCH_BOT, RANDOM_BOT

MIN_GAMES = 100  # per player count; with fewer, a pass is weak evidence
CAVEAT = (
    "These are bot games. They show how the rules behave, not whether the game is fun or clear, "
    "nor what people who plan, bluff and bargain will do."
)


@dataclass(frozen=True)
class Playtest:
    project_name: str
    deck: Deck
    options: PlaytestOptions
    tables: tuple[TableStatistics, ...]
    cards: tuple[CardStatistics, ...]  # strongest first
    findings: tuple[Finding, ...]  # worst first
    notes: tuple[Finding, ...]
    commands: CommandBuilder
    removals: tuple[RemovalResult, ...] = ()
    skills: tuple[SkillEstimate, ...] = ()

    def format_remedy_command(self, finding: Finding, project: Path | None = None) -> str:
        """A remedy is tested at the finding's worst player count, but tuning must
        suit all of them.
        """
        players = (
            self.options.players
            if finding.advice.command == TUNE_COMMAND
            else finding.worst_player_count or self.options.players
        )
        return self.commands.format_remedy(finding.advice, players, project)

    @property
    def codes(self) -> list[str]:
        return list(dict.fromkeys(finding.code for finding in self.findings))

    @property
    def inputs(self) -> InputDigests:
        """The files that the game script read, other than its own modules."""
        tables = (*self.tables, *(skill.table for skill in self.skills))
        return merge_digests(*(table.totals.inputs for table in tables))

    @property
    def verdict(self) -> str:
        return compute_verdict(self.findings)

    @property
    def game_count(self) -> int:
        return sum(table.game_count for table in self.tables)

    @property
    def headline(self) -> str:
        games = format_count(self.game_count, "bot game")
        show = "shows" if self.game_count == 1 else "show"
        failure_count = sum(finding.level == "fail" for finding in self.findings)
        if failure_count:
            return (
                f"Not ready to print: {games} {show} "
                f"{format_count(failure_count, 'serious fault')}."
            )
        if self.findings:
            finding_count_text = format_count(len(self.findings), "thing")
            return f"Playable, but {games} {show} {finding_count_text} to look at before you print."
        if self.options.games < MIN_GAMES:
            return (
                f"No faults found in {games}, but that is too few to show most faults: "
                f"play at least {MIN_GAMES} for each player count."
            )
        return f"No faults found in {games}."


def run_playtest(
    project: Project,
    deck: Deck,
    options: PlaytestOptions,
    progress: ProgressCallback | None = None,
    executor: Executor | None = None,
) -> Playtest:
    jobs = plan_jobs(project, deck, options)
    removal_targets = resolve_removal_targets(deck, options.without, options.without_each)
    removal_plans = (
        plan_jobs(project, target.remove_from(deck), options) for target in removal_targets
    )
    plans = [jobs, *(share_policy(jobs, plan) for plan in removal_plans)]
    run_plans = partial(run_jobs, jobs=options.jobs, progress=progress, executor=executor)
    tables, *others = run_plans(plans)
    skills = _measure_skill(jobs, options.skill_games, run_plans)
    removals, extra_findings = [], list(check_skill(deck, skills))
    for target, tables_without in zip(removal_targets, others, strict=True):
        removals.append(
            RemovalResult(
                target,
                compute_differences(tables, tables_without, MAIN_METRICS, len(removal_targets)),
            )
        )
        extra_findings += check_removal(target, tables_without)
    playtest = evaluate_playtest(project, deck, options, tables, extra_findings)
    return replace(playtest, removals=tuple(removals), skills=skills)


def _measure_skill(
    jobs: Sequence[SimulationJob],
    stages: Sequence[int],
    run_plans: Callable[[list[list[SimulationJob]]], list[list[TableStatistics]]],
) -> tuple[SkillEstimate, ...]:
    """Search is slow, so only an inconclusive player count goes on to the next of `stages`."""
    skills: dict[int, SkillEstimate] = {}
    for games in stages:
        search_jobs = [replace(job, bots=ONE_SEARCH_BOT, game_count=games) for job in jobs]
        random_jobs = [replace(job, bots=RANDOM_BOT) for job in jobs]
        for skill in map(estimate_skill, *run_plans([search_jobs, random_jobs]), strict=False):
            skills[skill.table.player_count] = skill
        jobs = [job for job in jobs if not skills[job.player_count].is_conclusive]
    return tuple(skills.values())


def evaluate_playtest(
    project: Project,
    deck: Deck,
    options: PlaytestOptions,
    tables: Sequence[TableStatistics],
    extra_findings: Sequence[Finding] = (),
) -> Playtest:
    cards = compute_card_statistics(deck, tables)
    base_findings = (
        *check_tables(deck, tables, cards[0]),
        *check_cards(deck, tables, cards),
        *check_game(deck, tables),
    )
    codes = {finding.code for finding in base_findings}
    findings = sort_by_severity(
        (*base_findings, *(finding for finding in extra_findings if finding.code not in codes))
    )
    return Playtest(
        project_name=project.name,
        deck=deck,
        options=options,
        tables=tuple(tables),
        cards=cards,
        findings=tuple(finding for finding in findings if finding.level != "note"),
        notes=tuple(finding for finding in findings if finding.level == "note"),
        commands=CommandBuilder(format_deck_argument(project, deck), options.seed, options.bots),
    )
