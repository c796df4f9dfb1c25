format: 1
title: A doubled card that is reflected stays doubled
packs: [core, cataclysm]
hands:
  - [chaos-draw-4, venom-1]
  - [nou, toxin-2]
  - [stinger-3]
front: [[duplication-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 1, use: duplication-stone}
  - {player: 2, play: nou, colour: toxin}
expect:
  hands:
    - [venom-1, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
    - [toxin-2]
    - [stinger-3]
  turn: 3
  direction: anticlockwise
