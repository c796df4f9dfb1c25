format: 1
title: A new field already governs the card just drawn
packs: [core, field-deck]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-addition, field-of-normalisation]
discards: [steel-7]
pile: [steel-2, field-transformation, poison-1]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: steel-2}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  field: field-of-normalisation
  top: steel-2
  direction: clockwise
