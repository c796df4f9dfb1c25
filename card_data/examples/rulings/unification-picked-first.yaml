format: 1
title: Both cards of a swap are picked before either moves
packs: [core, singularity]
hands:
  - [sol, ove, venom-1]
  - [rse]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: sol, target: 2, cards: [ove]}
expect: {hands: [[sol, rse, venom-1], [ove], [stinger-3]], turn: 1, direction: clockwise}
