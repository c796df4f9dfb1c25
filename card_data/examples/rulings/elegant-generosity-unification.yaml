format: 1
title: Unification cards count towards the half, and stay
packs: [core, singularity]
hands:
  - [elegant-generosity, sol, ove, toxin-4, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: elegant-generosity, colour: venom}
expect: {hands: [[sol, ove], [toxin-2], [stinger-3]], turn: 2, colour: venom, direction: clockwise}
