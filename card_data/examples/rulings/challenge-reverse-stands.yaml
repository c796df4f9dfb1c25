format: 1
title: The new direction stands after a right challenge
hands:
  - [chaos-draw-4-reverse, steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: chaos-draw-4-reverse, colour: venom}
  - {player: 3, challenge: true}
expect:
  hands:
    - [steel-3, venom-1, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
    - [toxin-2]
    - [stinger-3]
  turn: 3
  direction: anticlockwise
  colour: venom
