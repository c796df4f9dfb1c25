format: 1
title: A Clone of a Reverse form turns play round again
hands:
  - [chaos-draw-4-reverse, venom-1]
  - [toxin-2]
  - [clone, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9]
moves:
  - {player: 1, play: chaos-draw-4-reverse, colour: venom}
  - {player: 3, play: clone, colour: toxin}
expect:
  hands:
    - [venom-1, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
    - [toxin-2]
    - [stinger-3]
  turn: 2
  colour: toxin
  direction: clockwise
