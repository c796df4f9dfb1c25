format: 1
title: Black Hole takes both piles, and deals new decks
game: battle-solitaire
hands:
  - [venom-5]
  - [toxin-5]
  - []
decks:
  - [black-hole, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6, carbon-7, carbon-8, carbon-9,
  stinger-4, stinger-5, stinger-6, stinger-7, stinger-8, stinger-9, toxin-7]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: black-hole}
expect: {hands: [[], [], []], turn: 1, hand_sizes: [5, 5, 5], direction: clockwise}
