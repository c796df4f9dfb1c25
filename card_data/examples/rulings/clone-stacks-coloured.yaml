format: 1
title: A Clone of a Draw +2 stacks and keeps its colour
hands:
  - [steel-draw-2, venom-1]
  - [clone, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: clone}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3, poison-1, poison-2, poison-3, poison-4]]
  turn: 1
  colour: steel
  direction: clockwise
