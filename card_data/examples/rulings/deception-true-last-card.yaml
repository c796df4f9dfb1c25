format: 1
title: A true last claim wins, challenged or not
packs: [core, field-deck]
hands:
  - [steel-4]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-deception]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-4}
  - {player: 2, challenge: true}
expect: {hands: [[], [toxin-2, steel-4, steel-7], [stinger-3]], winners: [1], ending: out}
