format: 1
title: After a trap play goes on from its drawer's discard
hands:
  - [venom-5, venom-1]
  - [toxin-5, toxin-2]
  - [stinger-5, stinger-3]
discards: [steel-7]
pile: [poison-1, eliminator, poison-2]
moves:
  - {player: 1, draw: true, number: 5}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  discards: [venom-5, stinger-5, toxin-5, steel-7]
  direction: clockwise
