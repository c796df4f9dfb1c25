format: 1
title: Commutation comes after the draw that its turn began
packs: [core, cataclysm]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[unrestriction-stone], [], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, use: unrestriction-stone}
  - {player: 1, play: steel-draw-2}
  - {player: 1, target: 2}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2], [stinger-3], [venom-4]]
  turn: 3
  removed: [2]
  direction: clockwise
