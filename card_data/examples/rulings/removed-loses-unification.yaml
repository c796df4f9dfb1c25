format: 1
title: A removed player's Unification cards go to the pile
packs: [core, singularity, doomsday]
hands:
  - [sol, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 2
  removed: [1]
  pile_size: 3
  direction: clockwise
