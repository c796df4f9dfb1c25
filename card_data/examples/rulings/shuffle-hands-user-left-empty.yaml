format: 1
title: A user left with nothing by Shuffle Hands wins
hands:
  - [pure-chaos-shuffle-hands]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-shuffle-hands, colour: venom}
expect: {hand_sizes: [0, 1, 1], winners: [1], ending: out}
