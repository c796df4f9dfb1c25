format: 1
title: When two are left, Slap and Snap in hand are replaced by a draw
packs: [core, core-extension, doomsday]
hands:
  - [venom-1]
  - [slap, toxin-2]
  - [snap, stinger-3]
discards: [steel-7]
pile: [poison-1, assassin, poison-2, poison-2, poison-2, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hand_sizes: [2, 2, 2], turn: 2, removed: [1], gone: [slap, snap], direction: clockwise}
