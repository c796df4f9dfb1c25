format: 1
title: Under Normalisation any number of the colour fits
packs: [core, field-deck]
hands:
  - [steel-2, venom-1]
  - [steel-9, toxin-2]
  - [steel-4, stinger-3]
fields: [field-of-normalisation]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-2}
  - {player: 2, play: steel-9}
  - {player: 3, play: steel-4}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 1
  top: steel-4
  field: field-of-normalisation
  direction: clockwise
