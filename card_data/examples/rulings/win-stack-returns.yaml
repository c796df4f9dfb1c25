format: 1
title: A stack that comes back to its author cancels the win
hands:
  - [steel-draw-2]
  - [toxin-draw-2, toxin-2]
  - [stinger-draw-2, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: toxin-draw-2}
  - {player: 3, play: stinger-draw-2}
expect:
  hands: [[poison-1, poison-2, poison-3, poison-4, poison-5, poison-6], [toxin-2], [stinger-3]]
  turn: 2
  colour: stinger
  direction: clockwise
