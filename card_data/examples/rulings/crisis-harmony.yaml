format: 1
title: "Harmony: the first game is played for Speed"
packs: [core, crisis]
rules: {victory: harmony}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, crisis, poison-2, crisis]
moves:
  - {player: 1, draw: true}
expect: {winners: [1], ending: special}
