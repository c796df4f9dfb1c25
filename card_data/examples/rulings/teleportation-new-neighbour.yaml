format: 1
title: A teleported player's draw card hits their new neighbour
packs: [core, cataclysm]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[teleportation-stone], [], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, use: teleportation-stone, target: 3}
  - {player: 1, play: steel-draw-2}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4, poison-1, poison-2]]
  turn: 3
  direction: clockwise
