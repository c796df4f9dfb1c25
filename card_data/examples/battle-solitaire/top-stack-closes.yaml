format: 1
title: A top stack closes at twenty cards
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-0, venom-0, venom-3]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-5], [poison-5], [poison-5], [poison-5], [poison-5], [poison-5]]
top_stacks: {venom: 19}
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, draw: true}
expect: {hands: [[venom-0], [], []], turn: 2, top_stacks: {venom: 20}, direction: clockwise}
