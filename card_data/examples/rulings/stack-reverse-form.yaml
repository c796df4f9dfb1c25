format: 1
title: A Reverse form sends the stack back the way it came
hands:
  - [chaos-draw-4, venom-1]
  - [chaos-draw-4-reverse, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: chaos-draw-4-reverse, colour: toxin}
expect:
  hands:
    - [venom-1, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
    - [toxin-2]
    - [stinger-3]
  turn: 3
  direction: anticlockwise
  colour: toxin
