format: 1
title: Duplication doubles only what the others draw
packs: [core, contagion, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[duplication-stone], [], []]
discards: [steel-7]
pile: [poison-1, virus, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, draw: true}
  - {player: 1, use: duplication-stone}
expect:
  hands:
    - [venom-1, poison-1, poison-6]
    - [toxin-2, poison-2, poison-3]
    - [stinger-3, poison-4, poison-5]
  turn: 2
  direction: clockwise
