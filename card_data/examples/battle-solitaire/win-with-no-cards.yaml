format: 1
title: A player with no cards at the end of their turn wins
game: battle-solitaire
hands:
  - []
  - [toxin-5]
  - []
decks:
  - [venom-0]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [1], ending: out, scores: [30, 0, 0]}
