format: 1
title: "Light: players level on the fewest share the win"
packs: [core, crisis]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[crisis], [crisis], [crisis]]
discards: [steel-7]
pile: [poison-1, crisis, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [2, 3], ending: special}
