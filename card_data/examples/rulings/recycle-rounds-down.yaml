format: 1
title: Recycle takes two of five discards, and the Skip it uncovers only sets the match
hands:
  - [venom-skip, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7, steel-8, toxin-skip, stinger-5, stinger-6]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: recycle}
  - {player: 1, play: venom-skip}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 3
  colour: venom
  discards: [venom-skip, toxin-skip, stinger-5, stinger-6]
  pile_size: 4
  direction: clockwise
