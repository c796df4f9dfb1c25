format: 1
title: Genetic Manipulation as a last card leaves its cost in hand
hands:
  - [genetic-manipulation]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: genetic-manipulation, name: pure-chaos-skip, colour: toxin}
expect: {hands: [[poison-1], [toxin-2], [stinger-3]], turn: 3, colour: toxin, direction: clockwise}
