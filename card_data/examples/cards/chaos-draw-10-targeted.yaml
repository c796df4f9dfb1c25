format: 1
title: A targeted +10 charges the chosen player, and play goes on from them
packs: [core, core-extension, devastation, catastrophe]
hands:
  - [chaos-draw-10-targeted, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2]
moves:
  - {player: 1, play: chaos-draw-10-targeted, target: 4, colour: venom}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [stinger-3]
    - [venom-4, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9, carbon-1]
  turn: 1
  colour: venom
  direction: clockwise
