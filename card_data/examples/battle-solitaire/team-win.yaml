format: 1
title: One member going out wins for the team
game: battle-solitaire
rules: {team_size: 2}
hands: [[], [], [], []]
decks:
  - [venom-0]
  - [toxin-8]
  - [stinger-3]
  - [stinger-skip]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [1, 3], ending: out, scores: [30, 0, 30, 0]}
