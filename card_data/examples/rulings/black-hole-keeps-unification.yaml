format: 1
title: Unification cards stay through Black Hole, and knights go
packs: [core, core-extension, oblivion, singularity]
hands:
  - [black-hole, venom-1]
  - [sol, toxin-2]
  - [jacks-knight]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6, carbon-7]
moves:
  - {player: 1, play: black-hole, colour: venom}
expect:
  hand_sizes: [5, 6, 5]
  turn: 2
  discards: [black-hole, venom-1, jacks-knight, toxin-2, steel-7]
  direction: clockwise
