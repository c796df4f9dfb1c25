format: 1
title: A doubled card is stacked on by its printed amount
packs: [core, cataclysm]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-draw-2, toxin-2]
  - [stinger-3]
front: [[duplication-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 1, use: duplication-stone}
  - {player: 2, play: toxin-draw-2}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [stinger-3, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
  turn: 1
  colour: toxin
  direction: clockwise
