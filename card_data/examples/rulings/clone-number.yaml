format: 1
title: A Clone of a number keeps its colour and number
hands:
  - [clone, venom-1]
  - [toxin-7, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: clone}
  - {player: 2, play: toxin-7}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 3
  colour: toxin
  discards: [toxin-7, clone, steel-7]
  direction: clockwise
