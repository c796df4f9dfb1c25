format: 1
title: A Devastation card costs Genetic Manipulation four
packs: [core, core-extension, devastation]
hands:
  - [genetic-manipulation, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1]
moves:
  - {player: 1, play: genetic-manipulation, name: chaos-draw-5, colour: venom}
expect:
  hands:
    - [venom-1, poison-1, poison-2, poison-3, poison-4]
    - [toxin-2, poison-5, poison-6, poison-7, poison-8, poison-9]
    - [stinger-3]
  turn: 3
  colour: venom
  direction: clockwise
