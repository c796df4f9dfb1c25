format: 1
title: A stack climbs
about: A +4 cannot follow a +2, but a +3 bridges the gap. The stack comes all the way round.
packs: [core, apocalypse]
hands:
  - [steel-draw-2, venom-3, stinger-1]
  - [chaos-draw-3, venom-4, stinger-6]
  - [chaos-draw-4, toxin-5, toxin-9]
discards: [steel-7]
pile: [venom-1, venom-2, toxin-1, toxin-2, toxin-3, steel-1, steel-2, steel-3, steel-4, steel-5]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: chaos-draw-3, colour: venom}
  - {player: 3, play: chaos-draw-4, colour: toxin}
expect: {hand_sizes: [11, 2, 2], turn: 2, colour: toxin}
