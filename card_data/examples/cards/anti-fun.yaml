format: 1
title: Anti-Fun deals five cards to a player who was going out
hands:
  - [steel-3]
  - [toxin-2]
  - [anti-fun, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: steel-3}
  - {player: 3, play: anti-fun, colour: venom}
expect:
  hands: [[poison-1, poison-2, poison-3, poison-4, poison-5], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  top: anti-fun
  direction: clockwise
