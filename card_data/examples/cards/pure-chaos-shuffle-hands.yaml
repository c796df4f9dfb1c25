format: 1
title: Shuffle Hands deals seven cards back, starting after its user
hands:
  - [pure-chaos-shuffle-hands, venom-1]
  - [toxin-2]
  - [stinger-4, stinger-5, stinger-6, stinger-8, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-shuffle-hands, colour: venom}
expect: {hand_sizes: [2, 3, 2], turn: 2, colour: venom, direction: clockwise}
