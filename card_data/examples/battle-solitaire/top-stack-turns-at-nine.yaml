format: 1
title: A top stack takes a second 9, then comes down
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-9, venom-9, venom-8, venom-3]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
top_stacks: {venom: 9}
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, draw: true}
  - {player: 1, draw: true}
expect: {hands: [[], [], []], turn: 1, top_stacks: {venom: 12}, direction: clockwise}
