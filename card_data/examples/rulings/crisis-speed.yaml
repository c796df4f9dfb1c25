format: 1
title: "Speed: the first Crisis wins"
packs: [core, crisis]
rules: {victory: speed}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, crisis, poison-2, crisis]
moves:
  - {player: 1, draw: true}
expect: {winners: [1], ending: special}
