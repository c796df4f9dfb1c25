format: 1
title: An action card resets a field's number
packs: [core, field-deck]
hands:
  - [steel-skip, venom-1]
  - [toxin-2]
  - [steel-1, stinger-3]
fields: [field-of-addition]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-skip}
  - {player: 3, play: steel-1}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 1, top: steel-1, direction: clockwise}
