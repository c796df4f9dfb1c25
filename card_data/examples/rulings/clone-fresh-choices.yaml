format: 1
title: A Clone of a Chaos card makes its choices afresh
hands:
  - [discard-colour, stinger-5, venom-6, venom-1]
  - [clone, toxin-4, poison-4, toxin-2]
  - [steel-4, steel-5, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: discard-colour, name: toxin, colour: venom}
  - {player: 2, play: clone, name: stinger, colour: poison}
expect:
  hands: [[venom-6, venom-1], [poison-4], [steel-4, steel-5]]
  turn: 3
  colour: poison
  direction: clockwise
