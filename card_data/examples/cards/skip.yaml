format: 1
title: Skip passes over the next player
hands:
  - [steel-skip, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-skip}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, colour: steel, direction: clockwise}
