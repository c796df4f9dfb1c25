format: 1
title: Under Deception a liar who is caught picks up the discards
packs: [core, field-deck]
hands:
  - [toxin-9, venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-deception]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: field-of-deception, cards: [toxin-9], number: 4, colour: steel}
  - {player: 3, challenge: true}
expect:
  hands: [[toxin-9, venom-1, steel-7], [toxin-2], [stinger-3]]
  turn: 2
  discards: []
  direction: clockwise
