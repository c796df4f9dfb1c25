format: 1
title: Both parts of Contagion count as held when the pile runs out
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-4, toxin-5, toxin-6, toxin-7, toxin-8, toxin-2]
  - [stinger-4, stinger-5, stinger-6, stinger-7, stinger-8, stinger-3]
discards: [steel-7]
pile: [poison-1, contagion, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [1], ending: exhausted}
