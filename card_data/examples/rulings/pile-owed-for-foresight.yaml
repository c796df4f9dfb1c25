format: 1
title: Every wrong guess at Foresight counts as a card when the pile runs out
hands:
  - [venom-5, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, foresight, toxin-9]
moves:
  - {player: 1, draw: true}
  - {player: 2, name: venom}
  - {player: 3, name: venom}
  - {player: 1, name: venom}
expect: {winners: [2, 3], ending: exhausted}
