format: 1
title: Eliminator clears one number from every hand
hands:
  - [venom-5, venom-1]
  - [toxin-5, stinger-5, toxin-2]
  - [steel-6, stinger-3]
discards: [steel-7]
pile: [poison-1, eliminator, poison-2]
moves:
  - {player: 1, draw: true, number: 5}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [steel-6, stinger-3]]
  turn: 2
  colour: venom
  top: venom-5
  direction: clockwise
