format: 1
title: If Cure on a trap is undone, the trap fires
packs: [core, contagion, containment]
hands:
  - [cure, venom-1]
  - [nou, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, venom-self, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: cure}
  - {player: 2, play: nou, colour: toxin}
expect:
  hand_sizes: [4, 1, 1]
  turn: 2
  colour: toxin
  gone: []
  pile_size: 4
  direction: clockwise
