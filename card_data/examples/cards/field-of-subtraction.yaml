format: 1
title: Under Subtraction a higher card does not fit, and a lower one does
packs: [core, field-deck]
rules: {draw: until-playable}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-subtraction]
discards: [steel-7]
pile: [steel-9, steel-3, poison-1]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: steel-3}
expect:
  hands: [[venom-1, steel-9], [toxin-2], [stinger-3]]
  turn: 2
  top: steel-3
  direction: clockwise
