format: 1
title: A Chaos card resets a field's number
packs: [core, field-deck]
hands:
  - [pure-chaos, venom-1]
  - [venom-9, toxin-2]
  - [stinger-3]
fields: [field-of-reduction]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos, colour: venom}
  - {player: 2, play: venom-9}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, top: venom-9, direction: clockwise}
