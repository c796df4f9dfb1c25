format: 1
title: Duplication doubles its user's card, not the stack
packs: [core, apocalypse, cataclysm]
hands:
  - [steel-draw-2, venom-1]
  - [chaos-draw-3, toxin-2]
  - [stinger-3]
front: [[], [duplication-stone], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: chaos-draw-3, colour: venom}
  - {player: 2, use: duplication-stone}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [stinger-3, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
  turn: 1
  colour: venom
  direction: clockwise
