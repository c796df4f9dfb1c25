format: 1
title: Under Replication three of a number go down together
packs: [core, field-deck]
hands:
  - [steel-4, toxin-4, stinger-4, venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-replication]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-4, cards: [toxin-4, stinger-4]}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: stinger
  discards: [stinger-4, toxin-4, steel-4, steel-7]
  direction: clockwise
