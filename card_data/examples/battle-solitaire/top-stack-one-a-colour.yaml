format: 1
title: Each colour has one top stack, so a second 0 does not start another
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-0, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-5], [poison-5], [poison-5], [poison-5], [poison-5], [poison-5]]
top_stacks: {venom: 3}
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hands: [[venom-0], [], []], turn: 2, top_stacks: {venom: 3}, direction: clockwise}
