format: 1
title: Chaos Draw +10 Skip passes over one player and charges the next
packs: [core, core-extension, devastation]
hands:
  - [chaos-draw-10-skip, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2]
moves:
  - {player: 1, play: chaos-draw-10-skip, colour: venom}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [stinger-3, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9, carbon-1]
    - [venom-4]
  turn: 4
  colour: venom
  direction: clockwise
