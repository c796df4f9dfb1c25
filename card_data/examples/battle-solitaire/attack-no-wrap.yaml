format: 1
title: A 9 does not attack a 0
game: battle-solitaire
hands:
  - []
  - [venom-0]
  - []
decks:
  - [venom-9, venom-5]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
top_stacks: {venom: 2}
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hands: [[venom-9], [venom-0], []], turn: 2, direction: clockwise}
