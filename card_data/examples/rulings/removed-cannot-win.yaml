format: 1
title: A removed player with the fewest cards does not win
hands:
  - [venom-5, venom-6, venom-1]
  - [toxin-4, toxin-2]
  - [stinger-4, stinger-5, stinger-3]
  - [venom-4]
removed: [4]
discards: [steel-7]
moves:
  - {player: 1, draw: true}
expect: {winners: [2], ending: exhausted}
