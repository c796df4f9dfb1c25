format: 1
title: A wrong challenger picks up the discards
packs: [core, field-deck]
hands:
  - [steel-4, toxin-4, venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-deception]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-4, cards: [toxin-4]}
  - {player: 3, challenge: true}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3, steel-4, toxin-4, steel-7]]
  turn: 2
  discards: []
  direction: clockwise
