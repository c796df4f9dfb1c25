"""The baseline for `tune`: sets the same tunable parameters at random and playtests each deck.

Arguments: the deck, the seed, the budget in games, and the output file.
"""

import sys
from pathlib import Path
from random import Random

from cardgen.catalog import load_deck, load_project
from cardgen.catalog.decks.serialisation import serialise_deck
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.tuning.change_sets import ParameterChange
from cardgen.playtest.tuning.constraints import PASS_MARGIN, build_constraints
from cardgen.playtest.tuning.evaluator import CandidateEvaluator
from cardgen.playtest.tuning.search import CHANGE_PENALTY
from cardgen.playtest.tuning.search_space import SearchSpace
from cardgen.playtest.workers import InProcessExecutor

MAX_CHANGES = 10
FINDING_IDS = ("huge-hands", "pile-runs-out", "too-long", "too-short")


def main(deck_name: str, seed: int, budget: int, file: Path) -> None:
    project, options, rng = load_project(None), PlaytestOptions(seed=seed, jobs=1), Random(seed)
    deck = load_deck(project, deck_name)
    evaluator = CandidateEvaluator(project, deck, options, InProcessExecutor())
    evaluator.constraints = build_constraints(
        deck, evaluator.play_baseline(options.games), (), options.games
    )
    evaluator.parameters = parameters = SearchSpace(project, deck, (), ()).list_parameters(
        FINDING_IDS
    )
    while evaluator.game_count < budget:
        indices = sorted(rng.sample(range(len(parameters)), rng.randint(1, MAX_CHANGES)))
        plan = tuple(
            ParameterChange(index, rng.randrange(len(parameters[index].values)))
            for index in indices
        )
        evaluator.play_candidates([evaluator.get_candidate(plan)], options.games, deck.players)
    best = min(
        evaluator.candidates.values(),
        key=lambda c: c.compute_violation(PASS_MARGIN) + CHANGE_PENALTY * c.size,
    )
    file.write_bytes(serialise_deck(project, evaluator.build_deck(best.change_set)))
    print(len(best.change_set))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), Path(sys.argv[4]))
