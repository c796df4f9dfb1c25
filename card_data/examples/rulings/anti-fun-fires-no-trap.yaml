format: 1
title: The five cards of Anti-Fun are dealt, so a trap stays quiet
hands:
  - [steel-3]
  - [anti-fun, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
  poison-9]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: anti-fun, colour: venom}
expect: {hand_sizes: [5, 1, 1], turn: 2, colour: venom, pile_size: 5, direction: clockwise}
