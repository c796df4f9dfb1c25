format: 1
title: The four Pure Chaos designs and the three core +4s score 50
hands:
  - [steel-3]
  - [pure-chaos, pure-chaos-reverse, pure-chaos-skip, pure-chaos-shuffle-hands]
  - [chaos-draw-4, chaos-draw-4-reverse, chaos-draw-4-skip]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
expect: {winners: [1], ending: out, scores: [350, 0, 0]}
