format: 1
title: When the stack returns to the first to empty, the second wins
hands:
  - [steel-draw-2]
  - [toxin-draw-2]
  - [stinger-draw-2, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: toxin-draw-2}
  - {player: 3, play: stinger-draw-2}
expect:
  hands: [[poison-1, poison-2, poison-3, poison-4, poison-5, poison-6], [], [stinger-3]]
  winners: [2]
  ending: out
