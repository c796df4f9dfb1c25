format: 1
title: A stone that affects nobody in particular can be used every turn
packs: [core, cataclysm]
hands:
  - [steel-3, venom-1]
  - [steel-4, toxin-2]
  - [steel-5, stinger-3]
front: [[illumination-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, use: illumination-stone}
  - {player: 1, play: steel-3}
  - {player: 2, play: steel-4}
  - {player: 3, play: steel-5}
  - {player: 1, use: illumination-stone}
expect:
  hands: [[venom-1, poison-1, poison-2], [toxin-2], [stinger-3]]
  turn: 1
  direction: clockwise
