format: 1
title: The first empty hand wins
hands:
  - [steel-3]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
expect: {hands: [[], [toxin-2], [stinger-3]], winners: [1], ending: out}
