format: 1
title: A trap does not count towards the cards owed
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
expect:
  hands:
    - [venom-1]
    - [toxin-2, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
    - [stinger-3]
  turn: 3
  pile_size: 2
  direction: clockwise
