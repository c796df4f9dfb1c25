format: 1
title: A neighbouring number in another colour does not attack
game: battle-solitaire
hands:
  - []
  - [toxin-4]
  - []
decks:
  - [venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hands: [[venom-5], [toxin-4], []], turn: 2, direction: clockwise}
