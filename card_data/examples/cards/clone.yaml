format: 1
title: Clone acts as the Skip beneath it
hands:
  - [steel-skip, venom-1]
  - [toxin-2]
  - [clone, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-skip}
  - {player: 3, play: clone}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: steel
  top: clone
  direction: clockwise
