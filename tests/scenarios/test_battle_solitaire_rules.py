"""Maps each numbered Battle Solitaire rule to its scenarios, which `test_examples` runs."""

import pytest

RULES = {
    "play 1.1, top stacks": "top-stack-one-a-colour top-stack-turns-at-nine top-stack-closes",
    "play 1.2, the grid": "grid-one-lower grid-not-same-colour grid-two-colours grid-empty-place",
    "play 1.3, moving stacks": "grid-split grid-merge",
    "play 1.4, action cards": "reverse skip draw-2",
    "play 1.5, Chaos cards": "effects-have-no-limit stun",
    "play 1.6, attacks": "attack-one-higher attack-same-number attack-needs-the-colour",
    "play 2, the turn's end": "turn-goes-on turn-ends-on-discard",
    "special rule 1, top stacks first": "top-stack-before-attack top-stack-from-grid",
    "special rule 2, attacks next": "attack-before-grid attack-from-discards attack-from-grid",
    "special rule 3, any other move": "grid-takes-top-discard",
    "special rule 4, the penalty": "penalty penalty-once-a-turn",
    "victory 1, no cards": "win-with-no-cards win-waits-for-turn-end",
    "victory 2, a last draw card": "win-after-draw stack-cancels-win anti-fun",
    "victory 3, special": "unification-face-up crisis",
    "victory 4, no clear winner": "pile-runs-out",
    "teams": "team-win team-competitive team-trade",
}


@pytest.mark.parametrize("rule", RULES)
def test_each_numbered_rule_has_its_scenarios(soloverse, rule):
    for name in RULES[rule].split():
        assert f"battle-solitaire/{name}" in soloverse.example_files
