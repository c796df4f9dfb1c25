format: 1
title: Double Under as a last card deals nothing, and wins
hands:
  - [double-under]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: double-under, colour: venom}
expect: {hands: [[], [toxin-2], [stinger-3]], winners: [1], ending: out, pile_size: 2}
