format: 1
title: Action cards are played openly under Deception
packs: [core, field-deck]
hands:
  - [steel-skip, venom-1]
  - [toxin-2]
  - [stinger-3]
fields: [field-of-deception]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-skip}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, top: steel-skip, direction: clockwise}
