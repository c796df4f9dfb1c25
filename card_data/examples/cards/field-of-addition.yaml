format: 1
title: Under Addition a lower card does not fit, and a higher one does
packs: [core, field-deck]
rules: {draw: until-playable}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-addition]
discards: [steel-7]
pile: [steel-3, steel-9, poison-1]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: steel-9}
expect:
  hands: [[venom-1, steel-3], [toxin-2], [stinger-3]]
  turn: 2
  top: steel-9
  direction: clockwise
