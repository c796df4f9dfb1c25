format: 1
title: "Chaos: with every Crisis out, the fewest cards wins"
packs: [core, crisis]
rules: {victory: chaos}
hands:
  - [venom-1]
  - [toxin-4, toxin-2]
  - [stinger-3]
front: [[], [], [crisis, crisis, crisis]]
discards: [steel-7]
pile: [poison-1, crisis, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [3], ending: special}
