format: 1
title: A pile of nothing but traps is empty
hands:
  - [venom-5, venom-1]
  - [toxin-2]
  - [stinger-4, stinger-3]
discards: [steel-7]
pile: [poison, mercy]
moves:
  - {player: 1, draw: true}
expect: {winners: [2], ending: exhausted}
