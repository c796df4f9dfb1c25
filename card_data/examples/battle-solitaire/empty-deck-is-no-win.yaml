format: 1
title: An empty deck does not win while discards remain
game: battle-solitaire
hands:
  - [toxin-9]
  - []
  - []
decks:
  - [venom-0]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hands: [[toxin-9], [], []], turn: 1, top_stacks: {venom: 1}, direction: clockwise}
