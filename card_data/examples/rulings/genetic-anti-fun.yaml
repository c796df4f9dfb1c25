format: 1
title: Genetic Manipulation can stop a win as Anti-Fun
hands:
  - [steel-3]
  - [genetic-manipulation, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: genetic-manipulation, name: anti-fun, colour: toxin}
expect:
  hands: [[poison-2, poison-3, poison-4, poison-5, poison-6], [toxin-2, poison-1], [stinger-3]]
  turn: 2
  colour: toxin
  direction: clockwise
