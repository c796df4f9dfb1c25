format: 1
title: A player may draw though they could play
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[steel-3, venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: steel
  direction: clockwise
