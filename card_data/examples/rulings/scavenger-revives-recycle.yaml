format: 1
title: Scavenger lets Recycle be used again
hands:
  - [toxin-4, venom-1]
  - [scavenger, toxin-2]
  - [stinger-3]
discards: [steel-7, steel-8, toxin-8, stinger-5]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: recycle}
  - {player: 1, play: toxin-4}
  - {player: 2, play: scavenger, name: recycle, colour: venom}
  - {player: 3, use: recycle}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 3
  colour: toxin
  discards: [toxin-8, stinger-5]
  direction: clockwise
