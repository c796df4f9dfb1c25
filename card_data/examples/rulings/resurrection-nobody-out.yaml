format: 1
title: With nobody removed, the draw just goes on past Resurrection
packs: [core, doomsday]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, resurrection, poison-2, poison-3]
moves:
  - {player: 1, play: steel-draw-2}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 3
  pile_size: 2
  direction: clockwise
