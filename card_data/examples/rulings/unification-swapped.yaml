format: 1
title: Taking the third Unification card in a swap wins
packs: [core, singularity]
hands:
  - [sol, ove, venom-1]
  - [rse]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: sol, target: 2, cards: [venom-1]}
expect: {hands: [[sol, ove, rse], [venom-1], [stinger-3]], winners: [1], ending: special}
