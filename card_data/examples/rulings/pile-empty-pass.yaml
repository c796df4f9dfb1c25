format: 1
title: With the pass rule an empty pile only costs the turn
rules: {empty_pile: pass}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
moves:
  - {player: 1, draw: true}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 2, direction: clockwise}
