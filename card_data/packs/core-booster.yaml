format: 1
name: Core Booster
summary: >-
  One more copy of the Chaos cards that you already have, for a wilder game with no new rules.
difficulty: Easy
best_with: 3 or more; best with 5
boosts: [core, core-extension]
notes:
  - >-
    The booster adds one copy of every Chaos card of the Core Game that is shuffled in, traps
    included.†
  - text: The booster does the same for the [[pack:core-extension]].†
    packs: [core-extension]
