format: 1
title: A trap that shows after a deal goes back unfired
packs: [core, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[illumination-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, use: illumination-stone}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 1
  pile_size: 5
  direction: clockwise
