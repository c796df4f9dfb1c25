format: 1
title: "Last player standing: an early ending places the rest by their cards"
rules: {match: last-player-standing}
hands:
  - [steel-3]
  - [toxin-2, toxin-4]
  - [stinger-3]
  - [venom-5, venom-4]
discards: [steel-7]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, draw: true}
expect: {winners: [1], ending: exhausted, scores: [3, 0, 2, 0]}
