format: 1
title: After a pick-up the next player leads anything
packs: [core, field-deck]
hands:
  - [steel-4, venom-1]
  - [toxin-9, toxin-2]
  - [stinger-3]
fields: [field-of-deception]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-4}
  - {player: 3, challenge: true}
  - {player: 2, play: toxin-9}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3, steel-4, steel-7]]
  turn: 3
  colour: toxin
  discards: [toxin-9]
  direction: clockwise
