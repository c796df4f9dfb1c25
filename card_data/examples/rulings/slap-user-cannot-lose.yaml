format: 1
title: The user never loses Slap
hands:
  - [slap, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: slap, colour: venom}
  - {player: 2, option: slow}
  - {player: 3, option: quick}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
