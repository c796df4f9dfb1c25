format: 1
title: A higher counter undoes Cure, and the draw is owed again
packs: [core, containment]
hands:
  - [chaos-draw-4, venom-1]
  - [cure, toxin-2]
  - [nou, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: cure}
  - {player: 3, play: nou, colour: toxin}
expect:
  hand_sizes: [1, 5, 1]
  turn: 3
  colour: toxin
  top: nou
  pile_size: 3
  direction: clockwise
