format: 1
title: A number card follows its colour or its number
hands:
  - [steel-3, venom-1]
  - [toxin-3, toxin-2]
  - [toxin-9, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: toxin-3}
  - {player: 3, play: toxin-9}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 1
  colour: toxin
  discards: [toxin-9, toxin-3, steel-3, steel-7]
  direction: clockwise
