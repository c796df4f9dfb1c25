format: 1
title: A player saved by Bodyguard finishes their draw
packs: [core, doomsday]
hands:
  - [steel-draw-2, venom-1]
  - [bodyguard, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, assassin, poison-2, poison-2, poison-2, poison-2]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: bodyguard}
expect: {hand_sizes: [1, 3, 1], turn: 3, removed: [], pile_size: 5, direction: clockwise}
