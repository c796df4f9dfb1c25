format: 1
title: A trap averts Destruction without firing
packs: [core, doomsday]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, soloversal-destruction, poison, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  gone: [poison]
  pile_size: 5
  direction: clockwise
