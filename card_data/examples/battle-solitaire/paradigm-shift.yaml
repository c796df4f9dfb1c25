format: 1
title: Paradigm Shift passes both piles, which form the new deck
game: battle-solitaire
hands:
  - [venom-5]
  - [toxin-3]
  - []
decks:
  - [paradigm-shift, venom-9]
  - [toxin-8, toxin-9]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: paradigm-shift}
expect: {hands: [[], [], []], turn: 1, hand_sizes: [1, 2, 3], direction: clockwise}
