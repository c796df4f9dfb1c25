format: 1
title: The slowest player draws two for Slap
hands:
  - [slap, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: slap, colour: venom}
  - {player: 3, option: slow}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3, poison-1, poison-2]]
  turn: 2
  colour: venom
  direction: clockwise
