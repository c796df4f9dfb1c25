format: 1
title: A Clone stacks as the draw card beneath it
hands:
  - [chaos-draw-4, venom-1]
  - [clone, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: clone, colour: toxin}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [stinger-3, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
  turn: 1
  colour: toxin
  direction: clockwise
