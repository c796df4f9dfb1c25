format: 1
title: Shuffle Hands as a last card deals its user in
hands:
  - [pure-chaos-shuffle-hands]
  - [toxin-4, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-shuffle-hands, colour: venom}
expect: {hand_sizes: [1, 1, 1], turn: 2, direction: clockwise}
