format: 1
title: Cards drawn for a last Draw +2 are scored
hands:
  - [steel-draw-2]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-draw-2}
expect: {winners: [1], ending: out, scores: [40, 0, 0]}
