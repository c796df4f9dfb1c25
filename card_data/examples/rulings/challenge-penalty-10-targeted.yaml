format: 1
title: A wrong challenge of a targeted +10 costs 15 cards
packs: [core, core-extension, devastation, catastrophe]
hands:
  - [chaos-draw-10-targeted, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6, carbon-7]
moves:
  - {player: 1, play: chaos-draw-10-targeted, target: 2, colour: venom}
  - {player: 2, challenge: true}
expect:
  hands:
    - [venom-1]
    - [toxin-2, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9, carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6]
    - [stinger-3]
  turn: 3
  colour: venom
  direction: clockwise
