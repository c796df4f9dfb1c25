format: 1
title: Jack's Knight plays three cards in one turn
packs: [core, oblivion]
hands:
  - [jacks-knight, steel-4, toxin-4, toxin-9, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: jacks-knight, cards: [steel-4, toxin-4, toxin-9]}
expect:
  hands: [[jacks-knight, venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  discards: [toxin-9, toxin-4, steel-4, steel-7]
  direction: clockwise
