format: 1
title: Under Reduction only the next number down fits
packs: [core, field-deck]
rules: {draw: until-playable}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-reduction]
discards: [steel-7]
pile: [steel-8, steel-7, steel-5, steel-6, poison-1]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: steel-6}
expect:
  hands: [[venom-1, steel-5, steel-7, steel-8], [toxin-2], [stinger-3]]
  turn: 2
  top: steel-6
  direction: clockwise
