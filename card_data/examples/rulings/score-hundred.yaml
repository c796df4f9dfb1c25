format: 1
title: Other core and Core Extension Chaos cards score 100
hands:
  - [steel-3]
  - [clone, nou]
  - [cyclone, not-me]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
expect: {winners: [1], ending: out, scores: [400, 0, 0]}
