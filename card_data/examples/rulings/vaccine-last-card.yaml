format: 1
title: Vaccine as a last card keeps Anti-Fun out
hands:
  - [vaccine]
  - [anti-fun, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: vaccine, colour: venom}
expect: {hands: [[], [anti-fun, toxin-2], [stinger-3]], winners: [1], ending: out}
