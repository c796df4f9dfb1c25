format: 1
title: Any targeted card stacks on any other
packs: [core, core-extension, apocalypse, warzone, devastation, catastrophe]
hands:
  - [chaos-draw-10-targeted, venom-1]
  - [toxin-2]
  - [chaos-draw-2-targeted, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3, carbon-4]
moves:
  - {player: 1, play: chaos-draw-10-targeted, target: 3, colour: venom}
  - {player: 3, play: chaos-draw-2-targeted, target: 2, colour: toxin}
expect:
  hands:
    - [venom-1]
    - [toxin-2, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9, carbon-1, carbon-2, carbon-3]
    - [stinger-3]
    - [venom-4]
  turn: 3
  colour: toxin
  direction: clockwise
