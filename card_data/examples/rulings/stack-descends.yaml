format: 1
title: A stack steps down, and a coloured card on top sets the colour
packs: [core, core-extension, apocalypse]
hands:
  - [chaos-draw-4, venom-1]
  - [chaos-draw-3, toxin-2]
  - [stinger-draw-2, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: chaos-draw-3, colour: toxin}
  - {player: 3, play: stinger-draw-2}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [stinger-3]
    - [venom-4, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9]
  turn: 1
  colour: stinger
  direction: clockwise
