format: 1
title: Double Under returns Unification cards too
packs: [core, core-extension, singularity]
hands:
  - [double-under, sol]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-1, poison-1, poison-1, poison-1, poison-1, poison-1, poison-1]
moves:
  - {player: 1, play: double-under, colour: venom}
expect: {hand_sizes: [1, 1, 1], turn: 2, pile_size: 8, direction: clockwise}
