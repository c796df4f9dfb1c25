format: 1
title: Under Succession a number one away fits, up or down
packs: [core, field-deck]
rules: {draw: until-playable}
hands:
  - [venom-1]
  - [steel-7, toxin-2]
  - [stinger-3]
fields: [field-of-succession]
discards: [steel-7]
pile: [steel-9, steel-7, steel-6, poison-1]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: steel-6}
  - {player: 2, play: steel-7}
expect:
  hands: [[venom-1, steel-9, steel-7], [toxin-2], [stinger-3]]
  turn: 3
  discards: [steel-7, steel-6, steel-7]
  direction: clockwise
