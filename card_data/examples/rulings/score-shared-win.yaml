format: 1
title: Players who share a win each score every other hand
hands:
  - [venom-5, venom-1]
  - [toxin-skip]
  - [stinger-3]
discards: [steel-7]
moves:
  - {player: 1, draw: true}
expect: {winners: [2, 3], ending: exhausted, scores: [0, 30, 40]}
