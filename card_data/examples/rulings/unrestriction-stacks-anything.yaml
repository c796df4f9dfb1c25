format: 1
title: Unrestriction lets a +2 answer a +10
packs: [core, core-extension, devastation, cataclysm]
hands:
  - [chaos-draw-10, venom-1]
  - [toxin-draw-2, toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[], [unrestriction-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3, carbon-4]
moves:
  - {player: 1, play: chaos-draw-10, colour: venom}
  - {player: 2, use: unrestriction-stone}
  - {player: 2, play: toxin-draw-2}
  - {player: 2, target: 1}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [stinger-3, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9, carbon-1, carbon-2, carbon-3]
    - [venom-4]
  turn: 4
  colour: toxin
  removed: [1]
  direction: clockwise
