format: 1
title: Toxin adds five cards to the draw
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, toxin-self, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, draw: true}
expect:
  hands:
    - [venom-1, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
    - [toxin-2]
    - [stinger-3]
  turn: 2
  colour: steel
  pile_size: 2
  direction: clockwise
