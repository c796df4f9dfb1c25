format: 1
title: Genetic Manipulation costs one card to become a Chaos Draw +4
hands:
  - [genetic-manipulation, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: genetic-manipulation, name: chaos-draw-4, colour: venom}
expect:
  hands: [[venom-1, poison-1], [toxin-2, poison-2, poison-3, poison-4, poison-5], [stinger-3]]
  turn: 3
  colour: venom
  top: genetic-manipulation
  direction: clockwise
