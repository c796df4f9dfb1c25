format: 1
title: Chaos Draw +10 Reverse turns play round and charges the player before
packs: [core, core-extension, devastation]
hands:
  - [chaos-draw-10-reverse, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2]
moves:
  - {player: 1, play: chaos-draw-10-reverse, colour: venom}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [stinger-3, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9, carbon-1]
  turn: 2
  direction: anticlockwise
  colour: venom
