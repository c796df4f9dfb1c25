"""Screen the parameters, race the change sets that the surrogate model favours, and confirm each
winner.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from math import inf
from random import Random

from cardgen.playtest.runner import Playtest
from cardgen.playtest.tuning.change_sets import (
    UNCHANGED,
    ChangeSet,
    ParameterChange,
    generate_reductions,
    sample_random_change_sets,
    sample_single_changes,
)
from cardgen.playtest.tuning.constraints import CONFIRMATION_MARGIN, PASS_MARGIN, TARGET_MARGIN
from cardgen.playtest.tuning.evaluator import Candidate, CandidateEvaluator, count_turns
from cardgen.playtest.tuning.surrogate import SurrogateModel

# Game counts are multiples of one playtest's.
PLAYTEST_BUDGET = 70
BASELINE_PLAYTESTS, SCREENING_PLAYTESTS, CONFIRMATION_PLAYTESTS = 2, 0.15, 4
RACE_STAGES = ((0.3, 4), (0.8, 2), (1.8, 1), (3.2, 1))  # (playtests, survivor count)
EXPLORATION_LEVELS = (0, 0, 0.4, 0.4, 0.8, 0.8, 1.2)  # one candidate for each
# A candidate is dropped if it would not be the best even with this many standard errors in its
# favour.
ELIMINATION_TOLERANCE = 1.8
CHANGE_PENALTY = 0.4  # the cost of one change, in units of violation
MAX_STAGNANT_RACES = 5  # consecutive races with no improvement
MAX_SCREENING_TABLES = 3
MAX_INVALID_PROPOSALS = 30
SMOKE_TEST_GAMES = 8  # to detect a change that crashes the game script


class TuningSearch:
    def __init__(
        self,
        evaluator: CandidateEvaluator,
        before: Playtest,
        get_finding_codes: Callable[[Candidate], set[str]],
        on_improvement: Callable[[Candidate, bool], None],
    ) -> None:
        """`get_finding_codes` returns the codes of a candidate's findings that a parameter can
        affect.
        """
        self.evaluator, self.before = evaluator, before
        self.get_finding_codes, self.on_improvement = get_finding_codes, on_improvement
        self._baseline_codes = set(before.codes)  # the best candidate must not add to these
        self.rng = Random(evaluator.seed)
        self.best = self.base = evaluator.get_candidate(UNCHANGED)
        evaluator.update_measurements(self.base, before.tables)
        self.has_passed = False
        # The smallest candidate that improved the cost but added a finding.
        self._overshoot: Candidate | None = None
        self._has_backtracked = False  # in the last race
        self._closed = {UNCHANGED}  # change sets shown to be worse, or fully evaluated
        self._entered: set[ChangeSet] = set()
        self._screening_player_counts = self._select_screening_tables()
        self._playtest_turns = sum(map(count_turns, before.tables)) / BASELINE_PLAYTESTS

    def run(self) -> None:
        if not self.base.compute_violation(CONFIRMATION_MARGIN, 1):
            self._confirm_candidate(self.base)
        if not self.has_passed and self.evaluator.parameters:
            self._screen_parameters()
            stagnant_races = 0
            while (
                stagnant_races < MAX_STAGNANT_RACES
                and self._has_budget()
                and (contenders := self._select_candidates())
            ):
                cost, had_passed = self._compute_cost(self.best), self.has_passed
                self._run_race(contenders)
                gain = cost - self._compute_cost(self.best)
                is_better = had_passed != self.has_passed or gain > max(
                    CHANGE_PENALTY / 2, cost / 25
                )
                stagnant_races = 0 if is_better else stagnant_races + (not self._has_backtracked)
        if not self.best.tables:
            self._confirm_candidate(self.best)

    def _to_game_count(self, playtests: float) -> int:
        return max(round(playtests * self.evaluator.options.games), 1)

    def _has_budget(self) -> bool:
        return self.evaluator.turn_count < PLAYTEST_BUDGET * self._playtest_turns

    def _compute_cost(self, candidate: Candidate) -> float:
        return CHANGE_PENALTY * candidate.size + (
            0 if self.has_passed else candidate.compute_violation(PASS_MARGIN, 0.5)
        )

    def _select_screening_tables(self) -> list[int]:
        """The player counts at which each finding is worst, and then the smallest
        and the largest.
        """
        measurements, player_counts = self.base.measurements, self.evaluator.deck.players
        worst: dict[str, int] = {}
        for constraint in sorted(
            measurements, key=lambda item: -item.compute_violation(measurements[item], PASS_MARGIN)
        ):
            if constraint.compute_violation(measurements[constraint], PASS_MARGIN):
                worst.setdefault(
                    constraint.get_finding_code(measurements[constraint]), constraint.player_count
                )
        return sorted(
            [
                *dict.fromkeys(
                    (*worst.values(), player_counts[0], player_counts[-1], *player_counts)
                )
            ][:MAX_SCREENING_TABLES]
        )

    def _screen_parameters(self) -> None:
        self._prune_invalid_values()
        parameters = self.evaluator.parameters
        blamed = {card for finding in self.before.findings for card in finding.advice.cards}
        copies_indices = [
            index for index, parameter in enumerate(parameters) if parameter.kind == "copies"
        ]
        singles = (
            change_set
            for index, parameter in enumerate(parameters)
            if index not in copies_indices
            or len(copies_indices) < 4
            or blamed & {card.id for card in parameter.cards}
            for change_set in sample_single_changes(parameters, index)
        )
        change_sets = list(
            dict.fromkeys(
                (*singles, *sample_random_change_sets(parameters, copies_indices, self.rng))
            )
        )
        for first in range(0, len(change_sets), 20):
            if self.evaluator.turn_count < PLAYTEST_BUDGET / 2 * self._playtest_turns:
                group = [
                    self.evaluator.get_candidate(change_set)
                    for change_set in change_sets[first : first + 20]
                ]
                self.evaluator.play_candidates(
                    group, self._to_game_count(SCREENING_PLAYTESTS), self._screening_player_counts
                )
                _release_totals(group)

    def _prune_invalid_values(self) -> None:
        """Remove values from each end of a range while they give an invalid deck or crash the game
        script.
        """
        evaluator = self.evaluator
        parameters = []
        for index, parameter in enumerate(evaluator.parameters):
            values = list(range(len(parameter.values)))
            for end in (0, -1):
                while values and self._is_invalid_change(ParameterChange(index, values[end])):
                    values.pop(end)
            if values:
                parameters.append(
                    replace(parameter, values=tuple(parameter.values[value] for value in values))
                )
        evaluator.parameters, evaluator.candidates = parameters, {UNCHANGED: self.base}

    def _is_invalid_change(self, change: ParameterChange) -> bool:
        if not self.evaluator.can_play((change,)):
            return True
        deck, crashes = self.evaluator.deck, any(t.totals.crash_count for t in self.before.tables)
        if crashes or deck.ruleset.validates_values:
            return False
        candidate = Candidate((change,), 0)
        self.evaluator.play_candidates(
            [candidate], SMOKE_TEST_GAMES, sorted({deck.players[0], deck.players[-1]})
        )
        return any(totals.crash_count for totals in candidate.totals.values())

    def _select_candidates(self) -> list[Candidate]:
        """Once a candidate has passed, select only smaller change sets."""
        evaluator, best = self.evaluator, self.best
        model = SurrogateModel(evaluator.parameters, list(evaluator.candidates.values()), best)
        max_size = best.size - 0.005 if self.has_passed else inf
        change_sets: list[ChangeSet] = []
        for exploration in EXPLORATION_LEVELS:
            proposals = model.propose_change_sets(self.rng, exploration, CHANGE_PENALTY, max_size)
            untried = [
                change_set
                for change_set in proposals
                if change_set not in self._closed and change_set not in change_sets
            ]
            change_sets += islice(filter(evaluator.can_play, untried[:MAX_INVALID_PROPOSALS]), 1)
        # The model cannot predict a discontinuity, so also race candidates that measured well.
        evaluated = [entry for entry in evaluator.candidates.values() if entry.size < max_size]
        favourites = (
            entry.change_set
            for entry in sorted(filter(self._can_win, evaluated), key=_compute_optimistic_cost)
        )
        reductions = sorted(
            generate_reductions(evaluator.parameters, best.change_set), key=model.predict_violation
        )
        for others in (favourites, reductions):
            change_sets += islice(
                (p for p in others if p not in self._closed and p not in change_sets), 1
            )
        # The model may only overshoot again. Backtracking may not help either, so the two
        # alternate.
        backtrack = None
        if self._overshoot and not self.has_passed and not (self._has_backtracked and change_sets):
            backtracks = generate_reductions(evaluator.parameters, self._overshoot.change_set)
            backtrack = next((p for p in backtracks if p not in self._closed), None)
        self._has_backtracked = backtrack is not None
        change_sets = change_sets if backtrack is None else [backtrack]
        # A change set enters at most two races.
        self._closed.update(self._entered.intersection(change_sets))
        self._entered.update(change_sets)
        return [evaluator.get_candidate(change_set) for change_set in change_sets]

    def _run_race(self, entered: Sequence[Candidate]) -> None:
        contenders = list(entered)
        for stage, (playtests, survivor_count) in enumerate(RACE_STAGES):
            player_counts = (
                self._screening_player_counts if stage < 2 else self.evaluator.deck.players
            )
            self.evaluator.play_candidates(
                contenders, self._to_game_count(playtests), player_counts
            )
            self._closed.update(
                entry.change_set for entry in contenders if not self._can_win(entry)
            )
            contenders = sorted(filter(self._can_win, contenders), key=_compute_optimistic_cost)[
                :survivor_count
            ]
            if stage == 2 and not any(
                entry.compute_violation(PASS_MARGIN, 1) == 0 for entry in contenders
            ):
                break  # more games would only refine the size of the violation
        for contender in contenders:
            self._closed.add(contender.change_set)
            self._update_best(contender)
        _release_totals(entry for entry in entered if entry is not self.best)

    def _can_win(self, contender: Candidate) -> bool:
        min_violation = contender.compute_violation(PASS_MARGIN, ELIMINATION_TOLERANCE)
        if self.has_passed:
            return min_violation == 0
        return (
            min_violation == 0
            or min_violation + CHANGE_PENALTY * contender.size < self._compute_cost(self.best)
        )

    def _update_best(self, candidate: Candidate) -> None:
        if candidate.is_likely_to_pass and not self._confirm_candidate(candidate):
            return
        is_improvement = not self.has_passed and self._compute_cost(candidate) < self._compute_cost(
            self.best
        )
        if is_improvement and self.get_finding_codes(candidate) <= self._baseline_codes:
            self.best = candidate
        elif is_improvement:
            self._overshoot = min(
                candidate, self._overshoot or candidate, key=lambda entry: entry.size
            )
        if self.best is candidate and candidate.change_set:
            self.on_improvement(candidate, self.has_passed)
            if candidate.totals:  # longer games make every playtest more expensive
                turns = self.evaluator.compute_turns_per_game(candidate) * self._to_game_count(1)
                self._playtest_turns = max(self._playtest_turns, turns)

    def _confirm_candidate(self, candidate: Candidate) -> bool:
        """Return False if `candidate` has a finding that no constraint measures."""
        self.evaluator.confirm_candidate(candidate, self._to_game_count(CONFIRMATION_PLAYTESTS))
        if candidate.compute_violation(CONFIRMATION_MARGIN):
            return True
        if has_no_findings := not self.get_finding_codes(candidate):
            self.best, self.has_passed = candidate, True
        return has_no_findings


def _compute_optimistic_cost(contender: Candidate) -> float:
    return contender.compute_violation(TARGET_MARGIN, 0.6) + CHANGE_PENALTY * contender.size


def _release_totals(candidates: Iterable[Candidate]) -> None:
    """The surrogate model needs only their measurements."""
    for candidate in candidates:
        candidate.totals.clear()
