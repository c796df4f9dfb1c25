format: 1
title: A trap can empty another player's hand, and they win
packs: [core, contingency-1]
hands:
  - [venom-1]
  - [toxin-4]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, discard-toxin, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hands: [[venom-1, poison-1], [], [stinger-3]], winners: [2], ending: out}
