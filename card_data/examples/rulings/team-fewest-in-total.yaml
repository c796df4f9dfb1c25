format: 1
title: With no clear winner, the competitive victory compares team totals
rules: {team_size: 2, team_victory: competitive}
hands:
  - [venom-1]
  - [toxin-4, toxin-2]
  - [stinger-4, stinger-5, stinger-6, stinger-3]
  - [venom-5, venom-4]
discards: [steel-7]
moves:
  - {player: 1, draw: true}
expect: {winners: [2, 4], ending: exhausted}
