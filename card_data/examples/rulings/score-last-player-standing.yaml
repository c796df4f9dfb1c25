format: 1
title: "Last player standing: a point for each player still in, and the last loses three"
rules: {match: last-player-standing}
hands:
  - [steel-3]
  - [steel-4]
  - [steel-5]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: steel-4}
  - {player: 3, play: steel-5}
expect: {winners: [1], ending: out, scores: [3, 2, 1, -3]}
