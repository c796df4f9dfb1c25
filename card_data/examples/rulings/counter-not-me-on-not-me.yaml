format: 1
title: Not Me answers Not Me
hands:
  - [chaos-draw-4, not-me, venom-1]
  - [not-me, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: not-me, colour: toxin}
  - {player: 1, play: not-me, colour: stinger}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2, poison-3, poison-4], [stinger-3]]
  turn: 3
  colour: stinger
  direction: clockwise
