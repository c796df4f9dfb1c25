format: 1
title: A stack climbs from two to five, one step at a time
packs: [core, core-extension, apocalypse, devastation]
hands:
  - [steel-draw-2, venom-1]
  - [chaos-draw-3, toxin-2]
  - [chaos-draw-4, stinger-3]
  - [chaos-draw-5, venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: chaos-draw-3, colour: venom}
  - {player: 3, play: chaos-draw-4, colour: stinger}
  - {player: 4, play: chaos-draw-5, colour: toxin}
expect:
  hands:
    - [venom-1, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9, carbon-1, carbon-2, carbon-3, carbon-4, carbon-5]
    - [toxin-2]
    - [stinger-3]
    - [venom-4]
  turn: 2
  colour: toxin
  direction: clockwise
