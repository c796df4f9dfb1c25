format: 1
title: One false card in a claim makes it a lie
packs: [core, field-deck]
hands:
  - [steel-4, toxin-9, venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-deception]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: field-of-deception, cards: [steel-4, toxin-9], number: 4, colour: steel}
  - {player: 2, challenge: true}
expect:
  hands: [[steel-4, toxin-9, venom-1, steel-7], [toxin-2], [stinger-3]]
  turn: 2
  direction: clockwise
