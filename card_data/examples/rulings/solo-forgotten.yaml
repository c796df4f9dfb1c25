format: 1
title: A player caught not calling Solo draws two
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: steel-3, option: forget-call}
expect:
  hands: [[venom-1, poison-1, poison-2], [toxin-2], [stinger-3]]
  turn: 2
  colour: steel
  direction: clockwise
