format: 1
title: With no card to draw, the fewest cards wins
hands:
  - [venom-5, venom-1]
  - [toxin-4, toxin-5, toxin-2]
  - [stinger-3]
discards: [steel-7]
moves:
  - {player: 1, draw: true}
expect: {winners: [3], ending: exhausted}
