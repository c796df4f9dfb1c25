format: 1
title: Cards that a group effect has yet to reach count as held
hands:
  - [united-we-fall, venom-1]
  - [toxin-4, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
expect: {winners: [1, 3], ending: exhausted}
