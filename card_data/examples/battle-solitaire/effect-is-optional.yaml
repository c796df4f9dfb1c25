format: 1
title: An action card may be kept, which ends the turn
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-skip, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hands: [[venom-skip], [], []], turn: 2, direction: clockwise}
