format: 1
title: Recycle returns half the discards, and the turn goes on
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7, steel-8, toxin-4, stinger-5]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: recycle}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 1
  colour: toxin
  discards: [toxin-4, stinger-5]
  pile_size: 4
  direction: clockwise
