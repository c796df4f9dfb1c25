format: 1
title: A last Draw +2 is drawn before the win
hands:
  - [steel-draw-2]
  - [toxin-draw-2, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: toxin-draw-2}
expect:
  hands: [[], [toxin-2], [stinger-3, poison-1, poison-2, poison-3, poison-4]]
  winners: [1]
  ending: out
