format: 1
title: Nou sends a stack back
about: >-
  The whole stack returns to the last player who added to it, not to the one who began it, and play
  now runs the other way.
packs: [core]
hands:
  - [chaos-draw-4, venom-3, venom-1]
  - [chaos-draw-4, toxin-5, toxin-6]
  - [nou, stinger-5, stinger-9]
discards: [steel-7]
pile: [venom-2, toxin-1, toxin-2, toxin-3, steel-1, steel-2, steel-3, steel-4, steel-5]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: chaos-draw-4, colour: toxin}
  - {player: 3, play: nou, colour: stinger}
expect: {hand_sizes: [2, 10, 2], turn: 1, direction: anticlockwise, colour: stinger}
