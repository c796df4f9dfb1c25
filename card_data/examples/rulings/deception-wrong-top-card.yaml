format: 1
title: The right number under the wrong colour is a lie
packs: [core, field-deck]
hands:
  - [toxin-4, venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-deception]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: field-of-deception, cards: [toxin-4], number: 4, colour: steel}
  - {player: 2, challenge: true}
expect:
  hands: [[toxin-4, venom-1, steel-7], [toxin-2], [stinger-3]]
  turn: 2
  direction: clockwise
