format: 1
title: Numbers score 10 and action cards 20
hands:
  - [steel-3]
  - [toxin-9, toxin-skip, toxin-2]
  - [stinger-draw-2, stinger-reverse, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
expect: {winners: [1], ending: out, scores: [90, 0, 0]}
