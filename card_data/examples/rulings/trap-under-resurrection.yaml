format: 1
title: A trap beneath Resurrection fires if the draw goes on
packs: [core, contagion, doomsday]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
removed: [4]
discards: [steel-7]
pile: [poison-1, resurrection, virus, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: steel-draw-2}
expect:
  hands:
    - [venom-1, poison-4]
    - [toxin-2, poison-1, poison-5, poison-6]
    - [stinger-3, poison-2]
    - [venom-4, poison-3]
  turn: 3
  removed: []
  direction: clockwise
