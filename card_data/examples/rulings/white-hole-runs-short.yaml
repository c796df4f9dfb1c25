format: 1
title: White Hole stops when the discards run out
hands:
  - [white-hole]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: white-hole, colour: venom}
expect: {hands: [[], [toxin-2, steel-7], [stinger-3]], winners: [1], ending: out}
