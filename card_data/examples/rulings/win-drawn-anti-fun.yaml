format: 1
title: Anti-Fun drawn from the last stack still stops the win
hands:
  - [steel-draw-2]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, anti-fun, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: anti-fun, colour: venom}
expect:
  hands: [[poison-2, poison-3, poison-4, poison-5, poison-6], [toxin-2, poison-1], [stinger-3]]
  turn: 3
  colour: venom
  direction: clockwise
