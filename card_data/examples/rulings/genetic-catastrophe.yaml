format: 1
title: A Catastrophe card costs Genetic Manipulation five
packs: [core, core-extension, devastation, catastrophe]
hands:
  - [genetic-manipulation, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2]
moves:
  - {player: 1, play: genetic-manipulation, name: chaos-draw-5-targeted, target: 3, colour: venom}
expect:
  hands:
    - [venom-1, poison-1, poison-2, poison-3, poison-4, poison-5]
    - [toxin-2]
    - [stinger-3, poison-6, poison-7, poison-8, poison-9, carbon-1]
  turn: 1
  colour: venom
  direction: clockwise
