format: 1
title: A card that the field forbids does not make a bluff
packs: [core, field-deck]
hands:
  - [chaos-draw-4, steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-addition]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, challenge: true}
expect:
  hands:
    - [steel-3, venom-1]
    - [toxin-2, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
    - [stinger-3]
  turn: 3
  colour: venom
  direction: clockwise
