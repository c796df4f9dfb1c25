format: 1
title: A restored player takes their turn in their old seat
packs: [core, doomsday]
hands:
  - [venom-1]
  - [steel-2, toxin-2]
  - [stinger-3]
  - [venom-4]
removed: [2]
discards: [steel-7]
pile: [poison-1, resurrection, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 2, play: steel-2}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 3
  removed: []
  direction: clockwise
