format: 1
title: A team pools its Unification cards
packs: [core, singularity]
rules: {team_size: 2}
hands:
  - [sol, venom-1]
  - [toxin-2]
  - [ove, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [rse, poison-1]
moves:
  - {player: 1, draw: true}
expect: {winners: [1, 3], ending: special}
