format: 1
title: An empty field deck is made again from the used fields
packs: [core, field-deck]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-addition]
discards: [steel-7]
pile: [poison-1, field-transformation, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  field: field-of-addition
  direction: clockwise
