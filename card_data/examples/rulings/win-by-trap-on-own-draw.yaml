format: 1
title: A trap that empties its drawer after their last card wins the game
packs: [core, contingency-1]
hands:
  - [toxin-4]
  - [stinger-2]
  - [stinger-3]
discards: [steel-7]
pile: [toxin-6, discard-toxin, poison-1]
moves:
  - {player: 1, draw: true}
expect: {hands: [[], [stinger-2], [stinger-3]], winners: [1], ending: out}
