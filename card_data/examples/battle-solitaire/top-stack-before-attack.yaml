format: 1
title: The top stack comes before an attack
game: battle-solitaire
hands:
  - []
  - [venom-4]
  - []
decks:
  - [venom-3, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
top_stacks: {venom: 3}
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hands: [[], [venom-4], []], turn: 1, top_stacks: {venom: 4}, direction: clockwise}
