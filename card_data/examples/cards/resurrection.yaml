format: 1
title: Resurrection brings back everybody who was removed
packs: [core, doomsday]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
  - [toxin-5]
removed: [2, 4]
discards: [steel-7]
pile: [poison-1, resurrection, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3], [venom-4], [toxin-5]]
  turn: 2
  colour: steel
  removed: []
  direction: clockwise
