format: 1
title: Reverse turns play round
hands:
  - [steel-reverse, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-reverse}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 3
  direction: anticlockwise
  colour: steel
