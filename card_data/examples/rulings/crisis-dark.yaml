format: 1
title: "Dark: a second Crisis wins"
packs: [core, crisis]
rules: {victory: dark}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[crisis], [], []]
discards: [steel-7]
pile: [poison-1, crisis, poison-2, crisis]
moves:
  - {player: 1, draw: true}
expect: {winners: [1], ending: special}
