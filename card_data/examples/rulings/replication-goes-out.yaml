format: 1
title: A set can empty a hand
packs: [core, field-deck]
hands:
  - [toxin-7, stinger-7]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-replication]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: toxin-7, cards: [stinger-7]}
expect: {hands: [[], [toxin-2], [stinger-3]], winners: [1], ending: out}
