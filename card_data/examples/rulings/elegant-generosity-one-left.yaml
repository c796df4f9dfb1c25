format: 1
title: With one card left Elegant Generosity discards nothing
hands:
  - [elegant-generosity, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: elegant-generosity, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  discards: [elegant-generosity, steel-7]
  direction: clockwise
