format: 1
title: A removed player's Crisis still counts as out
packs: [core, crisis]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[crisis], [], [crisis], [crisis, crisis]]
removed: [4]
discards: [steel-7]
pile: [poison-1, crisis, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [2], ending: special}
