format: 1
title: With the reshuffle rule the discards make a new pile
rules: {empty_pile: reshuffle}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7, toxin-4]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, toxin-4], [toxin-2], [stinger-3]]
  turn: 2
  discards: [steel-7]
  direction: clockwise
