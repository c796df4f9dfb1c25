format: 1
title: A game that reaches the turn limit is stalled
rules: {turn_limit: 10}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3]
moves:
  - {player: 1, draw: true}
  - {player: 2, draw: true}
  - {player: 3, draw: true}
  - {player: 1, draw: true}
  - {player: 2, draw: true}
  - {player: 3, draw: true}
  - {player: 1, draw: true}
  - {player: 2, draw: true}
  - {player: 3, draw: true}
  - {player: 1, draw: true}
expect: {winners: [], ending: stalled}
