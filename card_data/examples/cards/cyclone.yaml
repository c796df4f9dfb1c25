format: 1
title: Cyclone moves cards round and leaves each hand its size
hands:
  - [cyclone, venom-5, venom-1]
  - [toxin-4, toxin-6, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: cyclone, colour: venom}
expect: {hand_sizes: [2, 3, 1], turn: 2, colour: venom, top: cyclone, direction: clockwise}
