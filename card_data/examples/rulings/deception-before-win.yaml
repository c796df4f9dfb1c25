format: 1
title: A challenge comes before the win
packs: [core, field-deck]
hands:
  - [toxin-9]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-deception]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: field-of-deception, cards: [toxin-9], number: 4, colour: steel}
  - {player: 2, challenge: true}
expect: {hands: [[toxin-9, steel-7], [toxin-2], [stinger-3]], turn: 2, direction: clockwise}
