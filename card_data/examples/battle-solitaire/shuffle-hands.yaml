format: 1
title: Shuffle Hands deals all the piles out as decks
game: battle-solitaire
hands:
  - [venom-5]
  - [toxin-5, toxin-9]
  - []
decks:
  - [pure-chaos-shuffle-hands, venom-9]
  - [toxin-8, toxin-9]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: pure-chaos-shuffle-hands}
expect: {hands: [[], [], []], turn: 1, hand_sizes: [2, 3, 2], direction: clockwise}
