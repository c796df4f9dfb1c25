format: 1
title: A drawn card that fits may be kept
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [steel-4, poison-1]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, steel-4], [toxin-2], [stinger-3]]
  turn: 2
  top: steel-7
  direction: clockwise
