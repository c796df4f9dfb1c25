format: 1
title: With no other Chaos card in the discards Scavenger takes nothing
hands:
  - [scavenger, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: scavenger, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  discards: [scavenger, steel-7]
  direction: clockwise
