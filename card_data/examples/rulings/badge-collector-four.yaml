format: 1
title: Badge Collector can shed more than three colours
hands:
  - [badge-collector, venom-5, toxin-6, stinger-8, steel-2, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: badge-collector, cards: [venom-5, toxin-6, stinger-8, steel-2], colour: toxin}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 2, colour: toxin, direction: clockwise}
