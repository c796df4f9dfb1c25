format: 1
title: A card of the same number makes it a bluff too
hands:
  - [chaos-draw-4, toxin-7, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, challenge: true}
expect:
  hands:
    - [toxin-7, venom-1, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
    - [toxin-2]
    - [stinger-3]
  turn: 2
  colour: venom
  direction: clockwise
