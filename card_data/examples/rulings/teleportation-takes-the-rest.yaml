format: 1
title: Stuns and Crisis cards move with a teleported player
packs: [core, crisis, cataclysm]
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[teleportation-stone, crisis], [], [stun, duplication-stone], []]
discards: [steel-7]
pile: [poison-1, crisis]
moves:
  - {player: 1, use: teleportation-stone, target: 3}
  - {player: 1, play: steel-3}
expect:
  turn: 4
  seating: [3, 2, 1, 4]
  front: [[crisis, duplication-stone], [], [stun, teleportation-stone], []]
  direction: clockwise
