format: 1
title: Commutation removes one player and restores an earlier one
packs: [core, cataclysm]
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
  - [toxin-5]
front: [[unrestriction-stone], [], [], [], []]
removed: [2]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: unrestriction-stone}
  - {player: 1, play: steel-3}
  - {player: 1, target: 4}
expect: {turn: 2, removed: [4], direction: clockwise}
