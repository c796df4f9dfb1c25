format: 1
title: Unification cards move with a hand
packs: [core, core-extension, singularity]
hands:
  - [paradigm-shift, sol, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: paradigm-shift, colour: venom}
expect: {hands: [[stinger-3], [sol, venom-1], [toxin-2]], turn: 2, direction: clockwise}
