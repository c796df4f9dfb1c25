format: 1
title: An eight is an ordinary number
hands:
  - [steel-8, venom-1]
  - [toxin-8, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-8}
  - {player: 2, play: toxin-8}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, colour: toxin, direction: clockwise}
