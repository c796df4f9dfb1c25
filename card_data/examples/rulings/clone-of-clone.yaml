format: 1
title: A Clone looks past other Clones
hands:
  - [steel-skip, venom-1]
  - [clone, toxin-2]
  - [clone, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-skip}
  - {player: 3, play: clone}
  - {player: 2, play: clone}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 1
  colour: steel
  discards: [clone, clone, steel-skip, steel-7]
  direction: clockwise
