format: 1
title: A Unification card keeps its holder from going out
packs: [core, singularity]
hands:
  - [sol, steel-3]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
expect: {hands: [[sol], [toxin-2], [stinger-3]], turn: 2, direction: clockwise}
