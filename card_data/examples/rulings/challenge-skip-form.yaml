format: 1
title: The player who would draw challenges a Skip form
hands:
  - [chaos-draw-4-skip, steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: chaos-draw-4-skip, colour: venom}
  - {player: 3, challenge: true}
expect:
  hands:
    - [steel-3, venom-1, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
    - [toxin-2]
    - [stinger-3]
    - [venom-4]
  turn: 3
  colour: venom
  direction: clockwise
