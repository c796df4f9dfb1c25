format: 1
title: A whole stack goes back to the last attacker
packs: [core, apocalypse]
hands:
  - [steel-draw-2, venom-1]
  - [chaos-draw-3, toxin-2]
  - [nou, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: chaos-draw-3, colour: venom}
  - {player: 3, play: nou, colour: toxin}
expect:
  hands:
    - [venom-1]
    - [toxin-2, poison-1, poison-2, poison-3, poison-4, poison-5]
    - [stinger-3]
    - [venom-4]
  turn: 1
  direction: anticlockwise
  colour: toxin
