format: 1
title: A round in which nobody plays resets a field's number
packs: [core, field-deck]
hands:
  - [steel-2, venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-escalation]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4]
moves:
  - {player: 1, draw: true}
  - {player: 2, draw: true}
  - {player: 3, draw: true}
  - {player: 1, play: steel-2}
expect:
  hands: [[venom-1, poison-1], [toxin-2, poison-2], [stinger-3, poison-3]]
  turn: 2
  top: steel-2
  direction: clockwise
