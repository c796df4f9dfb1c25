"""A surrogate model that predicts the metrics of an unplayed deck from those of played decks.

Each metric is a sum of the changes' effects, fitted by ridge regression. Most changes do not affect
most metrics, so each effect has its own penalty, which the fit adapts.
"""

from collections.abc import Sequence
from math import inf, sqrt
from random import Random
from statistics import pstdev

from cardgen.playtest.parameters import TunableParameter
from cardgen.playtest.tuning.change_sets import (
    UNCHANGED,
    ChangeSet,
    ParameterChange,
    add_change,
    compute_change_size,
    compute_log_change,
)
from cardgen.playtest.tuning.constraints import TARGET_MARGIN, MetricConstraint
from cardgen.playtest.tuning.evaluator import Candidate

RegressionTerm = tuple[int, int]  # a parameter index, and a value index or SLOPE
SLOPE = -1
REFIT_COUNT, DESCENT_PASSES = 4, 12
# The additive model's error, as a fraction of the distance from the centre candidate.
MODEL_ERROR = 0.12
BEAM_WIDTH, MAX_CHANGES = 8, 24


class SurrogateModel:
    """The fit is weighted towards the neighbours of `centre`."""

    def __init__(
        self, parameters: Sequence[TunableParameter], played: Sequence[Candidate], centre: Candidate
    ) -> None:
        self.parameters = parameters
        self.changes = [
            ParameterChange(n, v) for n, e in enumerate(parameters) for v in range(len(e.values))
        ]
        self.terms = {change: self._build_terms(change) for change in self.changes}
        self.sizes = {
            c: compute_change_size(
                parameters[c.parameter_index], parameters[c.parameter_index].values[c.value_index]
            )
            for c in self.terms
        }
        self.target_ranges: list[tuple[float, float]] = []
        self.intercepts: list[float] = []
        # Each term's effect and standard error.
        self.fits: list[dict[RegressionTerm, tuple[float, float]]] = []
        for constraint, measurement in centre.measurements.items():
            measured = [candidate for candidate in played if constraint in candidate.measurements]
            if any(
                constraint.compute_violation(e.measurements[constraint], TARGET_MARGIN)
                > 2 * e.uncertainties[constraint]
                for e in measured
            ):
                low, high = constraint.compute_target_range(
                    measurement.standard_error, TARGET_MARGIN
                )
                self.target_ranges.append((low / constraint.unit, high / constraint.unit))
                self._fit_metric(constraint, measured, centre)

    def _build_terms(self, change: ParameterChange) -> list[tuple[RegressionTerm, float]]:
        parameter = self.parameters[change.parameter_index]
        log_change = compute_log_change(parameter, parameter.values[change.value_index])
        if not log_change:
            return [(change, 1)]
        return [
            ((change.parameter_index, SLOPE), log_change),
            (change, 0.2 * min(abs(log_change), 1)),
        ]

    def _fit_metric(
        self, constraint: MetricConstraint, measured: Sequence[Candidate], centre: Candidate
    ) -> None:
        centre_level, error = centre.measurements[constraint].level, constraint.unit
        levels = [candidate.measurements[constraint].level / error for candidate in measured]
        weights = [
            1
            / (
                0.2
                + candidate.uncertainties[constraint] ** 2
                + (MODEL_ERROR * (level - centre_level / error)) ** 2
            )
            / (1 + self._count_rule_differences(candidate.change_set, centre.change_set))
            for candidate, level in zip(measured, levels, strict=True)
        ]
        columns: dict[RegressionTerm, list[tuple[int, float]]] = {}
        for row, candidate in enumerate(measured):
            for term, amount in (
                pair for change in candidate.change_set for pair in self.terms[change]
            ):
                columns.setdefault(term, []).append((row, amount))
        spread = max(pstdev(levels), 1)
        prior_variances = {
            t: (spread * (0.3 if self._is_copies_term(t) else 1.5)) ** 2 for t in columns
        }
        intercept, fit = _fit_sparse_ridge(columns, levels, weights, prior_variances)
        self.intercepts.append(intercept)
        self.fits.append(fit)

    def _is_copies_term(self, term: RegressionTerm) -> bool:
        return self.parameters[term[0]].kind == "copies"

    def _count_rule_differences(self, first: ChangeSet, second: ChangeSet) -> int:
        """Under different rules the cards may behave quite differently."""
        return len(
            {
                change.parameter_index
                for change in set(first) ^ set(second)
                if not self._is_copies_term(change)
            }
        )

    def propose_change_sets(
        self, rng: Random, exploration: float, change_penalty: float, max_size: float
    ) -> list[ChangeSet]:
        """Change sets smaller than `max_size`, best first.

        Each change adds `change_penalty` to the violation.

        Each effect is perturbed by `exploration` times its standard error, so that uncertain
        changes are tried.
        """
        perturbed_fits = [
            {
                term: value + rng.gauss(0, exploration * standard_error)
                for term, (value, standard_error) in fit.items()
            }
            for fit in self.fits
        ]
        effects = {
            change: [
                sum(fit.get(term, 0) * amount for term, amount in terms) for fit in perturbed_fits
            ]
            for change, terms in self.terms.items()
        }
        beam = [(UNCHANGED, self.intercepts, 0.0)]
        costs: dict[ChangeSet, float] = {}
        for _ in range(MAX_CHANGES):
            steps = sorted(
                (
                    self._compute_violation(levels, effects[change]) + change_penalty * new_size,
                    beam_index,
                    change,
                )
                for beam_index, (change_set, levels, size) in enumerate(beam)
                for changed_parameters in [{applied.parameter_index for applied in change_set}]
                for change in self.changes
                if change.parameter_index not in changed_parameters
                and (new_size := size + self.sizes[change]) < max_size
            )
            next_beam = []
            for cost, beam_index, change in steps[: 6 * BEAM_WIDTH]:
                change_set, levels, size = beam[beam_index]
                if (change_set := add_change(change_set, change)) not in costs:
                    costs[change_set] = cost
                    levels = [a + b for a, b in zip(levels, effects[change], strict=True)]
                    next_beam.append((change_set, levels, size + self.sizes[change]))
            beam = next_beam[:BEAM_WIDTH]
            if (
                not beam
                or change_penalty * beam[0][2]
                > min(costs.values(), default=inf) + 2 * change_penalty
            ):
                break
        return sorted(costs, key=costs.__getitem__)

    def predict_violation(self, change_set: ChangeSet) -> float:
        terms = [pair for change in change_set for pair in self.terms[change]]
        effects = [
            sum(fit.get(term, (0,))[0] * amount for term, amount in terms) for fit in self.fits
        ]
        return self._compute_violation(self.intercepts, effects)

    def _compute_violation(self, levels: Sequence[float], effects: Sequence[float]) -> float:
        total = 0.0
        for level, effect, (low, high) in zip(levels, effects, self.target_ranges, strict=True):
            if (predicted := level + effect) < low:
                total += low - predicted
            elif predicted > high:
                total += predicted - high
        return total


def _fit_sparse_ridge(
    columns: dict[RegressionTerm, list[tuple[int, float]]],
    levels: Sequence[float],
    weights: Sequence[float],
    prior_variances: dict[RegressionTerm, float],
) -> tuple[float, dict[RegressionTerm, tuple[float, float]]]:
    """Fit by coordinate descent.

    `prior_variances` has the variance of each effect before any game is played.
    """
    intercept, residuals, variances = 0.0, list(levels), dict(prior_variances)
    effects = dict.fromkeys(columns, 0.0)
    evidence = {t: sum(weights[row] * x * x for row, x in cells) for t, cells in columns.items()}
    standard_errors: dict[RegressionTerm, float] = {}
    for _ in range(REFIT_COUNT):
        for _ in range(DESCENT_PASSES):
            shift = sum(w * r for w, r in zip(weights, residuals, strict=True)) / sum(weights)
            intercept, residuals = intercept + shift, [residual - shift for residual in residuals]
            for term, cells in columns.items():
                gradient = sum(weights[row] * x * residuals[row] for row, x in cells)
                precision = evidence[term] + 1 / variances[term]
                step = (gradient + evidence[term] * effects[term]) / precision - effects[term]
                effects[term] += step
                for row, x in cells:
                    residuals[row] -= step * x
        standard_errors = {
            term: sqrt(1 / (evidence[term] + 1 / variances[term])) for term in columns
        }
        variances = {
            term: max(effects[term] ** 2 + standard_errors[term] ** 2, prior_variances[term] / 30)
            for term in columns
        }
    return intercept, {term: (effects[term], standard_errors[term]) for term in columns}
