format: 1
title: One member going out wins for the team, and scores only opponents
rules: {team_size: 2}
hands:
  - [steel-3]
  - [toxin-2]
  - [clone, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
expect: {winners: [1, 3], ending: out, scores: [20, 0, 20, 0]}
