format: 1
title: If the drawer discarded nothing, play goes on from the top card
hands:
  - [venom-1]
  - [toxin-5, toxin-2]
  - [stinger-5, stinger-3]
discards: [steel-7]
pile: [poison-1, eliminator, poison-2]
moves:
  - {player: 1, draw: true, number: 5}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: stinger
  top: stinger-5
  direction: clockwise
