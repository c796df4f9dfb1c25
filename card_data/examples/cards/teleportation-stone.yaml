format: 1
title: The Teleportation Stone swaps two seats and stays where it lay
packs: [core, cataclysm]
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[teleportation-stone], [], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: teleportation-stone, target: 3}
  - {player: 1, play: steel-3}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 4
  colour: steel
  seating: [3, 2, 1, 4]
  front: [[], [], [teleportation-stone], []]
  direction: clockwise
