format: 1
title: The card that a player tried to draw by choice is not owed
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
moves:
  - {player: 1, draw: true}
expect: {winners: [1, 2, 3], ending: exhausted}
