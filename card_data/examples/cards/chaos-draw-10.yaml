format: 1
title: Chaos Draw +10 costs the next player ten cards and their turn
packs: [core, core-extension, devastation]
hands:
  - [chaos-draw-10, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2]
moves:
  - {player: 1, play: chaos-draw-10, colour: venom}
expect:
  hands:
    - [venom-1]
    - [toxin-2, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9, carbon-1]
    - [stinger-3]
  turn: 3
  colour: venom
  direction: clockwise
