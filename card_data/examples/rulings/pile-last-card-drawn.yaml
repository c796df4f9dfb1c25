format: 1
title: Drawing the last card does not end the game
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  pile_size: 0
  direction: clockwise
