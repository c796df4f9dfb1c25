format: 1
title: A Stun as a last card wins at once
hands:
  - [stun]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: stun, target: 3}
expect: {hands: [[], [toxin-2], [stinger-3]], winners: [1], ending: out}
