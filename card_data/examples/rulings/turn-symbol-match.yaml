format: 1
title: A Skip follows a Skip of another colour
hands:
  - [steel-skip, venom-1]
  - [toxin-2]
  - [toxin-skip, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-skip}
  - {player: 3, play: toxin-skip}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 2, colour: toxin, direction: clockwise}
