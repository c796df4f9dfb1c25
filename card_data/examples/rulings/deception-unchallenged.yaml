format: 1
title: A lie that nobody calls sets the match
packs: [core, field-deck]
hands:
  - [toxin-9, venom-1]
  - [venom-4, toxin-2]
  - [stinger-3]
fields: [field-of-deception]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: field-of-deception, cards: [toxin-9], number: 4, colour: steel}
  - {player: 2, play: venom-4}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, colour: venom, direction: clockwise}
