format: 1
title: Under Addition an equal number of another colour fits
packs: [core, field-deck]
hands:
  - [toxin-7, venom-1]
  - [toxin-9, toxin-2]
  - [stinger-3]
fields: [field-of-addition]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: toxin-7}
  - {player: 2, play: toxin-9}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, top: toxin-9, direction: clockwise}
