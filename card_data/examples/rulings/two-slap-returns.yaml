format: 1
title: Slap returns to the game when players do
packs: [core, doomsday]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
removed: [3]
discards: [steel-7]
pile: [poison-1, resurrection, poison-2, slap]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  removed: []
  gone: []
  pile_size: 3
  direction: clockwise
