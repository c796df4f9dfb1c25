format: 1
title: The same number in any colour attacks
game: battle-solitaire
hands:
  - []
  - [toxin-5]
  - []
decks:
  - [venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hands: [[], [venom-5, toxin-5], []], turn: 1, direction: clockwise}
