format: 1
title: Under Escalation only the next number up fits
packs: [core, field-deck]
rules: {draw: until-playable}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-escalation]
discards: [steel-7]
pile: [steel-6, steel-7, steel-9, steel-8, poison-1]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: steel-8}
expect:
  hands: [[venom-1, steel-6, steel-7, steel-9], [toxin-2], [stinger-3]]
  turn: 2
  top: steel-8
  direction: clockwise
