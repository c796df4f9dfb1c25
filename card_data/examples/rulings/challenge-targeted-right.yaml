format: 1
title: A right challenger of a targeted card plays next
packs: [core, apocalypse, warzone]
hands:
  - [chaos-draw-4-targeted, steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
moves:
  - {player: 1, play: chaos-draw-4-targeted, target: 4, colour: venom}
  - {player: 4, challenge: true}
expect:
  hands:
    - [steel-3, venom-1, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
    - [toxin-2]
    - [stinger-3]
    - [venom-4]
  turn: 4
  colour: venom
  direction: clockwise
