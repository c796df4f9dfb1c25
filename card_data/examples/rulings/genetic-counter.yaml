format: 1
title: Genetic Manipulation can answer as Nou
hands:
  - [chaos-draw-4, venom-1]
  - [genetic-manipulation, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: genetic-manipulation, name: nou, colour: toxin}
expect:
  hands: [[venom-1, poison-2, poison-3, poison-4, poison-5], [toxin-2, poison-1], [stinger-3]]
  turn: 3
  direction: anticlockwise
  colour: toxin
