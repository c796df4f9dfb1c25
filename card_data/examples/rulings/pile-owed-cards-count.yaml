format: 1
title: Cards still owed count as held when the pile runs out
hands:
  - [chaos-draw-4, venom-5, venom-6, venom-1]
  - [toxin-2]
  - [stinger-4, stinger-5, stinger-6, stinger-3]
discards: [steel-7]
pile: [poison-1]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
expect: {winners: [1], ending: exhausted}
