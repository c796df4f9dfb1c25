format: 1
title: An untargeted card sends a targeted stack to the next player
packs: [core, apocalypse, warzone]
hands:
  - [chaos-draw-3-targeted, venom-1]
  - [toxin-2]
  - [stinger-draw-2, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: chaos-draw-3-targeted, target: 3, colour: venom}
  - {player: 3, play: stinger-draw-2}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [stinger-3]
    - [venom-4, poison-1, poison-2, poison-3, poison-4, poison-5]
  turn: 1
  colour: stinger
  direction: clockwise
