format: 1
title: A special victory still counts under Vaccine
packs: [core, core-extension, singularity]
hands:
  - [sol, ove, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [], [vaccine]]
discards: [steel-7]
pile: [rse, poison-1]
moves:
  - {player: 1, draw: true}
expect: {winners: [1], ending: special}
