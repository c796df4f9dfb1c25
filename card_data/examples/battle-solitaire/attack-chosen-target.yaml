format: 1
title: The attacker chooses between two targets
game: battle-solitaire
hands:
  - []
  - [venom-4]
  - [toxin-5]
decks:
  - [venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true, target: 3}
expect: {hands: [[], [venom-4], [venom-5, toxin-5]], turn: 1, direction: clockwise}
