format: 1
title: A Skip form carries the stack over one player
hands:
  - [chaos-draw-4, venom-1]
  - [chaos-draw-4-skip, toxin-2]
  - [chaos-draw-4, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: chaos-draw-4-skip, colour: toxin}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [chaos-draw-4, stinger-3]
    - [venom-4, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
  turn: 1
  colour: toxin
  direction: clockwise
