format: 1
title: A trap beneath Resurrection stays quiet if the draw is over
packs: [core, contagion, doomsday]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
removed: [4]
discards: [steel-7]
pile: [poison-1, resurrection, virus, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 2
  removed: []
  direction: clockwise
