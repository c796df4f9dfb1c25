format: 1
title: A card attacks its twin
game: battle-solitaire
hands:
  - []
  - [venom-5]
  - []
decks:
  - [venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hands: [[], [venom-5, venom-5], []], turn: 1, direction: clockwise}
