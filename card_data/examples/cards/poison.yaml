format: 1
title: Poison adds three cards to a draw
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1, poison-2, poison-3, poison-4], [toxin-2], [stinger-3]]
  turn: 2
  colour: steel
  pile_size: 2
  direction: clockwise
