format: 1
title: A Draw +2 on a settled one starts a new stack
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [toxin-draw-2, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 3, play: toxin-draw-2}
expect:
  hands: [[venom-1, poison-3, poison-4], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 2
  colour: toxin
  direction: clockwise
