format: 1
title: Genetic Manipulation can join a stack
hands:
  - [chaos-draw-4, venom-1]
  - [genetic-manipulation, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: genetic-manipulation, name: chaos-draw-4, colour: toxin}
expect:
  hands:
    - [venom-1]
    - [toxin-2, poison-1]
    - [stinger-3, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9]
  turn: 1
  colour: toxin
  direction: clockwise
