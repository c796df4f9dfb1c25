format: 1
title: Contagion costs its drawer five cards and the others two
packs: [core, core-extension, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, contagion, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
  poison-9, carbon-1, carbon-2]
moves:
  - {player: 1, draw: true}
expect: {hand_sizes: [7, 3, 3], turn: 2, colour: steel, pile_size: 2, direction: clockwise}
