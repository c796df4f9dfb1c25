format: 1
title: Double Under returns both piles
game: battle-solitaire
hands:
  - [venom-5]
  - []
  - []
decks:
  - [double-under, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: double-under}
expect: {hands: [[], [], []], turn: 1, hand_sizes: [2, 1, 1], pile_size: 3, direction: clockwise}
