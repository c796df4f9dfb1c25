format: 1
title: Players level on the fewest cards share the win
hands:
  - [venom-5, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
moves:
  - {player: 1, draw: true}
expect: {winners: [2, 3], ending: exhausted}
