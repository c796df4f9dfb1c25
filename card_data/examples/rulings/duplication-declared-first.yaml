format: 1
title: Duplication may be declared before the card that it doubles
packs: [core, cataclysm]
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[duplication-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9]
moves:
  - {player: 1, use: duplication-stone}
  - {player: 1, play: chaos-draw-4, colour: venom}
expect:
  hands:
    - [venom-1]
    - [toxin-2, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
    - [stinger-3]
  turn: 3
  colour: venom
  direction: clockwise
