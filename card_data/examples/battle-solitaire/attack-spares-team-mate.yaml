format: 1
title: A team mate is not attacked
game: battle-solitaire
rules: {team_size: 2}
hands:
  - []
  - []
  - [venom-4]
  - []
decks:
  - [venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hands: [[venom-5], [], [venom-4], []], turn: 2, direction: clockwise}
