format: 1
title: Contagion's five count against its drawer when the pile runs out
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-4, toxin-2]
  - [stinger-4, stinger-5, stinger-3]
discards: [steel-7]
pile: [poison-1, contagion, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [2], ending: exhausted}
