format: 1
title: A new field starts with no number
packs: [core, field-deck]
hands:
  - [venom-1]
  - [steel-2, toxin-2]
  - [stinger-3]
fields: [field-of-subtraction, field-of-addition]
discards: [steel-7]
pile: [poison-1, field-transformation, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 2, play: steel-2}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 3
  field: field-of-addition
  top: steel-2
  direction: clockwise
