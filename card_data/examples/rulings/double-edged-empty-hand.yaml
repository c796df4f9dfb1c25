format: 1
title: Double Edged as a last card takes a card and gives none
hands:
  - [double-edged]
  - [toxin-4, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: double-edged, target: 2, cards: [toxin-4], colour: venom}
expect: {hands: [[toxin-4], [toxin-2], [stinger-3]], turn: 2, colour: venom, direction: clockwise}
